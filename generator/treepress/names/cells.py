"""What a cell looks like: a name, or one of the things that stand among names in a list."""

import re
import unicodedata
from collections.abc import Sequence

from treepress.names import headers
from treepress.names.headers import Heading, fold, heading, heads_names, plain
from treepress.spreadsheets.sheet import is_error

HEADING = "it looks like a heading"
TITLE = "it looks like a title or a note"
SUMMARY = "it looks like a total or a gradebook's own row"
DATUM = "it is a number, a date or an address"
NO_NAME = "there is no name here"
RULE = "it is a ruled line"
ERROR = "a cell has an error, or a formula with no stored value"

LONGEST_NAME = 200  # the patterns look no further
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_BULLET = re.compile(r"(?:#?\d{1,4} ?(?:[.):]+|[-–] )|\(\d+\)|[-–*•·◦▪☐□✓]|\[[ x]?\]) ?(?=[^\W\d])")
_ADDRESS = re.compile(r" <[^ <>]+@[^ <>]+>[,;]?$")  # as pasted from an email's recipients
_BARE_NUMBER = re.compile(r"#?\d{1,4} (?=[^\W\d])")

# The patterns below are matched against text without case or accents.
_GROUP = (
    "(?:class|group|year|grade|form|room|period|section|table|team|homeroom|klasse|gruppe|kurs"
    "|tisch|classe|groupe|equipe|clase|grupo|curso|unidad|mesa)"
)
_CLASS = re.compile(
    rf"{_GROUP}(?: ?[:\d].*| (?:de )?\w{{0,3}}\d.*| [a-z]| (?:one|two|three|four|five|six))"
    rf"|.+['’]s? {_GROUP}|\d\w* {_GROUP}|\d{{1,2}}\w? ?[a-z]|(?:cp|ce|cm|y)\d ?[a-z]?"
)
_KINDS = "boys|girls|adults|jungen|madchen|erwachsene|garcons|filles|adultes|chicos|chicas|adultos"
_TITLE = re.compile(
    r".*:|sep=.?|```.*|# .*|(?:page|seite|pagina) \d.*"
    r"|(?:\w+ )?(?:teacher|date|stand|lehrer\w*): .*"
    r"|(?:printed|generated|exported|created|gedruckt|erstellt|edite|imprime)\b.*\d.*"
    r"|.*\b(?:(?:class|guest|name|party|student|pupil) ?list|list of|roster|register|attendance"
    r"|(?:klassen|namens|schuler|gaste)liste|liste des?|lista(?:do)? de|\w*schule 20\d\d"
    r"|(?:primary|elementary|junior|middle|high) school|(?:christmas|birthday|class) party)\b.*"
    r"|.*\b20\d\d ?[-/–] ?(?:20)?\d\d"
)
_SUM = (
    "(?:(?:sub)?totals?|sum|count|average|mean|median|summe|gesamt|insgesamt|anzahl|durchschnitt"
    "|mittelwert|moyenne|effectif|promedio)"
)
_PUPILS = r"(?:students|pupils|children|names|guests|schuler\w*|kinder|eleves|alumn\w+)"
_SUMMARY = re.compile(
    rf"{_SUM}(?: ?[:=(].*| \d.*| (?:of |des? |del )?(?:la )?(?:{_PUPILS}|{_GROUP}|number)\b.*)"
    rf"|(?:grand|overall|{_GROUP}) ?{_SUM}\b.*|\d+ {_PUPILS}\b.*"
    rf"|(?:\w+ (?:of|d.) ?)?{_PUPILS}: ?\d+"
    r"|(?:max\.? |maximum )?points(?: possible)?|(?:due )?date|student, test|test student"
    r"|(?:whole|entire) class|.*_previewuser|mogliche punkte|puntos posibles|points possibles"
)
_MONTH = (
    r"(?:jan|feb|fev|ma[iyr]|a[pvb]r|ju[nli]|aug|aou|ago|sep|o[ck]t|nov|de[cz]|dic|ene)[a-z]*\.?"
)
_DATUM = re.compile(
    rf"\S+@\S+\.\w+|(?:https?://|www\.).*|\d\d?\w{{0,2}}[-. ]+(?:de )?{_MONTH}[-, ]+(?:de )?\d+"
    rf"|{_MONTH} \d\d?, \d{{4}}|\d[-\d/.:t ]+[ap]m"
    r"|\d+\w?,? (?:.* (?:street|st|road|rd|lane|ln|avenue|ave|drive|close|way)|rue|avenue)\b.*"
    r"|(?:.*(?:strasse|str\.|weg|platz|gasse)|calle .*) \d+.*"
)
_WORD = re.compile(r"[^\W\d_]{3}|(?<!\S)[^\d\s]*[^\W\d_][^\d\s]*(?!\S)")  # not "3B" or "S1002"
_TRAIT = re.compile(
    "[a-z]|yes|no|true|false|ja|nein|oui|non|si|male|female|boy|girl|mannlich|weiblich|adult|parent"
    "|teacher|staff|erwachsener?|lehrer(?:in)?|adulte|adulto|present|absent|active"
    "|mother|father|guardian|mutter|vater|madre|padre"
)
_NONE = re.compile(
    "none|no|not?(?:preference|applicable|ne)|na|nil|nope|same(?:as.*)?|asabove|ditto|idem|kein(?:e|er)?"
    "|nein|gleich|wieoben|aucune?|non|rien|neant|(?:le)?meme|pareil|ningun[oa]?|igual|(?:el)?mismo"
    "|x|yes|ja|oui|tb[acd]|unknown|nonickname|nichts|entfallt|pasde.+|sansobjet|nada|notiene"
)


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def why_no_name(cell: str) -> str | None:
    """None for anything that might be a name."""
    text = plain(cell[:LONGEST_NAME])
    if not any(map(str.isalnum, text)):
        return RULE if len(text) > 2 else NO_NAME
    if is_error(cell) or text in ("n/a", "null"):
        return ERROR if is_error(cell) else NO_NAME
    if _SUMMARY.fullmatch(text):
        return SUMMARY
    if heads_names(cell) and not is_stand_in(cell):
        return HEADING
    if is_datum(cell) and not is_group(cell):
        return DATUM
    return TITLE if is_group(cell) or _TITLE.fullmatch(text) else None


