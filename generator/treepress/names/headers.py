"""The headings that class lists give to their columns, and what each says of its column."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

LONGEST_HEADING = 60
CHILD, ADULT, UNSURE = "child", "adult", "perhaps a player"  # among the owners of a column


class Heading(Enum):
    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    NAME = auto()  # the whole name, or whichever part the column beside it is not
    PERSON = auto()  # "Pupil", which may also be someone's role, or stand for their name
    OTHER = auto()  # "Age"


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


_A_CHILD = _any_of(
    "student pupil child kid learner schuler schulerin schueler kind eleve enfant etudiant alumno "
    "alumna estudiante leerling alunno aluno"
)
ONE_PERSON = _A_CHILD | _any_of(
    "player guest participant attendee member person gast spieler teilnehmer joueur invite jugador "
    "invitado participante"
)
ALSO_NAMES = _any_of("child kid kind guest gast player person first last given chosen")
_CHILDREN = _A_CHILD | {f"{word}s" for word in _A_CHILD}
_CHILDREN |= _any_of("children kinder kindes schulerinnen sus alumnado")
_PEOPLE = ONE_PERSON | _CHILDREN | {f"{word}s" for word in ONE_PERSON}
_PEOPLE |= _any_of("people gaste jugadores")
# These say whose a column is, but only in a header.
_CHILDREN |= _any_of(
    "nino nina hijo hija menor son daughter sohn tochter fils bambino figlio studente filho "
    "crianca dziecka ucznia barnets elevens ребенка ученика"
)
_NAMES_TOO = _any_of("nino nina pere mere son")  # unless they have their accents
_COMPANIONS = _any_of("sibling brother sister twin partner friend geschwister")
_ADULTS = re.compile(
    r"(?:parent|guardian|carer|mother|father|teacher|adult|contact|responsable|tuteur|enseignant|"
    r"mere|pere|padre|madre|tutor|mutter|vater|ouder)(?:s|a|es)?|(?:eltern|erziehungs|lehr)\w*"
)
_ASKING = _any_of(
    "what is your please enter details info information emergency who which whose for attending "
    "coming registered enrolled party angaben wie heisst ihr ihres ihrem von vom welches dein "
    "deines angemeldeten quel est le votre inscrit ton datos cual es el su tu inscrito van het da"
)
_ORDINAL = re.compile(  # each in the group of its number; a "second name" is no other person's
    r"(?:(first|1st|erste.|1er|premier|primer)|(second|2nd|zweite.|2e|2eme|deuxieme|segund.)"
    r"|(third|3rd|dritte.|3e|3eme|troisieme|tercer.?)|(fourth|4th|vierte.|quatrieme|cuart.))"
    rf"(?= (?:{'|'.join(sorted(_CHILDREN))})\b)"
)
_CLASS = "class classname klasse classe clase klas homeroom reg form unidad grupo section"
CLASS_HEADINGS = _CLASS.split()  # the likeliest first
_NAME = _any_of(
    "name names namen nom noms nombre nombres naam nome имя ονομα 名前 氏名 姓名 الاسم שם"
)
_FIRST = _any_of(
    "first given forename forenames vorname vornamen prenom prenoms voornaam imie fornamn"
)
_SURNAME = _any_of(
    "last family surname surnames nachname familienname zuname langname longname famille apellido "
    "apellidos cognoms cognome achternaam sobrenome nazwisko efternamn фамилия"
)
_PREFERRED = _any_of("preferred chosen nickname rufname spitzname usage usuel roepnaam")
_FILLER = _any_of(
    "of the and legal full display sortable des der und vor vollstandiger de du la l d et complet "
    "del y completo primer segundo pila"
)
_OTHER = _any_of(
    "no nr id number age class form grade year group room section gender sex email mail phone "
    "address dob birthday date notes comments score mark points role username alter klasse gruppe "
    "geschlecht geburtsdatum datum note adresse classe groupe sexe naissance edad clase curso "
    "grupo unidad sexo fecha"
)
_PLACES = _any_of("school schule ecole colegio escuela user login")
_KNOWN = _PEOPLE | _NAME | _FIRST | _SURNAME | _PREFERRED | _FILLER
_ASIDE = re.compile(  # "Alumno/a 3B [required]"
    r"\(.*\)|\[.*\]|['’]s\b|[/*:_](?:as?|in|innen)\b|\b\d{1,2}[a-z]\b"
)
_RUN_TOGETHER = re.compile(
    r"(first|last|given|family|full|display|preferred|student|pupil|child|schuler)(?=name|first)"
)


@lru_cache(maxsize=64)  # each cell is asked several things in turn
def plain(text: str) -> str:
    """Without case or accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()


