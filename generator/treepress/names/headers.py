"""The headings that class lists give to their columns, in the languages we print."""

import re
import unicodedata

# No word here may be anyone's name: without its tilde, Spanish "niño" is one.
_PEOPLE = (
    "student|pupil|child|children|kid|player|guest|learner|participant|schuler|schulerin|kind|"
    "kinder|kindes|spieler|eleve|enfant|joueur|alumno|alumna|estudiante|jugador"
)
_NAMES = (
    "name|firstname|givenname|forename|fullname|preferredname|nickname|displayname|first|namen|"
    "vorname|vornamen|rufname|nom|prenom|nomcomplet|nombre|nombrecompleto|nombredepila"
)
_OWNER, _NAME = f"(?:{_PEOPLE})s?", f"(?:{_NAMES})s?"
_OF = "(?:of|ofthe|des|del|dela|du)"
_NAME_HEADING = re.compile(f"{_OWNER}|(?:{_OWNER})?{_NAME}|{_NAME}{_OF}{_OWNER}")
_SURNAME_HEADING = re.compile("lastname|surname|familyname|nachname|nomdefamille|apellidos?")
_TOTAL_OR_ERROR = re.compile(
    r"(?i)(?:(?:grand )?totals?|summe|gesamt|average|durchschnitt|moyenne|promedio)\b|#[a-z]"
)


def fold(heading: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading[:200]).casefold())


def heads_names(cell: str) -> bool:
    return bool(_NAME_HEADING.fullmatch(fold(cell)))


def is_heading(cell: str) -> bool:
    return heads_names(cell) or bool(_SURNAME_HEADING.fullmatch(fold(cell)))


def is_stand_in(cell: str) -> bool:
    """Alone on a line below the first, "Guest" is someone whose name is not known yet."""
    return bool(re.fullmatch(_PEOPLE, fold(cell)))


def can_be_name(cell: str) -> bool:
    """Not a gap, a row of dashes, the label of a total or a spreadsheet's #N/A."""
    return bool(fold(cell)) and not _TOTAL_OR_ERROR.match(cell)
