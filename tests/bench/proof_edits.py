"""Saves a word 200 times under a running proof, and waits each time for the page's new picture."""

import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

sys.path.append(str(Path(__file__).resolve().parent.parent))
from proofing import Proof

EDITS, FIRST_EDITS = 200, 10
WORDS = {  # by the page that is in view
    "card/star-die": ("events.star_die", "character"),
    "full/scoring": ("scoring", "title"),
}
# Most saves come while the last one's pages or check are still being worked on.
PAUSES = (0.1, 0.3, 0.5, 0.1, 0.7, 0.1, 0.3, 0.1, 2.5, 0.1, 0.4)


def resident_mb(proof):
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(proof.process.pid)])
    return int(kibibytes) * 1024 / 1e6


def wall_time(command, folder):
    start = time.perf_counter()
    subprocess.run(command, check=True, cwd=folder)
    return time.perf_counter() - start


def edit(proof, watcher, file, page, number, addresses):
    """Seconds from the save until the SVG has arrived."""
    table, key = WORDS[page]
    entry = rf'(?ms)(^\[{re.escape(table)}\]$.*?^{key} = )"[^"]*"'
    text = re.sub(entry, rf'\1"Wording {number}"', file.read_text("utf-8"), count=1)
    start = time.perf_counter()
    file.write_text(text, "utf-8")
    report = watcher.until(lambda report: report["pages"][page]["address"] != addresses[page])
    picture = proof.picture(report["pages"][page])
    seconds = time.perf_counter() - start
    addresses[page] = report["pages"][page]["address"]
    assert f"Wording {number}<".encode() in picture
    return seconds


def measure_proof(treepress, yardstick, folder):
    """Each page's delays, the yardstick's wall time, and memory after few edits and all."""
    templates = folder / "proofed"
    subprocess.run([treepress, "templates", templates], check=True, capture_output=True)
    file, delays = templates / "star-on-top/text/en.toml", {page: [] for page in WORDS}
    memory, yardsticks = [], []
    with Proof("--templates", templates) as proof:
        watcher = proof.watch()
        addresses = {name: page["address"] for name, page in watcher.checked()["pages"].items()}
        for number in range(1, EDITS + 1):
            page = list(WORDS)[number % len(WORDS)]
            delays[page].append(edit(proof, watcher, file, page, number, addresses))
            if number in (FIRST_EDITS, EDITS // 2, EDITS):
                watcher.checked()
                memory.append(resident_mb(proof))
                yardsticks += [wall_time(yardstick, folder) for _ in range(3)]
            time.sleep(PAUSES[number % len(PAUSES)])
    return delays, median(yardsticks), (memory[0], memory[-1])
