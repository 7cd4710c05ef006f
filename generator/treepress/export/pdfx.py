"""The keys that make a CMYK PDF a PDF/X file."""

import uuid
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from treepress.export.notation import pdf_string
from treepress.export.pdf_file import PdfFile, deflate, stream
from treepress.export.pdf_metadata import Imprint, add_xmp

Version = Literal["PDF/X-1a:2003", "PDF/X-4"]

PDF_VERSIONS: dict[Version, tuple[int, int]] = {"PDF/X-1a:2003": (1, 4), "PDF/X-4": (1, 6)}


@dataclass(frozen=True)
class PressStandard:
    version: Version
    condition: str  # its name in the ICC's registry
    description: str
    profile: bytes = field(default=b"", repr=False)

    @property
    def pdf_version(self) -> tuple[int, int]:
        return PDF_VERSIONS[self.version]

    def declare(self, file: PdfFile, title: str, imprint: Imprint) -> None:
        """Adds the version, the output intent and the XMP."""
        file.set_info(GTS_PDFXVersion=pdf_string(self.version))
        intent = (
            f"/Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier{pdf_string(self.condition)}"
            f"/RegistryName(http://www.color.org)/Info{pdf_string(self.description)}"
        )
        if self.profile:
            intent += f"/DestOutputProfile {file.add(self._profile_stream)}"
        file.set_catalog(OutputIntents=f"[<<{intent}>>]")
        if self.version == "PDF/X-4":
            identity = f"uuid:{uuid.UUID(bytes=file.identity, version=3)}"
            properties = {
                "pdfxid:GTS_PDFXVersion": self.version,
                "xmpMM:DocumentID": identity,
                "xmpMM:InstanceID": identity,
                "xmpMM:VersionID": "1",
                "xmpMM:RenditionClass": "default",
            }
            add_xmp(file, title, imprint, properties)

    @cached_property
    def _profile_stream(self) -> bytes:
        return stream(deflate(self.profile), "/N 4")
