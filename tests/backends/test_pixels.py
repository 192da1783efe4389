"""Each drawing is checked in all three formats. One character is one square millimetre."""

from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

from generator.backends.write import page_png, page_svg
from generator.core.geometry import Box
from generator.scene.nodes import Bitmap, Group, Paint, Picture, Scene, Shape, Stamp
from generator.scene.shapes import line, rectangle, shift, turn
from tests.support import raster
from tests.text.pages import block, page, pdf_of

RED, BLUE, BLACK = "#ff0000", "#0000ff", "#000000"
COLOURS = {
    ".": (255, 255, 255),
    "#": (0, 0, 0),
    "R": (255, 0, 0),
    "B": (0, 0, 255),
    "r": (255, 127, 127),
    "p": (127, 0, 127),
    "7": (76, 76, 76),  # red, in grey
    "9": (29, 29, 29),  # blue
    "3": (165, 165, 165),  # half red
}


def from_pdf(scene, ink):
    return raster(pdf_of(scene, ink=ink), dpi=254)


def from_png(scene, ink):
    return Image.open(BytesIO(page_png(scene, 254, ink))).convert("RGB")


def from_svg(scene, ink):
    png = resvg_py.svg_to_bytes(svg_string=page_svg(scene, ink).decode(), dpi=254, skip_system_fonts=True)
    return Image.open(BytesIO(bytes(png))).convert("RGB")


def letter(pixel):
    near = (
        key
        for key, colour in COLOURS.items()
        if all(abs(a - b) < 14 for a, b in zip(pixel, colour, strict=True))
    )
    return next(near, "?")


@pytest.fixture(params=[from_pdf, from_png, from_svg])
def check(request):
    def compare(nodes, grid, ink="colour"):
        rows = grid.split()
        across, down = range(len(rows[0])), range(len(rows))
        image = request.param(Scene(len(across), len(down), tuple(nodes)), ink)
        assert [
            "".join(letter(image.getpixel((10 * x + 5, 10 * y + 5))) for x in across) for y in down
        ] == rows

    return compare


def filled(x, y, across, down, colour=BLACK, **paint):
    return Shape(rectangle(Box(x, y, across, down)), Paint(colour, **paint))


def quarters(mode, ending, *colours):
    image = Image.new(mode, (2, 2))
    image.putdata(colours)
    file = BytesIO()
    image.resize((64, 64), Image.Resampling.NEAREST).save(file, ending, quality=95)
    return Bitmap(file.getvalue(), ending, 64, 64)


def test_fill_and_stroke(check):
    check(
        [filled(0.5, 0.5, 3, 2, RED, stroke=BLUE, width=1), filled(4, 0, 1, 1, None), Shape((), Paint(RED))],
        """
        BBBB.
        BRRB.
        BBBB.
        """,
    )


def test_dashes_and_caps_do_not_leak_into_the_next_shape(check):
    paints = [Paint(None, BLACK, 1, dash=(2, 1)), Paint(None, RED, 1, cap="square"), Paint(None, BLUE, 1)]
    check(
        [Shape(line((0.8, y + 0.5), (6.2, y + 0.5)), paint) for y, paint in enumerate(paints)],
        """
        .##.##.
        RRRRRRR
        .BBBBB.
        """,
    )


def test_holes_and_opacity(check):
    ring = Shape(rectangle(Box(0, 0, 3, 3)) + rectangle(Box(1, 1, 1, 1)), Paint(BLUE, even_odd=True))
    check(
        [ring, filled(2, 0, 2, 1, RED, opacity=0.5), filled(3, 2, 1, 1, RED)],
        """
        BBpr
        B.B.
        BBBR
        """,
    )


def test_a_clip_moves_with_its_group_and_ends_with_it(check):
    clipped = Group((filled(-9, -9, 20, 20, RED),), shift(1, 1), rectangle(Box(0, 0, 2, 1)))
    check(
        [clipped, Group((filled(0, 0, 9, 9),), clip=()), filled(3, 2, 1, 1)],
        """
        ....
        .RR.
        ...#
        """,
    )


def test_stamps_turn_nest_and_reach_past_their_edge(check):
    flag = Scene(1, 1, (filled(0, 0, 1, 1), filled(1, 0, 1, 1, RED)))
    pair = Scene(1, 1, (Stamp(flag), Stamp(flag, shift(0, 2))))
    check(
        [Stamp(pair), Group((Stamp(flag, turn(90, (0.5, 0.5))),), shift(3, 0))],
        """
        #R.#
        ...R
        #R..
        """,
    )


PICTURES = [
    Picture(quarters("RGB", "jpeg", *(COLOURS[key] for key in "RB#.")), Box(0, 0, 2, 2)),
    Picture(quarters("RGB", "png", *(COLOURS[key] for key in "BRR#")), Box(2, 0, 2, 2)),
    Picture(quarters("L", "png", 0, 76, 255, 0), Box(4, 0, 2, 2)),
    filled(6, 1, 2, 1, BLUE),
    Picture(
        quarters("RGBA", "png", (255, 0, 0, 128), (0, 0, 0, 0), (0, 0, 0, 0), (255, 0, 0, 255)),
        Box(6, 0, 2, 2),
    ),
]


def test_pictures_are_upright_and_keep_their_transparency(check):
    check(PICTURES, "RBBR#7r. #.R#.#BR")


def test_grey_ink(check):
    check([*PICTURES, Shape(line((8.5, 0), (8.5, 2)), Paint(None, RED, 1))], "7997#73.7 #.7#.#977", "grey")


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("pl", "Zażółć **gęślą** *jaźń* 2 {kelp} AVA q\u0323\u0301"),
        ("ar", "ارمِ النردين: 3 × 4 = 12 (مربعًا)"),
        ("hi", "क्षत्रिय किताब हिन्दी कर्म"),
        ("zh", "掷两个**骰子**，相乘。"),
    ],
)
def test_text_agrees_in_all_formats(lang, text):
    scene = page(block(text, lang, 50, size=6, colour=RED))
    png, *others = (draw(scene, "colour").getchannel("G") for draw in (from_png, from_pdf, from_svg))
    assert png.histogram()[0] > 3000
    for other in others:
        other = other.crop((0, 0, *png.size)).crop((0, 0, png.width - 2, png.height - 2))
        for first, second in ((png.crop((0, 0, *other.size)), other), (other, png.crop((0, 0, *other.size)))):
            # No ink of one lies more than a pixel from ink of the other.
            assert ImageChops.subtract(first.filter(ImageFilter.MinFilter(3)), second).getextrema()[1] < 160
