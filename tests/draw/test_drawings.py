"""SVG drawings of our own, compared with what resvg makes of the same file."""

import base64
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
import resvg_py
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from generator.backends.write import page_png, page_svg
from generator.core.access import Access
from generator.core.bundled import FONTS
from generator.core.errors import InputError, collected_warnings
from generator.core.geometry import Box
from generator.draw.drawings.scenes import Drawings, drawing_scene
from generator.scene.nodes import Group, Picture, Scene, Shape, Stamp
from generator.scene.shapes import shift
from generator.spec.images.svg import self_contained
from tests.support import raster
from tests.text.pages import pdf_of

SIDE, DPI, PIXELS = 10, 508, 200  # one size, three ways
STOPS = '<stop stop-color="red"/><stop offset=".4" stop-color="#0c0"/><stop offset="90%" stop-color="blue"/>'
SQUARE = '<rect x="2" y="2" width="16" height="16" fill="teal" %s/>'
SHADED = '<path d="M2 4C9-4 22 9 17 17H4z" fill="url(#g)" %s/>'
STAR = "M10 1 4 19 19 7H1l15 12z"
BLURRED = '<filter id="f"><feGaussianBlur stdDeviation=".5"/></filter><circle cx="7" cy="7" r="3" '
BLURRED += 'filter="url(#f)"/>'


def photo():
    Image.linear_gradient("L").resize((160, 80)).save(file := BytesIO(), "png")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


VECTORS = {
    "curves": '<path d="m1 9q3-12 6 0t6 0c2-9 5-9 6 0s-5 9-9 9h-6v-3zl3-8h-3"/>',
    "arcs": '<path d="M3 9a3 5 30 108 0A1 1 0 0 1 19 9a4 4 0 01-4 8a0 0 0 0 0-9 1"/>',
    "foreign": SQUARE % "" + '<e:rect xmlns:e="editor" width="9" height="9"/>',
    "broken-path": '<path d="M1 1H19V9L1 19 7"/>',
    "shapes": '<rect width="9" height="7" rx="9" ry="2"/><circle cx="75%" cy="5" r="1mm"/>'
    '<ellipse cx="5" cy="15" rx="4" ry="2"/><polygon points="11,11 19,11 15,19"/>',
    "even-odd": f'<path d="{STAR}" fill-rule="evenodd" fill="hsl(200, 80%, 40%)"/>',
    "transforms": '<g transform="rotate(20 10 10),skewX(15) scale(.6 .3)">'
    + SQUARE % 'transform="translate(3 20)" stroke="red" stroke-width="4"'
    + "</g>",
    "miters": '<g fill="none" stroke="#000" stroke-width="2"><path d="M1 2l9 2-9 2"/>'
    '<path d="M1 12l9 2-9 2" stroke-miterlimit="9"/></g>',
    "dashes": '<circle cx="10" cy="10" r="7" fill="none" stroke="navy" stroke-width="3"'
    ' stroke-dasharray="7 2 3" stroke-dashoffset="-2"/>',
    "dots": '<path d="M2 9H19" stroke="red" stroke-width="3" stroke-dasharray="0 4" stroke-linecap="round"/>',
    "clear-stroke": SQUARE % 'stroke="rgba(255,0,0,.5)" stroke-width="4" fill-opacity=".8"',
    "stroke-first": SQUARE % 'stroke="red" stroke-width="4" paint-order="stroke"',
    "group-opacity": f'<g opacity=".5">{SQUARE % ""}<path d="{STAR}" fill="red" opacity=".9" '
    'stroke="#000"/></g>',
    "symbol": '<symbol id="s" viewBox="0 0 2 4" preserveAspectRatio="xMaxYMin slice"><circle cx="1" '
    'cy="1" r="1.1"/>'
    '</symbol><use href="#s" x="2" y="3" width="9" height="6" fill="currentColor" color="peru"/>',
    "hidden": f'<g display="none"><path id="p" d="{STAR}"/></g><use href="#p" fill="red"/>'
    '<g visibility="hidden">'
    f'{SQUARE % ""}<circle r="8" visibility="visible"/></g>',
    "sheet": "<style>/* a */ g > .a, #b {fill: red} path {fill: blue; stroke: tan !important}"
    ".c [x] {fill: lime}"
    f'</style><g class="c"><rect x="9" width="9" height="9"/><path class="z a" d="{STAR}" '
    'style="stroke:#000"/></g>',
    "clip": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".3" cy=".5" r=".5"/></clipPath>'
    + SQUARE % 'clip-path="url(#c)"',
    "clip-by-use": f'<defs><path id="a" d="{STAR}"/><use id="b" href="#a"/></defs>'
    '<clipPath id="c"><use href="#b"/></clipPath>' + SQUARE % 'clip-path="url(#c)"',
    "clip-union": f'<clipPath id="c"><path d="{STAR}" clip-rule="evenodd"/><path d="M0 0V9H9V0"/></clipPath>'
    + SQUARE % 'clip-path="url(#c)"',
    "mask": f'<mask id="m"><circle cx="9" cy="9" r="9" fill="#8f8"/><path d="{STAR}"/></mask>'
    + SQUARE % 'mask="url(#m)"',
    "linear": f'<linearGradient id="a">{STOPS}</linearGradient><linearGradient id="g" href="#a" y2="1"/>'
    + SHADED % "",
    "radial": f'<radialGradient id="g" fx=".3" gradientTransform="skewX(9)">{STOPS}</radialGradient>'
    + SHADED % "",
    "reflected": f'<linearGradient id="g" x1="8" x2="13" gradientUnits="userSpaceOnUse" '
    f'spreadMethod="reflect">{STOPS}'
    "</linearGradient>" + SHADED % 'opacity=".7"',
    "fading": '<linearGradient id="g"><stop stop-color="red" stop-opacity="0"/><stop offset="1"/>'
    "</linearGradient>" + SQUARE % "" + SHADED % "",
    "shaded-stroke": f'<linearGradient id="g">{STOPS}</linearGradient>'
    + SQUARE % 'stroke="url(#g)" stroke-width="3" transform="scale(1 .7)"',
}
# Each lies between two shapes, which must stay vectors.
BITMAPS = {
    "filter": f'<g fill="red" transform="translate(3 4)" opacity=".8">{BLURRED}</g>',
    "pattern": '<g fill="red"><pattern id="p" width=".5" height=".5"><rect width="4" height="4"/>'
    "</pattern></g>" + SHADED.replace("#g", "#p") % "",
    "marker": '<marker id="m"><path d="M0 0H3V3"/></marker><path d="M3 3H9" stroke="red" '
    'marker-end="url(#m)"/>',
    "text": '<g style="font: 9px Noto Sans" fill="navy"><text x="1" y="50%">Orc</text></g>',
    "photo": f'<image x="3" y="1" width="12" height="12" href="{photo()}" '
    'preserveAspectRatio="xMinYMin slice"/>',
}


