import random
from contextlib import suppress
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from generator.core.errors import InputError
from generator.scene.nodes import Scene
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter
from tests.support import inked_box, page_texts, raster
from tests.text.pages import block, pdf_of

SIGN = "\U00012031"


def font(width=500, family="Blocks", style="Regular", curved=False, weight=400, **os2):
    """Draws `A` and one cuneiform sign as a bar that is 700 tall, or as an arch that is 600 tall."""
    builder = FontBuilder(1000, isTTF=not curved)
    builder.setupGlyphOrder([".notdef", "space", "bar"])
    builder.setupCharacterMap({32: "space", ord("A"): "bar", ord("B"): "space", ord(SIGN): "bar"})
    blank, bar = (T2CharStringPen(1000, None) if curved else TTGlyphPen(None) for _ in range(2))
    bar.moveTo((0, 0))
    if curved:
        bar.curveTo((0, 800), (width, 800), (width, 0))
    else:
        for corner in ((0, 700), (width, 700), (width, 0)):
            bar.lineTo(corner)
    bar.closePath()
    blank, bar = (pen.getCharString() if curved else pen.glyph() for pen in (blank, bar))
    glyphs = {".notdef": blank, "space": blank, "bar": bar}
    builder.setupCFF(family, {}, glyphs, {}) if curved else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style})
    builder.setupOS2(usWeightClass=weight, **{"fsType": 0, **os2})
    builder.setupPost()
    return builder


def data_of(savable):
    file = BytesIO()
    savable.save(file)
    return file.getvalue()


@pytest.fixture
def printed(tmp_path):
    def print_with(data, text=SIGN, **style):
        path = tmp_path / "my font.ttf"
        path.write_bytes(data)
        node = Typesetter(fonts=[path]).label(text, TextStyle(size=20, **style), 10, 20)
        return pdf_of(Scene(60, 40, (node,)))

    return print_with


def test_a_missing_character_is_named_with_its_code_point():
    with pytest.raises(InputError, match=rf"(?s)`{SIGN}` \(U\+12031 CUNEIFORM SIGN .*in `Sky{SIGN}`.*--font"):
        block(f"Old Sky{SIGN} god")


@pytest.mark.parametrize("char", ["\0", "\x07", "\x1b", "\x7f", "\x9c", "\ud800"])
def test_a_control_character_is_an_error(char):
    with pytest.raises(InputError, match=rf"control character \(U\+{ord(char):04X}\)"):
        block(f"a{char}b")


def test_a_heap_of_accents_is_an_error():
    with pytest.raises(InputError, match="more than 30 accents"):
        block("a" + "\u0301\u0323" * 5000)


def test_an_unknown_family_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean `Vollkorn`"):
        block("a", family="Volkorn")


def test_a_users_font_supplies_what_ours_lack(printed):
    pdf = printed(data_of(font()), f"A{SIGN}")
    assert page_texts(pdf) == [f"A{SIGN}"]
    assert b"+NotoSans-Regular" in pdf


@pytest.mark.parametrize("family", ["Blocks", "blocks", "my font.ttf", "my font"])
def test_a_users_font_can_be_the_family(printed, family):
    assert inked_box(printed(data_of(font()), "A", family=family))[2:] == pytest.approx((10, 14), abs=0.3)


def test_a_letter_that_a_font_leaves_blank_comes_from_another(printed):
    assert inked_box(printed(data_of(font()), "B", family="Blocks")).height > 10


def test_the_curves_of_an_otf_font_are_kept(printed):
    pdf = printed(data_of(font(curved=True)))
    assert inked_box(pdf)[2:] == pytest.approx((10, 12), abs=0.3)
    area = sum(255 - grey for grey in raster(pdf, dpi=254).convert("L").tobytes()) / 255 / 100
    assert area == pytest.approx(0.6 * 10 * 16, rel=0.02)


def test_a_collection_gives_its_own_bold(printed):
    collection = TTCollection()
    collection.fonts = [font(800, style="Bold", weight=700).font, font(300).font]
    widths = [inked_box(printed(data_of(collection), bold=bold)).width for bold in (False, True)]
    assert widths == pytest.approx([6, 16], abs=0.3)


def test_a_variable_font_is_set_to_regular_or_bold(printed):
    builder = font(100, weight=100)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    widening = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
    builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
    widths = [inked_box(printed(data_of(builder), bold=bold)).width for bold in (False, True)]
    assert widths == pytest.approx([8, 14], abs=0.3)


def test_a_font_that_has_changed_is_read_again(printed):
    widths = [inked_box(printed(data_of(font(width)))).width for width in (300, 600)]
    assert widths == pytest.approx([6, 12], abs=0.3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a font"),
        (b"<html>Not found</html>", "not a font"),
        (b"wOF2" + bytes(60), "web font"),
        (data_of(font())[:400], "cut short"),
        (b"ttcf\0\1\0\0\xff\xff\xff\xff", "cut short"),
        (data_of(font()).replace(b"cmap", b"xxxx"), "damaged"),
        (data_of(font()).replace(b"glyf", b"CBDT"), "pictures, not outlines"),
        (data_of(font(fsType=2)), "forbids embedding"),
    ],
    ids=range(8),
)
def test_a_broken_font_is_a_clear_error(printed, data, cause):
    with pytest.raises(InputError, match=rf"my font\.ttf: .*{cause}"):
        printed(data)


def test_a_font_that_is_not_there(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        Typesetter(fonts=[tmp_path / "gone.ttf"])


@pytest.mark.parametrize("curved", [False, True])
def test_damaged_fonts_raise_only_our_errors(printed, curved):
    whole, rng, survivors = data_of(font(curved=curved)), random.Random(1), 0
    for _ in range(100):
        data = bytearray(whole)
        for _ in range(6):
            data[rng.randrange(len(data))] = rng.randrange(256)
        with suppress(InputError):
            survivors += printed(data, f"{SIGN} {SIGN}", bold=True).startswith(b"%PDF")
    assert 0 < survivors < 100
