"""Real pages, laid side by side for a picture."""

import io

from PIL import Image

from generator import PrintOptions, render
from generator.api.loading import load_text
from generator.backends.write import page_png
from generator.core.geometry import Box
from generator.core.units import INCH
from generator.scene.nodes import Group, Paint, Scene, Shape
from generator.scene.shapes import rectangle, shift

_GAP = 10


def pages_of(definition, **asked):
    (document,) = render([load_text(definition, "example.yaml")], PrintOptions(**asked))
    return list(document.pages)


def spread(pages, path, width):
    """Writes the pages in a row on a grey table, `width` pixels in all."""
    table = Box(
        0, 0, sum(page.width + _GAP for page in pages) + _GAP, max(page.height for page in pages) + 2 * _GAP
    )
    nodes, x = [Shape(rectangle(table), Paint("#dde3e7"))], _GAP
    for page in pages:
        sheet = rectangle(page.box)
        nodes.append(
            Group(
                (Shape(sheet, Paint("#ffffff")), *page.nodes),
                shift(x, (table.height - page.height) / 2),
                sheet,
            )
        )
        x += page.width + _GAP
    sharp = Image.open(
        io.BytesIO(page_png(Scene(table.width, table.height, tuple(nodes)), 3 * width * INCH / table.width))
    )
    sharp.convert("RGB").reduce(3).quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )
