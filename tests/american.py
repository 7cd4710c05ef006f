"""Writes our American texts from our English ones: `make american`."""

import json
import re
import tomllib

from treepress.content.layer import BUILT_IN
from treepress.content.toml import flat

HEADING = """\
# American English: only the texts that differ from en.toml, whose keys may all be given here.
# A text that you change in en.toml prints in American too, unless you change it here as well.
"""
# In this order. Each matches whole words, in small letters or with a capital.
AMERICAN = {
    # What an American would put otherwise
    "Nothing is sent by post": "Nothing is shipped",
    "Other way round!": "Reverse!",
    "sign for the other way round": "“Reverse” sign",
    "Tick each roll": "Check off each roll",
    "tick your": "check off your",
    "ticks a roll": "checks off a roll",
    "box is ticked": "box is checked off",
    "3. Tick": "3. Check off",
    "exclamation mark": "exclamation point",
    "Tick one after": "Check one off after",
    "take turns to place": "take turns placing",
    "You need not": "You do not have to",
    "need not beat": "does not have to beat",
    "Work out": "Figure out",
    "Must I": "Do I have to",
    "roll a double": "roll doubles",
    "three times over": "three times",
    "the sums stay small": "the adding is easy",
    "wipe-off marker": "dry-erase marker",
    "clear sleeve": "sheet protector",
    "shut our eyes": "close our eyes",
    # Paper
    "A4 and US Letter": "US Letter and A4",
    "A4 or US Letter": "US Letter or A4",
    "A3 or Tabloid": "Tabloid or A3",
    "card (200 g/m² or 80 lb cardstock)": "80 lb cardstock (200 g/m²)",
    "g/m² card": "g/m² cardstock",
    "Print on card": "Print on cardstock",
    "the same card as": "the same cardstock as",
    "Playing-card board": "Playing-card stock",
    "matt": "matte",
    # Words
    "a bauble": "an ornament",
    "bauble": "ornament",
    "baubles": "ornaments",
    "tick": "check",
    "ticks": "checks",
    "ticked": "checked",
    "a cross": "an X",
    "no cross": "no X",
    "crosses": "X’s",
    "robin": "little bird",
    "bunting": "pennants",
    "all round": "all around",
    "way round": "way around",
    "them round": "them around",
    "gather round": "gather around",
    "Players round": "Players around",
    "towards": "toward",
    "afterwards": "afterward",
    "anticlockwise": "counterclockwise",
    "long journeys": "long trips",
    "maths": "math",
    # Spelling
    "colour": "color",
    "colours": "colors",
    "coloured": "colored",
    "colouring": "coloring",
    "favour": "favor",
    "flavours": "flavors",
    "favourite": "favorite",
    "neighbour": "neighbor",
    "neighbours": "neighbors",
    "centre": "center",
    "centres": "centers",
    "millimetres": "millimeters",
    "grey": "gray",
    "cosy": "cozy",
    "practise": "practice",
    "licence": "license",
}
# Where a word has another sense
EXCEPTIONS = {
    "ornaments.bauble": {"Ornament": "Ball"},
    "describe.nets": {"an X of six": "a cross of six"},
}


def american(key, text):
    for old, new in [*AMERICAN.items(), *EXCEPTIONS.get(key, {}).items()]:
        for case in (str, lambda words: words[0].upper() + words[1:]):
            if case(old) in text:
                text = re.sub(rf"(?<![\w{{]){re.escape(case(old))}(?![\w}}])", case(new), text)
    return text


def texts_in(file):
    return dict(flat(tomllib.loads(file.read_text("utf-8"))))


def american_files():
    for english in sorted(BUILT_IN.glob("**/text/en.toml")):
        lines, last_table = [], None
        for key, text in texts_in(english).items():
            if (reworded := american(key, text)) != text:
                table = key.partition(".")[0]
                lines += [""] * (table != last_table)
                lines.append(f"{key} = {json.dumps(reworded, ensure_ascii=False)}")
                last_table = table
        yield english.with_stem("en-us"), HEADING + "".join(f"{line}\n" for line in lines)


if __name__ == "__main__":
    for file, content in american_files():
        file.write_text(content, "utf-8")
