"""The keys by which a file declares itself PDF/X, and what PDF/X forbids in the whole file."""

from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.generic import NameObject

from treepress.content.presets import Preset
from treepress.faults import Fault
from treepress.preflight.limits import Budget
from treepress.preflight.reading import entry, items, unpacked
from treepress.preflight.report import breach

X4 = "PDF/X-4"
PDF_VERSIONS = {"PDF/X-1a:2003": "1.4", X4: "1.6"}
INFO_KEYS = ("Title", "CreationDate", "ModDate")
XMP_PDFX = "http://www.npes.org/pdfx/ns/id/"
XMP_MEDIA = "http://ns.adobe.com/xap/1.0/mm/"
XMP_MEDIA_KEYS = ("DocumentID", "InstanceID", "VersionID", "RenditionClass")
OTHER_PRESET = "Name the file's own preset with --preset, or build it again for this one."


def identity_findings(reader: PdfReader, preset: Preset, budget: Budget) -> Iterator[Fault]:
    yield from _version(reader, preset)
    yield from _info(entry(reader.trailer, "/Info"))
    if len(items(entry(reader.trailer, "/ID"))) != 2:
        yield breach("the trailer has no ID")
    yield from _output_intent(reader.root_object, preset)
    if _has_actions(reader.root_object, budget):
        yield breach("it has an action or a script, which PDF/X forbids", "Remove it.")
    if preset.format == X4:
        yield from _xmp(reader)


def _version(reader: PdfReader, preset: Preset) -> Iterator[Fault]:
    header = reader.pdf_header.removeprefix("%PDF-")
    stated = max(header, entry(reader.root_object, "/Version", default="").removeprefix("/"))
    wanted = PDF_VERSIONS[preset.format]
    if stated != wanted:
        problem = f"it is PDF {stated}, and {preset.format} needs PDF {wanted}"
        yield breach(problem, f"Save it as PDF {wanted}, or build it again.")
    declared = entry(reader.trailer, "/Info", "/GTS_PDFXVersion")
    if not declared:
        yield breach("the document information has no GTS_PDFXVersion")
    elif declared != preset.format:
        yield breach(f"it declares {declared}, and the preset needs {preset.format}", OTHER_PRESET)


def _info(info: Any) -> Iterator[Fault]:
    for key in INFO_KEYS:
        if not entry(info, f"/{key}"):
            yield breach(f"the document information has no {key}")
    trapped = entry(info, "/Trapped")
    if not isinstance(trapped, NameObject) or trapped not in ("/False", "/True"):
        yield breach("Trapped is not the name /False or /True")


def _output_intent(catalog: Any, preset: Preset) -> Iterator[Fault]:
    intents = items(entry(catalog, "/OutputIntents"))
    if [entry(intent, "/S") for intent in intents] != ["/GTS_PDFX"]:
        kinds = ", ".join(str(entry(intent, "/S")) for intent in intents) or "none"
        yield breach(f"it needs exactly one output intent, /GTS_PDFX, and has {kinds}")
        return
    intent = intents[0]
    condition = entry(intent, "/OutputConditionIdentifier", default="")
    if condition != preset.condition:
        problem = f'the output intent is "{condition}", and the preset needs "{preset.condition}"'
        yield breach(problem, OTHER_PRESET)
    profile = entry(intent, "/DestOutputProfile")
    if profile is not None:
        if not _is_press_profile(profile):
            yield breach("the output intent's profile is not that of a CMYK press")
    elif preset.format == X4 or preset.profile:
        yield breach("the output intent has no embedded profile")
    elif not entry(intent, "/RegistryName"):
        yield breach("the output intent has neither a registry nor a profile")


def _is_press_profile(profile: Any) -> bool:
    icc = unpacked(profile)
    return (entry(profile, "/N"), icc[12:20], icc[36:40]) == (4, b"prtrCMYK", b"acsp")


def _has_actions(catalog: Any, budget: Budget) -> bool:
    return bool(
        isinstance(entry(catalog, "/OpenAction"), dict)  # an array only names the first view
        or entry(catalog, "/AA")
        or entry(catalog, "/Names", "/JavaScript")
        or any("/A" in bookmark for bookmark in _bookmarks(catalog, budget))
    )


def _bookmarks(catalog: Any, budget: Budget) -> Iterator[Any]:
    waiting = [entry(catalog, "/Outlines", "/First")]
    while waiting:
        if bookmark := waiting.pop():
            budget.steps.spend(1)  # they may run in a circle
            yield bookmark
            waiting += [entry(bookmark, "/First"), entry(bookmark, "/Next")]


def _xmp(reader: PdfReader) -> Iterator[Fault]:
    xmp = reader.xmp_metadata
    if xmp is None:
        yield breach(f"it has no XMP metadata, which {X4} needs")
        return
    if _xmp_text(xmp, XMP_PDFX, "GTS_PDFXVersion") != X4:
        yield breach(f"the XMP metadata does not give GTS_PDFXVersion as {X4}")
    for key in XMP_MEDIA_KEYS:
        if not _xmp_text(xmp, XMP_MEDIA, key):
            yield breach(f"the XMP metadata has no {key}")


def _xmp_text(xmp: Any, namespace: str, key: str) -> str:
    """A property may be written as an element or as an attribute; both have text as a child."""
    nodes = xmp.get_element("", namespace, key)
    return "".join(child.nodeValue or "" for node in nodes for child in node.childNodes).strip()
