"""Whole-process time and peak memory, beside a reportlab yardstick and Typst.

Every round runs every job once, so that a busy machine slows them alike. Unix only.
"""

import compileall
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
import resvg_py
from PIL import Image
from proof_edits import measure_proof

ROUNDS = 7
HERE = Path(__file__).resolve().parent
FONTS = HERE.parent.parent / "fonts"
YARDSTICK = [sys.executable, HERE / "yardstick.py", FONTS / "Andika-Regular.ttf"]
TREEPRESS = Path(sys.executable).with_name("treepress")
MAXRSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10
FIRST = ["Mia", "Ben", "Zoë", "Łucja", "Leo", "Amara", "Maximilian", "Sofía", "Noah", "Ёлка"]
CHARACTERS = ["owl", "owl-flying", "kitten", "kitten-asleep", "bell", "elf", "snowflake", "star"]
PAINTING = 1652, 2252  # pixels
SYLLABLES = ["ber", "ton", "ka", "lin", "mor", "sa", "vi", "del"]


class Cost(NamedTuple):
    cpu: float  # seconds
    wall: float
    mib: float  # at the peak


def different_names(count):
    surnames = ("".join(parts).title() for parts in itertools.product(SYLLABLES, repeat=3))
    names = (f"{first} {surname}" for surname in surnames for first in FIRST)
    return "\n".join(itertools.islice(names, count))


def paint_characters(folder):
    """Our own characters as large PNG files, in a publisher's folder."""
    (art := folder / "star-on-top" / "art").mkdir(parents=True)
    for name in CHARACTERS:
        drawing = HERE.parent.parent / "templates" / "star-on-top" / "art" / f"{name}.svg"
        png = resvg_py.svg_to_bytes(drawing.read_text("utf-8"), width=3000, dpi=96)
        (art / f"{name}.png").write_bytes(bytes(png))


def paint_cards(folder, count):
    """Tree Trimming's first card scenes as grainy paintings of 600 dpi."""
    (art := folder / "tree-trimming" / "art").mkdir(parents=True)
    ours = sorted((HERE.parents[1] / "templates/tree-trimming/art").glob("card-*.svg"))
    scenes = [file.stem for file in ours if not re.search("saver|back", file.name)]
    random, (width, height) = np.random.default_rng(1), PAINTING
    for name in scenes[:count]:
        patches = Image.fromarray(random.integers(190, 245, (12, 12, 3), dtype="u1"))
        wash = np.asarray(patches.resize(PAINTING, Image.Resampling.BILINEAR))
        grain = random.integers(0, 10, (height, width, 1), dtype="u1")
        Image.fromarray(wash + grain).save(art / f"{name}.jpg", quality=85)


def write_tenfold_book(file):
    """The puzzle book with ten times as many of everything."""
    ours = (HERE.parents[1] / "templates/star-on-top/books.toml").read_text("utf-8")
    file.parent.mkdir(parents=True)
    sections = re.sub(r"count = \d+", r"\g<0>0", ours.partition("[puzzles]")[2])
    file.write_text(f"[tenfold]{sections}", encoding="utf-8")


def measure(command, folder):
    """Each job has an empty output folder, so that no index has its pictures already."""
    if command[0] == TREEPRESS:
        out = command[command.index("--out") + 1] if "--out" in command else "output"
        shutil.rmtree(folder / out, ignore_errors=True)
    start = time.perf_counter()
    with (folder / "log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed:\n{(folder / 'log').read_text()}")
    wall = time.perf_counter() - start
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / MAXRSS_PER_MIB)


