"""A page as a PNG picture: our own PDF, rasterised, so that the two cannot disagree."""

from io import BytesIO
from threading import Lock

import pypdfium2 as pdfium
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from generator.backends.pdf import document_pdf
from generator.core import limits
from generator.core.errors import bad_input
from generator.core.provenance import MARK
from generator.core.units import INCH
from generator.scene.document import Document
from generator.scene.nodes import Scene

_SPARE_PIXELS = 1.25  # for photos, which pdfium resamples once more
_pdfium_lock = Lock()  # pdfium must never run on two threads at once


def scene_png(scene: Scene, dpi: float, grey: bool, rgb: bool = False) -> bytes:
    width, height = (max(1, round(length / INCH * dpi)) for length in (scene.width, scene.height))
    most = limits.IMAGE_PIXELS.most
    if width * height > most:
        most_dpi = int(dpi * (most / (width * height)) ** 0.5 - 0.5)
        raise bad_input("backends.png-too-large", width=width, height=height, most=most, dpi=most_dpi)
    image = _rasterise(
        document_pdf(Document("", [scene]), grey, dpi * _SPARE_PIXELS, lossless=True), width, height
    )
    notes, file = PngInfo(), BytesIO()
    notes.add_text("Software", MARK)
    if grey and not rgb:
        image = image.convert("L")
    image.save(file, "png", dpi=(dpi, dpi), pnginfo=notes, compress_level=3)
    return file.getvalue()


def _rasterise(pdf: bytes, width: int, height: int) -> Image.Image:
    """At exactly that size: pypdfium2's own `render` rounds up, and would add a row of pixels."""
    with _pdfium_lock, pdfium.PdfDocument(pdf) as document:
        bitmap = pdfium.PdfBitmap.new_native(width, height, pdfium.raw.FPDFBitmap_BGR)
        try:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            page = document[0]
            pdfium.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            image: Image.Image = bitmap.to_pil()
            return image
        finally:
            bitmap.close()
