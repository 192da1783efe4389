import base64
import io
import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from generator.core.errors import InputError, Position
from generator.spec.images.raster import read_raster
from tests.support import drawn_paths, raster, write

RED, BLUE, GREEN = (255, 0, 0), (0, 0, 255), (0, 255, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SVG += ' viewBox="0 0 2 1">%s</svg>'
HALVES = '<rect width="1" height="1" fill="red"/><rect x="1" width="1" height="1" fill="#00f"/>'
SHADED = '<linearGradient id="g"><stop/><stop offset="1" stop-color="red"/></linearGradient>'
SHADED += '<rect width="2" height="1" fill="url(#g)"/>'


def saved(image, kind="png", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def halves(width=800, height=400):
    """Red on the left and blue on the right."""
    image = Image.new("RGB", (width, height), RED)
    image.paste(BLUE, (width // 2, 0, width, height))
    return image


@pytest.fixture
def show(build):
    """A picture on a green card of 40 mm. The outcome's `at` gives the printed colour at a place in mm."""

    def call(fit="cover", *options, **files):
        name = ".".join(next(iter(files)).rsplit("_", 1))
        outcome = build(
            *options,
            d_yaml=f"{{kind: deck, size: 40, template: t.yaml, cards: [image: {name}]}}",
            t_yaml=f"kind: template\nfront: [a]\nparts:\n  a: {{image: $image, fit: {fit}, fill: '#0f0'}}",
            **files,
        )
        if outcome.status == 0:
            card = next(box for box, fill, _ in drawn_paths(outcome.pdf) if fill == "#00ff00")
            page = raster(outcome.pdf, dpi=50.8)
            outcome.at = lambda x, y: pytest.approx(
                page.getpixel((round(2 * (card.x + x)), round(2 * (card.y + y)))), abs=12
            )
        return outcome

    return call


@pytest.mark.parametrize(
    "files",
    [
        {"p_png": saved(halves())},
        {"p_png": saved(halves().quantize(2))},
        {"p_JPG": saved(halves(), "jpeg")},
        {"p_jpg": saved(halves().convert("CMYK"), "jpeg")},
        {"p_jpg": saved(halves())},
        {"p_svg": SVG % HALVES},
        {"p_svg": SVG % '<image xlink:href="in.png" width="2" height="1"/>', "in_png": saved(halves())},
    ],
    ids=["png", "palette", "jpeg", "cmyk", "misnamed", "svg", "svg-with-file"],
)
def test_cover_crops_and_contain_shows_all(show, files):
    cover = show("cover", **files)
    assert (cover.at(3, 3), cover.at(37, 37), cover.at(45, 20)) == (RED, BLUE, (255, 255, 255))
    contain = show("contain", **files)
    assert (contain.at(3, 3), contain.at(3, 20), contain.at(37, 20), contain.err) == (GREEN, RED, BLUE, "")


def test_exif_turns_a_photograph_upright(show):
    exif = Image.Exif()
    exif[0x0112] = 6
    outcome = show("contain", p_jpg=saved(halves(), "jpeg", exif=exif))
    assert (outcome.at(20, 4), outcome.at(20, 36), outcome.at(3, 20)) == (RED, BLUE, GREEN)


@pytest.mark.parametrize(
    ("files", "colour"),
    [
        ({"p_png": saved(Image.new("RGBA", (300, 300), (255, 0, 0, 128)))}, (128, 127, 0)),
        ({"p_png": saved(Image.new("LA", (300, 300), (0, 0)))}, GREEN),
        ({"p_png": saved(Image.new("P", (300, 300), 0), transparency=0)}, GREEN),
        ({"p_png": saved(Image.new("I;16", (300, 300), 0x4000))}, (64, 64, 64)),
        ({"p_png": saved(Image.new("1", (300, 300), 0))}, (0, 0, 0)),
        ({"p_svg": SVG % '<rect width="2" height="1" fill="red" opacity=".5"/>'}, (128, 127, 0)),
    ],
    ids=["rgba", "grey-alpha", "keyed", "16-bit", "1-bit", "svg"],
)
def test_transparency_and_depth(show, files, colour):
    assert show(**files).at(20, 20) == colour


def test_a_picture_under_150_dpi_is_warned_of(show):
    assert (
        "d.yaml:1: warning: the picture `p.png` prints at 127 dpi" in show(p_png=saved(halves(200, 200))).err
    )
    assert show(p_png=saved(halves(237, 237))).err == ""


@pytest.mark.parametrize("ending", ["jpg", "svg"])
def test_a_picture_is_embedded_once(build, ending):
    data = saved(halves(1600, 1600), "jpeg") if ending == "jpg" else SVG % SHADED
    rows = "".join(f"Card {n},{'words ' * n},p.{ending},./p.{ending}\n" for n in range(0, 40, 2))
    pdf = build(c_csv=f"title,text,image,back\n{rows}", **{f"p_{ending}": data}).pdf.read_bytes()
    assert pdf.count(b"/Subtype /Image" if ending == "jpg" else b"/ShadingType") == 1


def claiming(width, height):
    png = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def data_address(data):
    return f'<image width="2" height="1" href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"p_png": claiming(9000, 9000)}, "pixels in a picture"),
        ({"p_png": claiming(90000, 90000)}, "pixels in a picture"),
        ({"p_svg": SVG % data_address(claiming(9000, 9000))}, "pixels in a picture"),
        ({"p_png": b"not a picture"}, "not a PNG or JPEG"),
        ({"p_jpg": saved(halves(), "jpeg")[:2000]}, "damaged"),
        ({"p_svg": "<svg><g></svg>"}, "damaged"),
        ({"p_svg": '<!DOCTYPE svg [<!ENTITY a "aaaa">]>' + SVG % "&a;"}, "entities"),
        ({"p_svg": SVG % '<image href="https://example.invalid/a.png"/>'}, "downloads nothing"),
        ({"p_svg": SVG % '<use href="other.svg#a"/>'}, "another file"),
        ({"p_svg": SVG % data_address((SVG % HALVES).encode())}, "not a PNG or JPEG"),
        ({"p_svg": SVG % f'<rect id="g0"/>{DOUBLING}'}, "elements in an SVG"),
        ({"p_svg": SVG % ("<g>" * 5000 + "</g>" * 5000)}, "nesting"),
        ({"p_svg": SVG % "<text>𒀱</text>"}, "U+12031"),
    ],
    ids=range(13),
)
def test_a_bad_picture_is_refused(show, files, message):
    outcome = show(**files)
    assert outcome.status == 2 and message in outcome.err


@pytest.mark.parametrize(
    "element",
    ['<image href="%s"/>', '<filter id="f"><feImage xlink:href="%s"/></filter><g filter="url(#f)"/>', ""],
)
def test_a_file_outside_the_folder_needs_allowing(boardpress, tmp_path, element):
    (tmp_path / "outside.png").write_bytes(saved(halves()))
    write("game/p.svg", SVG % (element and element % "../outside.png"))
    write("game/c.csv", f"title,image\nA,{'p.svg' if element else '../outside.png'}")
    refused = boardpress("build", "game/c.csv")
    assert refused.status == 2 and "outside this definition's folder" in refused.err
    assert boardpress("build", "game/c.csv", "--allow", tmp_path).status == 0


SMALL = [saved(halves(8, 8)), saved(halves(8, 8), "jpeg"), saved(halves(8, 8).convert("CMYK"), "jpeg")]


@given(st.sampled_from(SMALL), st.integers(0, 700), st.binary(max_size=3))
def test_a_damaged_picture_is_read_or_refused(data, at, junk):
    at %= len(data)
    with suppress(InputError):
        assert read_raster(data[:at] + junk + data[at + 1 :], Position("p")).width > 0