def is_datum(cell: str) -> bool:
    text = plain(cell[:LONGEST_NAME])
    return not _WORD.search(text) or is_error(cell) or bool(_DATUM.fullmatch(text))


def says_none(cell: str) -> bool:
    """What people write for a preferred name when there is none."""
    return bool(_NONE.fullmatch(fold(cell)))


def is_plain_name(cell: str) -> bool:
    return bool(cell) and not (is_sum(cell) or heading(cell) or why_no_name(cell))


def is_class(cell: str) -> bool:
    return bool(_CLASS.fullmatch(plain(cell[:LONGEST_NAME]).strip("-=#*: ")))


def is_group(cell: str) -> bool:
    """As "Class 3B" or "Girls"."""
    return is_class(cell) or bool(re.fullmatch(_KINDS, fold(cell)))


def is_stand_in(cell: str) -> bool:
    """A word such as "Guest" may be a heading, a surname, or someone not yet named."""
    return fold(cell) in headers.ONE_PERSON or fold(cell) in headers.ALSO_NAMES


def is_sum(cell: str) -> bool:
    """A bare "Total", which only its place can tell from a name."""
    return bool(re.fullmatch(_SUM, fold(cell)))


def are_traits(column: Sequence[str]) -> bool:
    """As "child" and "adult", or "m" and "f"."""
    return mostly([heading(c) is Heading.PERSON or bool(_TRAIT.fullmatch(fold(c))) for c in column])


def are_data(column: Sequence[str]) -> bool:
    return mostly([is_datum(cell) for cell in column])


def are_names(column: Sequence[str]) -> bool:
    """For a column with no heading to vouch for it."""
    marked = [why_no_name(cell) or re.search(r"\d{3}", cell) for cell in column]
    return bool(column) and not mostly(list(map(bool, marked))) and not are_traits(column)


def are_numbered(column: Sequence[str]) -> bool:
    return mostly([bool(_BARE_NUMBER.match(cell)) for cell in column])


def bare_name(cell: str, numbered: bool) -> str:
    """A number with no stop after it counts the lines only where most lines have one."""
    mark = _BULLET.match(cell) or (_BARE_NUMBER.match(cell) if numbered else None)
    return _ADDRESS.sub("", cell[mark.end() :] if mark else cell)


def mostly(votes: Sequence[bool]) -> bool:
    return 2 * sum(votes) > len(votes)
