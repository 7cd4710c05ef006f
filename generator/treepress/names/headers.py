"""The headings that class lists give to their columns, and what each says of its column."""

import re
from enum import Enum, auto
from functools import lru_cache

from treepress.names.words import fits, listed, pattern, plain

LONGEST_HEADING = 60
CHILD, ADULT, UNSURE = "child", "adult", "perhaps a player"  # among the owners of a column


class Heading(Enum):
    PREFERRED = auto()
    FIRST = auto()
    SURNAME = auto()
    NAME = auto()  # the whole name, or whichever part the column beside it is not
    PERSON = auto()  # "Pupil", which may also be someone's role, or stand for their name
    OTHER = auto()  # "Age"


def _with_plurals(*kinds: str) -> frozenset[str]:
    return listed(*kinds) | {f"{word}s" for word in listed(*kinds)}


_CHILDREN = _with_plurals("child") | listed("children", "own_child")
_PEOPLE = _with_plurals("child", "person") | listed("children", "people")
_KNOWN = _PEOPLE | listed("name", "first", "surname", "preferred", "filler")
# A "second child" is another person, and a "second name" is not.
_ORDINAL = re.compile(rf"{pattern('ordinal').pattern}(?= (?:{'|'.join(sorted(_CHILDREN))})\b)")


def words_of(heading: str) -> list[str]:
    text = pattern("aside").sub("", plain(heading)).replace("_", " ")
    return re.findall(r"[^\W\d_]+|\d+", pattern("run_together").sub(r"\g<0> ", text))


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading | None:
    """Every word must be known: "Parent's name" and "Tom Child" head nothing."""
    if len(cell) > LONGEST_HEADING or cell.count("(") != cell.count(")"):
        return None
    words = set(words_of(cell))
    if words & listed("surname"):
        words -= {"1", "2"}
    if unknown := words - _KNOWN:
        return Heading.OTHER if unknown <= listed("other") else None
    if len(words) > 1 and words <= listed("also_a_name", "filler") and words != {"last", "first"}:
        return None  # "Kind L."
    if words & listed("surname"):
        return Heading.NAME if words & {*listed("first"), "nombre", "vor"} else Heading.SURNAME
    if words & listed("preferred"):  # but "Nom d'usage" is a surname
        return Heading.SURNAME if "nom" in words else Heading.PREFERRED
    if words & listed("first"):
        both = words >= {"nom", "prenom"} or words >= {"name", "vorname"}
        return Heading.NAME if both else Heading.FIRST
    if words & listed("name"):
        return Heading.NAME
    return Heading.PERSON if words & _PEOPLE else None


@lru_cache(maxsize=1024)
def kind_of(cell: str) -> Heading | None:
    """In a header it may be anyone's, as "Parent's name", "Child 2" and a form's question are."""
    if heading(cell) or len(cell) > LONGEST_HEADING or not (owner := owner_of(cell)):
        return heading(cell)
    rest = " ".join(word for word in words_of(cell) if word in _KNOWN - _PEOPLE)
    others = set(words_of(cell)) - _KNOWN - listed("asking")
    is_person = owner != ADULT or all(w.isdecimal() or fits("adult", w) for w in others)
    is_name = re.sub(r"[\W\d]", "", cell.casefold()) in listed("name_unless_accented")
    is_person &= not (is_name or owner.isdecimal())
    return heading(rest) or (Heading.PERSON if is_person else None)


def owner_of(cell: str) -> str:
    """As "child 2". Empty if it names nobody, or has an unknown word: "Pupil's school name"."""
    text = _ORDINAL.sub(lambda found: str(found.lastindex), plain(cell[:LONGEST_HEADING]))
    words, with_asides = set(words_of(text)), set(re.findall(r"[^\W\d_]+", text))
    if any(fits("adult", word) for word in words | with_asides):
        return ADULT
    numbers = words - _KNOWN - _CHILDREN - listed("companion", "asking")
    if not all(map(str.isdecimal, numbers)):
        return ""
    if words & listed("companion"):
        return UNSURE
    who = CHILD if (words | with_asides) & _CHILDREN else "-".join(sorted(words & _PEOPLE))
    if words & listed("surname") and not who:  # "Apellido 2"
        return ""
    return " ".join([who, *sorted(numbers)]).strip()


def may_name_a_child(cell: str) -> bool:
    """As "Dancer's name" and "Child's name and age" may, but not "Child's school name"."""
    words = set(words_of(cell[:200]))
    is_someones = words & _CHILDREN or re.search(r"['’]s\b", cell[:200])
    asks_more = words & listed("joint") or "&" in cell
    is_of_a_thing = words & listed("other", "no_player") and not asks_more
    return bool(is_someones and words & listed("name", "first")) and not is_of_a_thing


def is_label(cell: str) -> bool:
    return kind_of(cell) not in (None, Heading.OTHER)


def heads_names(cell: str) -> bool:
    return heading(cell) not in (None, Heading.OTHER)