def fold(heading: str) -> str:
    """Without spaces or punctuation either, unless it is all punctuation."""
    return re.sub(r"[\W_]", "", plain(heading[:200])) or heading


def words_of(heading: str) -> list[str]:
    text = _ASIDE.sub("", plain(heading)).replace("_", " ")
    return re.findall(r"[^\W\d_]+|\d+", _RUN_TOGETHER.sub(r"\1 ", text))


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading | None:
    """Every word must be known: "Parent's name" and "Tom Child" head nothing."""
    if len(cell) > LONGEST_HEADING or cell.count("(") != cell.count(")"):
        return None
    words = set(words_of(cell))
    if words & _SURNAME:
        words -= {"1", "2"}
    if not words <= _KNOWN:
        return Heading.OTHER if words <= _KNOWN | _OTHER and words & _OTHER else None
    if len(words) > 1 and words <= ALSO_NAMES | _FILLER and words != {"last", "first"}:
        return None  # "Kind L."
    if words & _SURNAME:
        return Heading.NAME if words & {*_FIRST, "nombre", "vor"} else Heading.SURNAME
    if words & _PREFERRED:  # but "Nom d'usage" is a surname
        return Heading.SURNAME if "nom" in words else Heading.PREFERRED
    if words & _FIRST:
        both = words >= {"nom", "prenom"} or words >= {"name", "vorname"}
        return Heading.NAME if both else Heading.FIRST
    return Heading.NAME if words & _NAME else Heading.PERSON if words & _PEOPLE else None


@lru_cache(maxsize=1024)
def kind_of(cell: str) -> Heading | None:
    """In a header it may be anyone's, as "Parent's name", "Child 2" and a form's question are."""
    if heading(cell) or len(cell) > LONGEST_HEADING or not (owner := owner_of(cell)):
        return heading(cell)
    rest = " ".join(word for word in words_of(cell) if word in _KNOWN - _PEOPLE)
    others = set(words_of(cell)) - _KNOWN - _ASKING
    is_person = owner != ADULT or all(w.isdecimal() or _ADULTS.fullmatch(w) for w in others)
    is_person &= not (re.sub(r"[\W\d]", "", cell.casefold()) in _NAMES_TOO or owner.isdecimal())
    return heading(rest) or (Heading.PERSON if is_person else None)


def owner_of(cell: str) -> str:
    """As "child 2". Empty if it names nobody, or has an unknown word: "Pupil's school name"."""
    text = _ORDINAL.sub(lambda found: str(found.lastindex), plain(cell[:LONGEST_HEADING]))
    words, with_asides = set(words_of(text)), set(re.findall(r"[^\W\d_]+", text))
    if any(map(_ADULTS.fullmatch, words | with_asides)):
        return ADULT
    numbers = words - _KNOWN - _CHILDREN - _COMPANIONS - _ASKING
    is_childs = bool((words | with_asides) & _CHILDREN)
    who = CHILD if is_childs else "-".join(sorted(words & _PEOPLE))
    if words & _COMPANIONS and all(map(str.isdecimal, numbers)):
        return UNSURE
    if not all(map(str.isdecimal, numbers)) or (words & _SURNAME and not who):  # "Apellido 2"
        return ""
    return " ".join([who, *sorted(numbers)]).strip()


def may_name_a_child(cell: str) -> bool:
    """Whatever else it says, unless that is "school" or the like."""
    words = set(words_of(cell[:200]))
    return bool(words & _CHILDREN and words & (_NAME | _FIRST)) and not words & (_OTHER | _PLACES)


def is_label(cell: str) -> bool:
    return kind_of(cell) not in (None, Heading.OTHER)


def heads_names(cell: str) -> bool:
    return heading(cell) not in (None, Heading.OTHER)
