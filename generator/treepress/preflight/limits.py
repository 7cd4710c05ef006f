"""How much of a file we are willing to read, so that every file gets a quick answer."""

from msgspec import Struct

LARGEST_FILE = 250_000_000  # a painted card takes 3 MB
LARGEST_STREAM = 75_000_000  # unpacked; pypdf stops at the same size
MOST_PAGES = 1000
DEEPEST_FORMS = 50
MOST_CONTENT = 20_000_000
MOST_STEPS = 1_000_000
MOST_PIXELS = 100_000_000


class LimitError(Exception):
    """Ends the judging. The message is the limit that was passed."""


class Allowance(Struct):
    limit: int
    unit: str
    spent: int = 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            raise LimitError(f"{self.limit:,} {self.unit}")


class Budget:
    """What one file may cost."""

    def __init__(self) -> None:
        self.content = Allowance(MOST_CONTENT, "bytes of drawing instructions")
        self.steps = Allowance(MOST_STEPS, "drawing steps")
        self.pixels = Allowance(MOST_PIXELS, "pixels of images")
