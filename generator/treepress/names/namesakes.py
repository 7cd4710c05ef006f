"""Children who share a first name get enough of their surname to tell them apart."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from os.path import commonprefix


def told_apart(people: Sequence[tuple[str, str]]) -> list[str]:
    """From first names and surnames; a surname may be empty, or be the whole name."""
    people = [(first, _without(first, surname)) for first, surname in people]
    families: dict[str, set[str]] = defaultdict(set)
    for first, surname in people:
        families[first.lower()].add(surname.lower())
    needed: dict[tuple[str, str], int] = {}
    for first, surnames in families.items():
        ordered = sorted(surnames)
        for index, surname in enumerate(ordered):
            nearest = ordered[max(index - 1, 0) : index] + ordered[index + 1 : index + 2]
            shared = (len(commonprefix([surname, other])) for other in nearest)  # noqa: RUF071
            needed[first, surname] = max(shared, default=-1) + 1
    return [
        f"{first} {_shortened(surname, needed[first.lower(), surname.lower()])}".strip()
        for first, surname in people
    ]


def _without(first: str, whole: str) -> str:
    return " ".join(word for word in whole.replace(",", " ").split() if word not in first.split())


def _shortened(surname: str, letters: int) -> str:
    if not letters:
        return ""
    while letters < len(surname) and (
        unicodedata.category(surname[letters]).startswith("M") or surname[letters - 1] in " -'’"
    ):
        letters += 1
    if letters > len(surname) - (1 if letters == 1 else 2):  # a stop would save nothing
        return surname
    return surname[:letters] + "." * (surname[letters] != " ")
