"""Repeated icons, outlines and turns, measured on the page."""

import math
from io import BytesIO

import pytest
import resvg_py
from PIL import Image, ImageChops

import generator
from generator.core.geometry import Box
from generator.kinds.registry import kind_named
from generator.pieces.templates.repeats import Repeat
from tests.support import drawn_paths, page_texts, raster, write

RED = "'#ff0000'"


@pytest.fixture
def card(build):
    """Builds one card from parts. Those with names of one letter are on its front."""

    def call(*options, row="title: A", lang="en", **parts):
        listed = "".join(f"\n  {name}: {{{part}}}" for name, part in parts.items())
        write(
            "t.yaml", f"kind: template\nfront: {[name for name in parts if len(name) == 1]}\nparts:{listed}"
        )
        return build(*options, d_yaml=f"kind: deck\nlang: {lang}\ntemplate: t.yaml\ncards:\n- {{{row}}}")

    return call


def red(image):
    r, g, _ = image.convert("RGB").split()
    return ImageChops.subtract(r, g).point(lambda value: 255 * (value > 128))


def red_size(pdf):
    """In mm, of all that is red."""
    left, top, right, bottom = red(raster(pdf, dpi=127)).getbbox()
    return (right - left) / 5, (bottom - top) / 5


@pytest.mark.parametrize(
    ("times", "room", "rows", "size"),
    [(3, (40, 20), [3], 6), (5, (28, 20), [3, 2], 6), (5, (17, 6), [5], 3), (7, (20, 20), [3, 2, 2], 6)],
)
def test_repeated_icons_wrap_evenly_and_then_shrink(times, room, rows, size):
    boxes = Repeat(times, 1, 6, 2, 1).boxes(Box(0, 0, *room), 0.5, 0.5)
    tops = [box.y for box in boxes]
    assert [tops.count(top) for top in sorted(set(tops))] == rows
    assert all(box.height == pytest.approx(size) and Box(0, 0, *room).contains(box) for box in boxes)


@pytest.mark.parametrize(
    "part",
    ["icon: coin, repeat: $n", "text: 'Pay {coin*$n}'", "text: '{$good*$n}'", "text: $text"],
)
def test_three_coins_print_for_a_three(card, part):
    def paths(n):
        cells = {"$n": f"n: {n}", "$good": "good: Coin", "$text": f"text: 'Pay {{coin*{n}}}'"}
        outcome = card(a=part, row=", ".join(cell for name, cell in cells.items() if name in part))
        assert (outcome.status, outcome.err) == (0, "")
        return len(drawn_paths(outcome.pdf))

    none = paths(0)
    assert paths(3) - none == 3 * (paths(1) - none) > 0


def test_repeated_icons_take_the_room_that_they_need(card):
    part = f"icon: coin, repeat: $n, size: 5mm, gap: 1, width: auto, height: auto, fill: {RED}"
    assert red_size(card(a=part, row="n: 3").pdf) == pytest.approx((17, 5), abs=0.4)
    assert red_size(card(a=part + ", max_width: 29", row="n: 9").pdf) == pytest.approx((29, 11), abs=0.4)


@pytest.mark.parametrize(
    ("part", "cell", "cause"),
    [
        ("icon: coin, repeat: $n", "X", "cannot be repeated `X` times"),
        ("text: '{coin*$n}'", "2.5", "cannot be repeated `2.5` times"),
        ("icon: coin, repeat: $n", "101", "repeats of one icon"),
        ("icon: coin, repeat: $n, width: 11, height: 4, min_size: 3mm", "9", "there is room for 3 at 3.0 mm"),
    ],
)
def test_a_number_that_cannot_be_shown_is_named(card, part, cell, cause):
    outcome = card(a=part, b="text: $title", row=f"title: Oak, n: {cell}")
    assert outcome.status == 2 and outcome.err.startswith("d.yaml:5: card `Oak`: field `n`: ")
    assert cause in outcome.err


def test_a_translator_gets_a_repeat_as_one_placeholder(card):
    outcome = card("--lang", "qps", a="text: 'Pay {coin*$n} or {gem*2}'", row="n: 2")
    assert outcome.status == 0 and not {"*", "{"} & set(page_texts(outcome.pdf)[0])
    strings = kind_named("deck").strings(generator.load("d.yaml")[0].content)
    assert "Pay {n-coin} or {gem}{gem}" in {text for text, _ in strings}


