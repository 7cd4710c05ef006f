"""The headings that class lists give to their columns, in the languages we print."""

import re
import unicodedata

NAME, PERSON = 2, 1  # a column headed "Name" beats one headed "Pupil"

_PEOPLE = (
    "student pupil child children kid player guest learner participant "
    "schuler schulerin kind kinder spieler "
    "eleve enfant joueur alumno alumna estudiante nino jugador"
)
_NAMES = (
    "name firstname givenname forename fullname preferredname nickname displayname first "
    "namen vorname vornamen rufname nom prenom nomcomplet nombre nombrecompleto nombredepila"
)
_OWNER = rf"(?:{'|'.join(_PEOPLE.split())})s?"
_NAME = rf"(?:{'|'.join(_NAMES.split())})s?"
_NAME_HEADING = re.compile(
    rf"(?:{_OWNER})?{_NAME}|{_NAME}(?:of|ofthe|des|del|dela|du)(?:{_OWNER}|kindes)"
)
_PERSON_HEADING = re.compile(_OWNER)
_SURNAME_HEADING = re.compile(r"lastname|surname|familyname|nachname|nomdefamille|apellidos?")
_TOTAL = re.compile(r"(?:grand)?totals?|summe|gesamt|average|durchschnitt|moyenne|promedio")


def fold(heading: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading[:200]).casefold())


def rank(heading: str) -> int:
    """How surely a column with this heading holds the players' names; 0 for not at all."""
    folded = fold(heading)
    return (
        NAME
        if _NAME_HEADING.fullmatch(folded)
        else PERSON
        if _PERSON_HEADING.fullmatch(folded)
        else 0
    )


def is_known(heading: str) -> bool:
    return bool(rank(heading) or _SURNAME_HEADING.fullmatch(fold(heading)))


def can_be_name(cell: str) -> bool:
    """Not a gap, a row of dashes or the label of a total."""
    return bool(fold(cell)) and not _TOTAL.fullmatch(fold(cell))