def svg(body, root='viewBox="0 0 20 20"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def read(text):
    return self_contained(text.encode(), Path("a.svg"), Access(()))


def scene_of(text, colour="#000000"):
    return drawing_scene(read(text), colour, SIDE)


def leaves(nodes):
    for node in nodes:
        if isinstance(node, Group | Stamp):
            yield from leaves(node.nodes if isinstance(node, Group) else node.scene.nodes)
        else:
            yield node


def by_resvg(text, dpi=96):
    fonts = [str(path) for path in FONTS.glob("*/NotoSans-*")] if "<text" in text else []
    size = {"width": PIXELS, "height": PIXELS, "dpi": dpi, "background": "white"}
    return Image.open(BytesIO(resvg_py.svg_to_bytes(text, skip_system_fonts=True, font_files=fonts, **size)))


def assert_alike(ours, theirs, patch=10):
    """Patch by patch, since each program smooths edges in its own way."""
    assert ours.size == theirs.size
    difference = ImageChops.difference(*(image.convert("RGB").reduce(patch) for image in (ours, theirs)))
    assert max(most for _, most in difference.getextrema()) < 32


def assert_as_resvg(text):
    scene = scene_of(text)
    assert_alike(Image.open(BytesIO(page_png(scene, DPI))), by_resvg(text))
    assert_alike(by_resvg(page_svg(scene).decode(), DPI), by_resvg(text))
    return [type(node) for node in leaves(scene.nodes)]


@pytest.mark.parametrize("name", VECTORS)
def test_it_is_drawn_as_vectors(name):
    assert set(assert_as_resvg(svg(VECTORS[name]))) == {Shape}


@pytest.mark.parametrize("name", BITMAPS)
def test_only_what_needs_a_bitmap_gets_one(name):
    body = f'<rect width="9" height="20" fill="gold"/>{BITMAPS[name]}<rect y="8" width="20" height="1"/>'
    assert assert_as_resvg(svg(body)) == [Shape, Picture, Shape]


@pytest.mark.parametrize(
    "body",
    [
        SQUARE % "" + f'<path d="{STAR}" fill="gold" style="mix-blend-mode:multiply"/>',
        (BLURRED + '<rect width="3" height="3"/>') * 13,
    ],
    ids=["blend-mode", "many-bitmaps"],
)
def test_some_drawings_are_one_bitmap(body):
    assert assert_as_resvg(svg(body)) == [Picture]


@pytest.mark.parametrize(
    "root",
    [
        'width="2in" height="72pt" viewBox="5 0 20 20" preserveAspectRatio="xMinYMax"',
        'width="1em" height="2em" viewBox="0 0 20 20" preserveAspectRatio="none"',
        'width="100%" viewBox="0,0,20,10"',
        'width="10" height="20"',
        "",
    ],
)
def test_its_size_is_read(root):
    assert set(assert_as_resvg(svg(f'<path d="{STAR}"/>', root))) == {Shape}


@pytest.mark.parametrize("ink", ["colour", "grey"])
def test_poppler_agrees(ink):
    stamps = [Stamp(scene_of(svg(body)), shift(SIDE * n, 0)) for n, body in enumerate(VECTORS.values())]
    strip = Scene(SIDE * len(stamps), SIDE, tuple(stamps))
    ours = Image.open(BytesIO(page_png(strip, DPI, ink)))
    # Larger patches, since Poppler does not smooth the edge of a clip.
    assert_alike(raster(pdf_of(strip, ink=ink), dpi=DPI).crop((0, 0, *ours.size)), ours, patch=20)


@pytest.mark.parametrize("effect", ["", 'filter="blur(0.1px)"'], ids=["vectors", "bitmap"])
@pytest.mark.parametrize(
    ("sheet", "attributes"),
    [
        ("", 'style="fill:#F80;fill:color(display-p3 1 .5333 0)"'),
        ("", 'fill="#f80" style="fill:oklch(.7 .2 60)"'),
        ("", 'fill="#ff8800 icc-color(press, 0, .5, 1, 0)"'),
        ("", 'fill="rgb(255 136 0 / 100%)"'),
        ("", 'fill="var(--none, rgb(255, 136, 0))"'),
        ("", 'fill="currentColor"'),
        (":root{--a:var(--b);--b:#f80} rect{fill:var(--a)}", ""),
        ("@media print{rect{fill:#f80}} @media (prefers-color-scheme:dark){rect{fill:red}}", ""),
        ("@import 'a.css'; rect{fill:#f80} rect:hover{fill:red} @font-face{src:url(a)}", ""),
    ],
)
def test_orange_prints_orange(sheet, attributes, effect):
    scene = scene_of(
        svg(f'<style>{sheet}</style><rect width="20" height="20" {attributes} {effect}/>'), "#ff8800"
    )
    assert Image.open(BytesIO(page_png(scene, 25.4))).getpixel((5, 5)) == pytest.approx((255, 136, 0), abs=2)


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('<rect style="fill:oklch(.7 .2 60)"/>', "oklch"),
        ('<rect style="--a:var(--a) var(--a);fill:var(--a)"/>', "var(--a)"),
        ('<rect fill="url(other.svg#g)"/>', "other.svg"),
        ("<style>rect:not(.a){fill:red}</style>", ":not"),
    ],
)
def test_a_style_that_is_not_understood_is_warned_of(body, named):
    with collected_warnings() as heard:
        read(svg(body))
    assert len(heard) == 1 and named in str(heard[0])


