"""Edits whose own tests read one file. test_templates.py gives them all to one whole build."""

from support import edited

PURPLE, BROWN = "#5B2A86", "#7A3B10"
BRAND_COLOURS = f'pine.rgb = "{PURPLE}"\nred.rgb = "{BROWN}"'
NEW_DIE = {
    **edited("templates.toml", "", ""),
    "theme.toml": 'colours.dice.second = "night"\nfigures.dice.face = "block"',
    "star-on-top/art/block.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">'
    '<rect width="10" height="10" fill="#CCBBFF"/></svg>',
}

NAME, LINK = '<script>Fir</script> & "Co"', 'https://example.org/?a="><b>&c'
MARKUP = {
    "publisher.toml": f"name = '{NAME}'\nfull_edition_link = '{LINK}'",
    **edited("text/en.toml", "How to play {game}", "Tops </title><i>{game}"),
}

BAUBLES = [(row, column) for row in range(1, 7) for column in range(1, 8 - row)]
BOTTOM_ROW = "golden = [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6]]\n"


def two_players(ben, mia, score):
    """Both hang the bottom row, cross out when only 1s are rolled, and then hang the rest."""

    def moves(tree):
        marks = list(zip(tree.replace("/", ""), BAUBLES, strict=True))
        marks[6:] = sorted(marks[6:], key=lambda move: move[0] != "X")
        return [f"{mark} at {row},{column}" for mark, (row, column) in marks]

    rolls = [
        f"{{ dice = {[1, 1] if pair[0][0] == 'X' else [2, 3]}, moves = {list(pair)} }}"
        for pair in zip(moves(ben), moves(mia), strict=True)
    ]
    return f"""{BOTTOM_ROW}[example]
    players = ["ben", "mia"]
    rolls = [{", ".join(rolls)}]
    trees = {{ ben = "{ben}", mia = "{mia}" }}
    scores = {{ ben = {score}, mia = {score} }}"""


TIE_BY_ROW = two_players(
    "222222/22222/2222/X22/X2/X", "222222/22222/2222/222/XX/X", [12, 12, 0, 0, 24]
)
