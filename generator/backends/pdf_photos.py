"""Photos in a PDF. Pages refer to each before it is made, since a later page may show it larger."""

from generator.backends.pdf_images import embed_bitmap
from generator.backends.pdf_objects import PdfObjects
from generator.backends.photo_uses import Needs
from generator.backends.photos import Quality, scaled_photos
from generator.spec.images.photo import Photo

_FORM = "/Type /XObject /Subtype /Form /BBox [-100 -100 100 100]"  # its edges may be extended


class PdfPhotos:
    """Each is a form that fills the unit square, as an image would, with only the part that shows."""

    def __init__(self, objects: PdfObjects) -> None:
        self.needs = Needs()
        self._objects = objects
        self._forms: dict[Photo, str] = {}

    def reserve(self, photo: Photo) -> str:
        reference = self._forms[photo] = self._objects.reserve()
        return reference

    def embed(self, quality: Quality) -> None:
        for photo, (bitmap, part) in scaled_photos(self.needs.of, quality):
            image = embed_bitmap(bitmap, self._objects)
            drawing = f"{part.width:.6f} 0 0 {part.height:.6f} {part.x:.6f} {1 - part.bottom:.6f} cm /P Do"
            entries = f"{_FORM} /Resources << /XObject << /P {image} >> >>"
            self._objects.add_stream(drawing.encode(), entries, self._forms.pop(photo))
        for hidden in self._forms.values():
            self._objects.add_stream(b"", f"{_FORM} /Resources << >>", hidden)