@pytest.mark.parametrize(
    "hiding", ['g style="display:none"', 'g class="off"', 'g visibility="hidden"', "defs"]
)
def test_a_hidden_layers_stale_link_is_passed_over(hiding):
    layer = f'<{hiding}><image id="i" width="9" height="9" href="gone.png"/></{hiding.split()[0]}>'
    body = f"<style>.off{{display:none}}</style>{layer}{BLURRED}"
    assert "href" not in read(svg(body)).by_id["#i"].attrib
    with pytest.raises(InputError, match=r"gone\.png"):
        read(svg(body + '<use href="#i"/>'))


def test_illustrators_entities_are_read():
    prologue = '<!DOCTYPE svg [<!ENTITY ns_ai "adobe"><!ENTITY st0 "fill:red;">]>'
    scene = scene_of(prologue + svg(SQUARE % 'xmlns:i="&ns_ai;" style="&st0;"'))
    assert [shape.paint.fill for shape in leaves(scene.nodes)] == ["#ff0000"]
    with pytest.raises(InputError, match="entities"):
        read(prologue.replace("adobe", "&st0;&st0;") + svg(""))


def test_a_line_with_no_stroke_leaves_no_hairline():
    assert not list(leaves(scene_of(svg('<path d="M1 1 5 5 9 9zM3 1H9"/>')).nodes))


def test_only_a_drawing_with_a_bitmap_is_made_again_for_a_larger_place():
    for body, copies in ((SQUARE % "", 1), (SQUARE % 'filter="blur(0)"', 2)):
        drawings, drawing = Drawings(), read(svg(body, 'viewBox="0 0 200 9"'))
        scenes = {drawings.stamp(drawing, Box(0, 0, side, side), "contain").scene for side in (9, 60, 90, 30)}
        assert len(scenes) == copies


def test_masks_that_multiply_are_refused():
    mask = '<mask id="m{0}"><rect mask="url(#m{1})"/><rect mask="url(#m{1})"/></mask>'
    masks = "".join(mask.format(n, n + 1) for n in range(30))
    with pytest.raises(InputError, match="elements in an SVG"):
        scene_of(svg(masks + SQUARE % 'mask="url(#m0)"'))


@given(
    st.sampled_from(list(VECTORS.values())),
    st.integers(0, 99),
    st.sampled_from(["", "0", "-1", "1e999", "1e-30", "x"]),
)
def test_an_odd_value_is_drawn_or_refused(body, place, value):
    parts = body.split('"')
    parts[(2 * place + 1) % (len(parts) - 1)] = value
    with suppress(InputError), collected_warnings():
        assert not any(word in page_svg(scene_of(svg('"'.join(parts)))) for word in (b" nan", b" inf"))