def test_an_outline_lies_beneath_its_text_in_every_format(card):
    def blue(pdf):
        return dict(map(reversed, raster(pdf).getcolors(99999)))[0, 0, 255]

    text = "text: $title, size: 60pt, bold: true, colour: '#0000ff'"
    bare = blue(card(a=text, row="title: HOP").pdf)
    outlined = {"a": f"{text}, outline: {RED}, outline_width: 1", "row": "title: HOP"}
    pdf = card(**outlined).pdf
    assert blue(pdf) == bare and page_texts(pdf)[0].count("HOP") == 1
    assert red_size(pdf)[1] == pytest.approx(60 / 72 * 25.4 * 0.73 + 2, abs=0.5)
    card("--format", "svg", **outlined)
    (svg,) = pdf.parent.rglob("*.svg")
    page = raster(pdf, dpi=200)
    drawn = Image.open(BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg.read_text(), dpi=200))))
    assert red(drawn).getbbox() == pytest.approx(red(page).getbbox(), abs=2)
    assert red(drawn).histogram()[255] == pytest.approx(red(page).histogram()[255], rel=0.05)


def test_the_page_check_knows_outlines_and_turns(card):
    assert card("--strict", a="text: $title, colour: white").status != 0
    assert card("--strict", a="text: $title, colour: white, outline: black").status == 0
    ribbon = (
        "text: $title, at: top-end, x: -12, y: 7, width: 44, height: 6, turn: 45, fill: black, colour: white"
    )
    assert card("--strict", a=ribbon + ", align: centre").status == 0
    assert card("--strict", a=ribbon).status != 0
    bar = "width: 60, height: 8, fill: black, at: top, y: 30"
    assert card("--strict", a="text: $title, align: centre", b=bar).status == 0
    assert card("--strict", a="text: $title, align: centre", b=bar + ", turn: 90").status != 0


@pytest.mark.parametrize(
    "content",
    [f"fill: {RED}", "image: red.png", "row: [inner]", f"text: A, fill: {RED}", f"icon: coin, fill: {RED}"],
)
def test_any_part_turns_by_any_angle(card, content):
    Image.new("RGB", (400, 100), "red").save("red.png")
    inner = {"inner": f"fill: {RED}"} if "inner" in content else {}
    outcome = card(a=f"{content}, width: 40, height: 10, turn: 30", row="count: 1", **inner)
    cos, sin = math.cos(math.radians(30)), 0.5
    assert red_size(outcome.pdf) == pytest.approx((40 * cos + 10 * sin, 40 * sin + 10 * cos), abs=0.6)


@pytest.mark.parametrize(("lang", "falls"), [("en", True), ("ar", False)])
def test_a_turn_is_clockwise_and_mirrors_with_the_card(card, lang, falls):
    mask = red(raster(card(a=f"fill: {RED}, width: 40, height: 2, turn: 30", row="count: 1", lang=lang).pdf))
    bar = mask.crop(mask.getbbox())
    assert bool(bar.crop((0, 0, 20, 20)).getbbox()) == falls


def test_a_turned_part_is_cut_by_its_upright_holder(card):
    holder = "stack: [inner], width: 30, height: 20, radius: 1"
    outcome = card(a=holder, inner=f"fill: {RED}, width: 70, height: 70, turn: 45", row="count: 1")
    assert red_size(outcome.pdf) == pytest.approx((30, 20), abs=0.4)


def test_an_icon_from_a_file_is_repeated_and_outlined_past_its_box(card):
    write(
        "tile.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 7"><path d="M0 0h7v7H0z"/></svg>'
    )
    part = f"icon: tile.svg, repeat: 3, size: 5mm, gap: 1, align: centre, outline: {RED}, outline_width: 1"
    assert red_size(card(a=part, row="count: 1").pdf) == pytest.approx((19, 7), abs=0.4)
    outcome = card(a="text: $text", row="text: 'Pay {tile.svg*2} or {2*3}'")
    assert outcome.err == "" and page_texts(outcome.pdf)[0].startswith("Pay or {2*3}")
