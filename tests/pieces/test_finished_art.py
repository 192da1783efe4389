"""Finished art is rasterised from the PDF, and its border measured."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from tests.support import raster

RED, BLUE, GREEN, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)
BORDER = 4  # mm inside the cut
IN_A_MM = 10  # pixels, in the art and in the raster


def card(ending="png", bleed=0, size=(63, 88), radius=0):
    """A red border round a blue field, with a green spot at its top left. Its own bleed is red too."""
    width, height, edge = size[0] + 2 * bleed, size[1] + 2 * bleed, bleed + BORDER
    if ending == "svg":
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
            f'<rect width="{width}" height="{height}" rx="{radius}" fill="red"/>'
            f'<rect x="{edge}" y="{edge}"'
            f' width="{size[0] - 2 * BORDER}" height="{size[1] - 2 * BORDER}" fill="blue"/>'
            f'<rect x="{edge + 2}" y="{edge + 2}" width="4" height="4" fill="#0f0"/></svg>'
        )
    image = Image.new("RGBA", (width * IN_A_MM, height * IN_A_MM), (*WHITE, 0))
    pen, inset = ImageDraw.Draw(image), edge * IN_A_MM
    pen.rounded_rectangle((0, 0, image.width - 1, image.height - 1), radius * IN_A_MM, RED)
    pen.rectangle((inset, inset, image.width - inset - 1, image.height - inset - 1), BLUE)
    pen.rectangle((inset + 20, inset + 20, inset + 60, inset + 60), GREEN)
    file = io.BytesIO()
    image.convert("RGBA" if ending == "png" else "RGB").save(file, "jpeg" if ending == "jpg" else ending)
    return file.getvalue()


@pytest.fixture
def printed(build):
    """The outcome, with the rasters of one exported card's `front` and `back`."""

    def call(ending, art, bleed, keys="", template="picture", **files):
        deck = f"kind: deck\ntemplate: {template}\nback: b.{ending}\ncards: [image: a.{ending}]\n{keys}"
        files |= {f"a_{ending}": art, f"b_{ending}": art}
        outcome = build("--export", "cards", "--bleed", f"{bleed}mm", d_yaml=deck, **files)
        assert outcome.status == 0, outcome.err
        (pdf,) = Path("output").rglob("*.pdf")
        outcome.front, outcome.back = (raster(pdf, page, dpi=25.4 * IN_A_MM) for page in (0, 1))
        return outcome

    return call


def field(page):
    """The mm from each edge of the page to the blue."""
    left, top, right, bottom = page.getchannel("R").point(lambda red: 255 * (red < 128)).getbbox()
    return pytest.approx(
        [side / IN_A_MM for side in (left, top, page.width - right, page.height - bottom)], abs=0.21
    )


def is_red_outside(page, mm):
    """No paper shows there, not even as a hairline."""
    rim, inset = page.crop((0, 0, page.width - 1, page.height - 1)), round(mm * IN_A_MM)
    rim.paste(RED, (inset, inset, page.width - inset, page.height - inset))
    return rim.getchannel("G").getextrema()[1] < 40


def colour_at(page, x, y):
    return pytest.approx(page.getpixel((round(x * IN_A_MM), round(y * IN_A_MM))), abs=12)


@pytest.mark.parametrize(
    ("ending", "held", "bleed"),
    [("png", 0, 3), ("jpg", 0, 3), ("svg", 0, 3), ("png", 3, 0), ("jpg", 3, 1), ("png", 3, 5), ("svg", 3, 5)],
)
def test_art_keeps_its_size_at_any_bleed(printed, ending, held, bleed):
    outcome = printed(ending, card(ending, held), bleed, f"art_bleed: {held}mm" if held else "")
    for page in (outcome.front, outcome.back):
        assert field(page) == [bleed + BORDER] * 4
        assert is_red_outside(page, bleed + BORDER - 1)
    assert outcome.err == ""


@pytest.mark.parametrize("part", ["{image: $image}", "{image: $image, fit: contain}"])
def test_a_frame_under_text_keeps_its_size(printed, part):
    parts = f"parts: {{frame: {part}, words: {{text: Hi, colour: white, margin: 20}}}}"
    outcome = printed(
        "png", card(), 3, template="t.yaml", t_yaml=f"kind: template\nfront: [frame, words]\n{parts}"
    )
    assert field(outcome.front) == [3 + BORDER] * 4 and is_red_outside(outcome.front, 6)


def test_proportions_that_gainsay_the_file_are_warned_of(printed):
    assert printed("png", card(bleed=3), 0).err.count("`art_bleed: 3mm`") == 1
    assert printed("png", card(bleed=3), 0, "art_bleed: 0").err == ""
    assert "art with no bleed" in printed("png", card(), 0, "art_bleed: 3mm").err


@pytest.mark.parametrize(("ending", "held"), [("png", 3), ("svg", 0)])
def test_sideways_art_is_turned_so_that_both_sides_have_one_top(printed, ending, held):
    outcome = printed(ending, card(ending, held, (88, 63)), 2, f"art_bleed: {held}")
    assert outcome.err.count("is turned") == 1 and "warning" not in outcome.err
    assert field(outcome.front) == [2 + BORDER] * 4 == field(outcome.back)
    assert (colour_at(outcome.front, 57, 10), colour_at(outcome.back, 10, 82)) == (GREEN, GREEN)


@pytest.mark.parametrize("ending", ["png", "jpg", "svg"])
def test_rounded_corners_are_filled_if_asked(printed, ending):
    art = card(ending, radius=3)
    assert colour_at(printed(ending, art, 2).front, 2.2, 2.2) == WHITE
    page = printed(ending, art, 2, "art_corners: 4mm").front
    assert is_red_outside(page, 5) and field(page) == [2 + BORDER] * 4
