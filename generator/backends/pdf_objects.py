"""Numbered objects in, a PDF file out. The only place that touches reportlab's internals."""

import mmap
import zlib
from hashlib import md5
from io import BytesIO
from typing import Any

from reportlab.pdfbase import pdfdoc

from generator.core.provenance import MARK

_LARGE = 32_768  # bytes
ANYWHERE = "[-10000 -10000 10000 10000]"  # a form clips to its box, and art may reach past its scene


class _Body(pdfdoc.PDFObject):
    def __init__(self) -> None:
        self.data: bytes | mmap.mmap = b"null"

    def format(self, document: Any) -> bytes:
        """Gives its data up, so that a file of many photos is in memory once and not three times."""
        file = document.__accum__
        if file.strings:  # reportlab would gather every object in this list, and then join them
            document.written.writelines(file.strings)
            file.strings.clear()
        data, self.data = self.data, b""
        return data[:]


def _releasable(data: bytes) -> mmap.mmap:
    """In memory of its own, which goes back to the system when it is dropped. The heap's would not."""
    held = mmap.mmap(-1, len(data))
    held.write(data)
    return held


class PdfObjects:
    """Objects are written in PDF's own syntax. Each is known by its reference, such as `7 0 R`."""

    def __init__(self, title: str) -> None:
        self._file = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 6))
        self._file.signature = md5(usedforsecurity=False)  # the ID comes from the contents, never a date
        self._file.written = BytesIO()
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
        self._bodies[reference].data = data if len(data) < _LARGE else _releasable(data)
        self._file.updateSignature(data)
        return reference

    def finish(self, catalog: str) -> bytes:
        self._file.Catalog = self._bodies[self.add(catalog)]
        written: BytesIO = self._file.written
        written.write(self._file.format())
        return written.getvalue()


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
