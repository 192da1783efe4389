"""Colours and pictures in grey, for printers that have no other ink."""

from io import BytesIO

from generator.scene.nodes import Bitmap, Colour

_JPEG_QUALITY = 92  # high enough that a second compression does not show in print


def channels(colour: Colour, grey: bool) -> tuple[int, ...]:
    """Red, green and blue, or one grey as light as they are together (as Pillow weighs them)."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (round(0.299 * red + 0.587 * green + 0.114 * blue),) if grey else (red, green, blue)


def in_grey(bitmap: Bitmap) -> Bitmap:
    from PIL import Image

    file = BytesIO()
    with Image.open(BytesIO(bitmap.data)) as image:
        if image.mode in ("L", "LA"):
            return bitmap
        grey = image.convert("LA" if image.has_transparency_data else "L")
        grey.save(file, bitmap.format, quality=_JPEG_QUALITY)
    return Bitmap(file.getvalue(), bitmap.format, bitmap.width, bitmap.height)
