"""What a PDF says about itself: the Info dictionary, and the same again as XMP."""

import datetime
from collections.abc import Mapping
from html import escape

from msgspec import Struct

from treepress.export.notation import pdf_string
from treepress.export.pdf_file import PdfFile, plain_stream

PRODUCER = "treepress"
NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "pdf": "http://ns.adobe.com/pdf/1.3/",
    "pdfuaid": "http://www.aiim.org/pdfua/ns/id/",
    "pdfxid": "http://www.npes.org/pdfx/ns/id/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
}
XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about=""{namespaces}>
{properties}
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


class Imprint(Struct, frozen=True):
    author: str
    date: datetime.datetime


def add_info(file: PdfFile, title: str, imprint: Imprint) -> None:
    date = f"D:{imprint.date:%Y%m%d%H%M%S}+00'00'"
    texts = {
        "Title": title,
        "Author": imprint.author,
        "Creator": PRODUCER,
        "Producer": PRODUCER,
        "CreationDate": date,
        "ModDate": date,
    }
    entries = {key: pdf_string(text) for key, text in texts.items() if text}
    file.set_info(**entries, Trapped="/False")


def add_xmp(file: PdfFile, title: str, imprint: Imprint, standard: Mapping[str, str]) -> None:
    """`standard` holds the properties by which the file claims one."""
    author, date = escape(imprint.author), imprint.date.isoformat()
    properties = {
        "dc:title": f'<rdf:Alt><rdf:li xml:lang="x-default">{escape(title)}</rdf:li></rdf:Alt>',
        "dc:creator": author and f"<rdf:Seq><rdf:li>{author}</rdf:li></rdf:Seq>",
        "pdf:Producer": PRODUCER,
        "pdf:Trapped": "False",
        "xmp:CreatorTool": PRODUCER,
        "xmp:CreateDate": date,
        "xmp:ModifyDate": date,
        "xmp:MetadataDate": date,
        **standard,
    }
    prefixes = dict.fromkeys(name.partition(":")[0] for name in properties)
    packet = XMP.format(
        namespaces="".join(f'\n xmlns:{prefix}="{NAMESPACES[prefix]}"' for prefix in prefixes),
        properties="\n".join(f"<{name}>{xml}</{name}>" for name, xml in properties.items() if xml),
    )
    file.set_catalog(Metadata=file.add(plain_stream(packet.encode(), "/Type/Metadata/Subtype/XML")))
