"""Numbered objects in, a PDF file out. The only place that touches reportlab's internals."""

import zlib
from hashlib import md5

from reportlab.pdfbase import pdfdoc

from generator.core.provenance import MARK


class _Body(pdfdoc.PDFObject):
    def __init__(self, data: bytes = b"null") -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        data, self.data = self.data, b""  # reportlab keeps a copy, and photos are large
        return data


class PdfObjects:
    """Objects are written in PDF's own syntax. Each is known by its reference, such as `7 0 R`."""

    def __init__(self, title: str) -> None:
        self._file = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 6))
        self._file.signature = md5(usedforsecurity=False)  # the ID comes from the contents, never a date
        self._bodies: dict[str, _Body] = {}
        # Near the start of the file, where the mark is looked for. It has no date, so that builds are equal.
        info = f"<< /Creator ({MARK.decode()}) /Producer (ReportLab) /Title {text_string(title)} >>"
        self._file.info = self._bodies[self.add(info)]

    def reserve(self) -> str:
        """A reference to an object that will be given later."""
        body = _Body()
        self._file.Reference(body)
        reference = f"{self._file.objectcounter} 0 R"
        self._bodies[reference] = body
        return reference

    def add(self, source: str, reserved: str | None = None) -> str:
        return self._put(source.encode("ascii"), reserved)

    def add_stream(self, data: bytes, entries: str = "", reserved: str | None = None) -> str:
        """Compresses the data, unless `entries` names the filter that it has been through."""
        if "/Filter" not in entries:
            # Most streams are a few kilobytes, for which zlib's usual tables are slow to set up.
            deflate = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=13, memLevel=6)
            data, entries = deflate.compress(data) + deflate.flush(), f"{entries} /Filter /FlateDecode"
        stream = b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)
        return self._put(stream, reserved)

    def _put(self, data: bytes, reserved: str | None = None) -> str:
        reference = reserved or self.reserve()
        self._bodies[reference].data = data
        self._file.updateSignature(data)
        return reference

    def finish(self, catalog: str) -> bytes:
        self._file.Catalog = self._bodies[self.add(catalog)]
        return bytes(self._file.format())


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