def run_jobs(folder):
    (folder / "names.txt").write_text(different_names(300), encoding="utf-8")
    (folder / "many.txt").write_text(different_names(3000), encoding="utf-8")
    sheets = [TREEPRESS, "sheets", "--paper", "a4", "--names"]
    star = [TREEPRESS, "build", "--game", "star-on-top"]
    book = [TREEPRESS, "book", "--paper", "a4"]
    write_tenfold_book(folder / "shelf/star-on-top/books.toml")
    with ProcessPoolExecutor(1) as other:  # a job's peak memory starts from this process's
        other.submit(paint_characters, folder / "mine").result()
        for count in (12, 24):
            other.submit(paint_cards, folder / f"deck-{count}", count).result()
    deck = [TREEPRESS, "build", "--game", "tree-trimming", "--out", "decks", "--templates"]
    jobs = {
        "yardstick": YARDSTICK,
        "shop": [TREEPRESS, "shop", "--game", "star-on-top"],
        "build": [TREEPRESS, "build", "--out", "built"],
        "book puzzles": [*book, "puzzles"],
        "book trees": [*book, "trees"],
        "book 1000": [*book, "tenfold", "--templates", "shelf"],
        "star": star,
        "star PNG": [*star, "--templates", "mine", "--out", "painted"],
        "typst 300": [sys.executable, HERE / "typst_sheets.py", folder, FONTS],
        "sheets 300": [*sheets, "names.txt", "--out", "class"],
        "sheets 3000": [*sheets, "many.txt", "--out", "many"],
    }
    compileall.compile_dir(HERE.parent.parent / "generator", quiet=1)  # as pip does on installing
    measure(jobs["build"], folder)
    shutil.copy(folder / "built/star-on-top/svg/en/sheet.svg", folder)
    rounds = [{name: measure(job, folder) for name, job in jobs.items()} for _ in range(ROUNDS)]
    decks = {f"painted {count}": measure([*deck, f"deck-{count}"], folder) for count in (12, 24)}
    return [results | decks for results in rounds]  # their memory hardly varies, and they are slow


def run_proof(folder):
    """Its rows of the targets. A publisher waits for it, so these are in wall time."""
    delays, yardstick, (early, late) = measure_proof(TREEPRESS, YARDSTICK, folder)
    print(f"proof: from {early:.0f} MB to {late:.0f} MB; yardstick {yardstick:.2f} s of wall time")
    targets = {}
    for page, seconds in delays.items():
        print(f"  save to {page}: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s")
        targets[f"{page} / yardstick"] = median(seconds) / yardstick, 0.24
    print()
    return targets | {"proof's growth, MB": (late - early, 20)}


def report(rounds, proof_targets, folder):
    def ratio(job, to):
        return median(results[job].cpu / results[to].cpu for results in rounds)

    def memory(job):
        return max(results[job].mib for results in rounds)

    def kilobytes(name):
        return next(folder.glob(name)).stat().st_size / 1000

    print(f"{'job':<12} {'CPU s':>6} {'x yardstick':>12} {'peak MiB':>9}   (median of {ROUNDS})")
    for job in rounds[0]:
        seconds = median(results[job].cpu for results in rounds)
        print(f"{job:<12} {seconds:6.2f} {ratio(job, 'yardstick'):12.1f} {memory(job):9.0f}")
    print(f"star PNG, which decodes on two cores: {ratio('star PNG', 'star'):.2f} x star's CPU")
    growth = (memory("painted 24") - memory("painted 12")) / 12
    print(f"each further painted card: {growth:.1f} MiB")
    print(f"Typst's file: {kilobytes('typst.pdf'):.0f} kB\n")
    targets = {
        "shop / yardstick": (ratio("shop", "yardstick"), 2),
        "build / yardstick": (ratio("build", "yardstick"), 10),
        "build, MiB": (memory("build"), 200),
        "book puzzles / yardstick": (ratio("book puzzles", "yardstick"), 8),
        "book trees / yardstick": (ratio("book trees", "yardstick"), 15),
        "book 1000 / book puzzles": (ratio("book 1000", "book puzzles"), 10),
        "book 1000, MiB": (memory("book 1000"), 300),
        "painted 24, MiB": (memory("painted 24"), 400),
        "sheets 300 / Typst": (ratio("sheets 300", "typst 300"), 0.19),
        "sheets 300, kB": (kilobytes("class/*/*-sheets-en-a4.pdf"), 600),
        "sheets 3000 / sheets 300": (ratio("sheets 3000", "sheets 300"), 10),
        "sheets 3000, MiB": (memory("sheets 3000"), 200),
        "full edition, kB": (kilobytes("built/*/star-on-top-full-en-a4.pdf"), 600),
        "star PNG / star, wall": (median(r["star PNG"].wall / r["star"].wall for r in rounds), 3),
        "star PNG, MiB": (memory("star PNG"), 475),
        "star PNG, largest PDF, kB": (
            max(pdf.stat().st_size for pdf in folder.glob("painted/*/*.pdf")) / 1000,
            10_000,
        ),
        **proof_targets,
    }
    for name, (value, limit) in targets.items():
        print(f"{name:<25} {value:7.2f}  target {limit:<4} {'met' if value <= limit else 'MISSED'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        report(run_jobs(folder), run_proof(folder), folder)
