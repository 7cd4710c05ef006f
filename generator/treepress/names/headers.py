"""The headings that class lists give to their columns, and what each says of its column."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

LONGEST_HEADING = 60


class Heading(Enum):
    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    NAME = auto()  # the whole name, or whichever part the column beside it is not
    PERSON = auto()  # "Pupil", which may also be someone's role, or stand for their name
    OTHER = auto()  # "Age"


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Without its tilde, Spanish "niño" is a name, so it is not here.
ONE_PERSON = _any_of(
    "student pupil child kid player guest learner participant attendee member person schuler "
    "schulerin schueler kind gast spieler teilnehmer eleve enfant joueur invite etudiant alumno "
    "alumna estudiante jugador invitado participante leerling alunno aluno"
)
ALSO_NAMES = _any_of("child kid kind guest gast player person first last given chosen")
_PEOPLE = ONE_PERSON | {f"{word}s" for word in ONE_PERSON}
_PEOPLE |= _any_of("children people kinder kindes gaste schulerinnen sus alumnado jugadores")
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
    return re.findall(
        r"[^\W\d_]+|\d+",
        _RUN_TOGETHER.sub(r"\1 ", _ASIDE.sub("", plain(heading)).replace("_", " ")),
    )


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


def names_a_child(cell: str) -> bool:
    """Whatever else it says, as in "What is your child's name?"."""
    words = set(words_of(cell[:200]))
    return bool(words & _PEOPLE and words & (_NAME | _FIRST))


def heads_names(cell: str) -> bool:
    return heading(cell) not in (None, Heading.OTHER)
