"""The keys that make a CMYK PDF a PDF/X file."""

import datetime
import uuid
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFStream,
    PDFString,
    PDFZCompress,
)

Version = Literal["PDF/X-1a:2003", "PDF/X-4"]

PRODUCER = "treepress"
PDF_VERSIONS: dict[Version, tuple[int, int]] = {"PDF/X-1a:2003": (1, 4), "PDF/X-4": (1, 6)}
XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about=""
 xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{creator}
<pdf:Producer>{producer}</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>{version}</pdfxid:GTS_PDFXVersion>
<xmp:CreatorTool>{producer}</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>uuid:{identity}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{identity}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""
XMP_CREATOR = "<dc:creator><rdf:Seq><rdf:li>{}</rdf:li></rdf:Seq></dc:creator>"


@dataclass(frozen=True)
class PressStandard:
    version: Version
    condition: str  # its name in the ICC's registry
    description: str
    profile: bytes = field(default=b"", repr=False)

    @property
    def pdf_version(self) -> tuple[int, int]:
        return PDF_VERSIONS[self.version]

    def declare(self, pdf: Any, title: str, author: str, date: datetime.datetime) -> None:
        """Adds the version, the output intent and the XMP to a reportlab document."""
        pdf.info["GTS_PDFXVersion"] = PDFString(self.version)
        catalog = pdf.Catalog
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]  # it writes no others
        catalog.OutputIntents = PDFArray([self._output_intent(pdf)])
        if self.version == "PDF/X-4":
            xmp = XMP.format(
                title=escape(title),
                creator=XMP_CREATOR.format(escape(author)) if author else "",
                producer=PRODUCER,
                version=self.version,
                date=date.isoformat(),
                identity=uuid.UUID(bytes=pdf.signature.digest(), version=3),
            )
            kind = PDFDictionary({"Type": PDFName("Metadata"), "Subtype": PDFName("XML")})
            catalog.Metadata = PDFStream(kind, xmp.encode(), filters=[])

    def _output_intent(self, pdf: Any) -> Any:
        intent = {
            "Type": PDFName("OutputIntent"),
            "S": PDFName("GTS_PDFX"),
            "OutputConditionIdentifier": PDFString(self.condition),
            "RegistryName": PDFString("http://www.color.org"),
            "Info": PDFString(self.description),
        }
        if self.profile:
            profile = PDFStream(PDFDictionary({"N": 4}), self.profile, filters=[PDFZCompress])
            intent["DestOutputProfile"] = pdf.Reference(profile)
        return PDFDictionary(intent)
