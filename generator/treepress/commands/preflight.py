"""Judges a shop's file on disk, and tells the verdict."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from treepress import console
from treepress.content.files import read_bytes
from treepress.content.presets import DIE_LINE, STANDARD, Parts, choose_preset, load_presets
from treepress.content.templates import Templates
from treepress.faults import Fault, Refusal
from treepress.preflight.limits import LARGEST_FILE
from treepress.preflight.report import Report
from treepress.preflight.run import preflight

PASSED, FAULTY, NOT_JUDGED = 0, 1, 3  # click exits with 2 on a mistyped command


def run(file: Path, preset: str | None, folder: Path | None, theme: str) -> None:
    presets = load_presets(Templates(folder, theme))
    name, reason = (preset, "as asked") if preset else _preset_for(file, presets)
    rules = choose_preset(presets, name)
    if rules.format == "PNG":
        problem = f"the {name} preset is for PNG images, and preflight reads only PDFs"
        pdf_presets = ", ".join(key for key, other in presets.items() if other.format != "PNG")
        raise Refusal(Fault(str(file), "", problem, f"Use one of: {pdf_presets}."))
    data = read_bytes(file, str(file), LARGEST_FILE)
    console.progress(f"Using the {name} preset ({rules.format}), {reason}")
    parts = "|".join([DIE_LINE, *Parts.__struct_fields__[1:]])
    part = re.search(rf"-({parts})-{name}-", file.stem.lower()) if rules.parts else None
    report = preflight(data, rules, str(file), part=part[1] if part else "")
    console.report_faults(report.faults)
    console.warn(report.unjudged)
    click.echo(_verdict(report, name))
    sys.exit(FAULTY if report.faults else NOT_JUDGED if report.unjudged else PASSED)


def _preset_for(file: Path, names: Iterable[str]) -> tuple[str, str]:
    """The longest name wins, since a publisher's "europe-matt" holds our "europe"."""
    stem = file.stem.lower()
    found = [name for name in names if re.search(rf"(?<![a-z0-9]){name}(?![a-z0-9])", stem)]
    ours = [name for name in found if f"print-shop-{name}" in stem]
    if found:
        return max(ours or found, key=len), "from the file's name"
    return STANDARD, "since the file's name gives none"


def _verdict(report: Report, preset: str) -> str:
    if report.faults or report.unjudged:
        outcome = "Failed" if report.faults else "Not passed"
        return f"{outcome}. Faults: {len(report.faults)}. Not judged: {len(report.unjudged)}."
    width = report.thinnest_line
    line = "no lines" if width is None else f"thinnest line {width:.2f} pt"
    return (
        f"No faults: {report.pages} pages, peak ink {report.peak_ink:.0f} %, {line}.\n"
        f"The file was checked against these rules of the {preset} preset: PDF/X keys, page boxes,"
        " colour, transparency, ink, resolution, fonts, safe zone and line widths."
    )
