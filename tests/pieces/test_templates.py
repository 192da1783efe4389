from contextlib import suppress
from pathlib import Path
from textwrap import dedent, indent

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.core.options import PrintOptions
from generator.draw.context import Context
from generator.pieces.templates.loading import load_template
from generator.pieces.templates.painter import Painter
from generator.spec.theme import bundled_theme
from generator.spec.yaml_reader import parse_yaml
from tests.support import drawn_paths, page_texts

RED, GREEN, BLUE, CARD = "#ff0000", "#00ff00", "#0000ff", "#eeeeee"
COLOURS = f"colours: {{r: '{RED}', g: '{GREEN}', b: '{BLUE}'}}"
CONTEXT = Context(bundled_theme("themes/plain.yaml"), PrintOptions())


@pytest.fixture
def draw(build):
    """One card, 60 by 80 mm, with the part `a` on it. The outcome has each coloured box, from its corner."""

    def call(parts, row="{count: 1}", head=COLOURS):
        parts = indent(dedent(parts).strip("\n") + f"\ncard: {{fill: '{CARD}'}}", "  ")
        outcome = build(
            d_yaml=f"kind: deck\nsize: 60 x 80\ntemplate: t.yaml\ncards: [{row}]",
            t_yaml=f"kind: template\n{head}\nfront: [card, a]\nparts:\n{parts}",
        )
        if outcome.status == 0:
            boxes = {fill: box for box, fill, _ in drawn_paths(outcome.pdf) if fill}
            x, y = boxes[CARD][:2]
            outcome.boxes = {
                fill: tuple(round(n, 1) for n in box.moved(-x, -y)) for fill, box in boxes.items()
            }
            outcome.text = page_texts(outcome.pdf)[0]
        return outcome

    return call


def test_a_column_shares_what_fixed_parts_leave(draw):
    boxes = draw("""
        a: {column: [x, y, z], padding: [4, 5], gap: 1}
        x: {fill: r, height: 10}
        y: {fill: g, share: 2}
        z: {fill: b, width: 50%}
    """).boxes
    assert [boxes[RED], boxes[GREEN], boxes[BLUE]] == [(5, 4, 50, 10), (5, 15, 50, 40), (17.5, 56, 25, 20)]


def test_shares_keep_within_their_least_and_most(draw):
    boxes = draw("""
        a: {row: [x, y, z]}
        x: {fill: r, max_width: 5}
        y: {fill: g, min_width: 40}
        z: {fill: b}
    """).boxes
    assert [boxes[colour][2] for colour in (RED, GREEN, BLUE)] == [5, 40, 15]


def test_a_stack_places_by_corner(draw):
    boxes = draw("""
        a: {stack: [x, y], margin: 2}
        x: {fill: r, width: 10, height: 1cm, at: bottom-end, x: 3, y: 4}
        y: {fill: g, x: 8, y: 18}
    """).boxes
    assert [boxes[RED], boxes[GREEN]] == [(45, 64, 10, 10), (10, 20, 48, 58)]


FLOW = """
    a: {column: [x, y]}
    x: {fill: r, min_height: 20}
    y: {fill: g, text: $text, height: auto, size: 5mm, leading: 2}
"""


@pytest.mark.parametrize(
    ("text", "left"), [('""', 80), ("one", 70), (r'"one\ntwo\nthree"', 50), ("word " * 50, 20)]
)
def test_text_takes_the_room_it_needs_and_a_blank_gives_it_up(draw, text, left):
    assert draw(FLOW, f"{{count: 1, text: {text}}}").boxes[RED][3] == pytest.approx(
        left, abs=3 * (left == 20)
    )


def test_text_shrinks_only_to_its_stated_minimum(draw):
    parts = "a: {text: $text, height: 12, size: 12pt, min_size: %s}"
    row = "{text: " + "word " * 30 + "}"
    assert draw(parts % "6pt", row).text.count("word") == 30
    assert "mm too tall at 11 pt" in draw(parts % "11pt", row).err


@pytest.mark.parametrize(
    ("row", "colours"),
    [("{type: Fire}", {RED}), ("{type: ice, rare: x}", {BLUE, GREEN}), ("{type: fire, rare: x}", {RED})],
)
def test_parts_are_shown_and_coloured_by_a_column(draw, row, colours):
    parts = """
        a: {row: [x, y]}
        x: {fill: {by: type, cases: {fire: r, ice: b}}}
        y: {fill: g, if: rare, unless: {type: [fire, earth]}}
    """
    assert set(draw(parts, row).boxes) & {RED, GREEN, BLUE} == colours


def test_a_value_with_no_case_is_an_error(draw):
    outcome = draw("a: {fill: {by: type, cases: {fire: r}}}", "{type: fier}")
    assert "d.yaml:4" in outcome.err and "Did you mean `fire`" in outcome.err


def test_tints_shades_and_contrast(draw):
    parts = "a: {row: [x, y, z]}\nx: {fill: r 50%}\ny: {fill: g 150%}\nz: {fill: on b}"
    assert {"#ff8080", "#008000", "#ffffff"} <= set(draw(parts).boxes)


def test_markup_columns_and_their_escapes(draw):
    outcome = draw(
        r"""a: {text: '$$5 ${Card Name}s: $text'}""", r"{card name: Oak, text: '**b** *i* \*x\* \{kelp}'}"
    )
    assert "$5 Oaks: b i *x* {kelp}" in outcome.text


def test_extends_changes_one_key_and_hides_one_part(build):
    outcome = build(
        d_yaml="{kind: deck, template: t.yaml, cards: [{title: Oak, cost: 77}]}",
        t_yaml=f"kind: template\nextends: classic\nparts:\n  body: {{fill: '{RED}'}}\n  cost: {{hide: true}}",
    )
    assert RED in {fill for _, fill, _ in drawn_paths(outcome.pdf)}
    words = page_texts(outcome.pdf)[0].split()
    assert "Oak" in words and "77" not in words


def test_a_theme_recolours_a_deck_and_adds_an_icon(build):
    outcome = build(
        d_yaml="{kind: deck, theme: look.yaml, cards: [{title: Oak, text: 'An {acorn} and {kelp}'}]}",
        look_yaml="{kind: theme, extends: plain, palette: {primary: '#646464'}, icons: [basic, mine.yaml]}",
        mine_yaml=f"{{kind: icons, icons: {{acorn: [{{circle: [12, 12, 9], fill: '{RED}'}}]}}}}",
    )
    assert {"#414141", RED} <= {fill for _, fill, _ in drawn_paths(outcome.pdf)}


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ("a: {hieght: 3}", "t.yaml:5: unknown key `hieght`\n  Did you mean `height`"),
        ("a: {row: [tile]}\ntitle: {}", "t.yaml:5: there is no part `tile`\n  Did you mean `title`"),
        ("a: {}\nspare: {}", "t.yaml:6: the part `spare` is never used"),
        ("a: {row: [x]}\nx: {row: [a]}", "a → x → a"),
        ("a: {text: x, icon: star}", "not both"),
        ("a: {fill: gren}", "t.yaml:5: `gren` is not a colour"),
        ("a:\n  fill: #ff0000", "Put it in quotes"),
        ("a: {icon: stra}", "Did you mean `star`"),
        ("a: {width: 12 furlongs}", "not a length"),
        ("a: {row: [x, x]}\nx: {width: 35}", "`a` is 10.0 mm too wide"),
        ("a: {text: Lost, x: 55, width: 20}", "15.0 mm past the edge"),
        ("a: {text: x, font: Comic Sans}", "Comic Sans"),
        (
            "a: {row: [p0, p0]}\n"
            + "".join(f"p{n}: {{row: [p{n + 1}, p{n + 1}]}}\n" for n in range(30))
            + "p30: {}",
            "limit",
        ),
    ],
    ids=range(13),
)
def test_a_slip_in_a_template_is_named(draw, parts, message):
    outcome = draw(parts)
    assert outcome.status == 2 and message in outcome.err


def test_a_colour_made_from_itself_is_refused(draw):
    assert "made from itself" in draw("a: {fill: x}", head="colours: {x: y 50%, y: x}").err


LENGTHS = st.sampled_from(["0", "3", "30", "200", "auto", "50%", "gap", "x", "-2", ["1", "2"]])
WORDS = st.sampled_from(
    ["$title", "$none or red", "on $title", "star", "any", "", "$", "red 300%", {"by": "title"}]
)
KEYS = dict.fromkeys(
    ("width", "height", "min_width", "max_height", "padding", "margin", "gap", "radius", "x"), LENGTHS
)
KEYS |= dict.fromkeys(("size", "line", "dash"), LENGTHS) | dict.fromkeys(
    ("fill", "stroke", "if", "colour"), WORDS
)
KEYS |= {"shape": st.sampled_from(["circle", "piece", "banner", "shield"]), "turn": st.just("90")}
STYLES = st.lists(
    st.sampled_from(list(KEYS)).flatmap(lambda key: st.tuples(st.just(key), KEYS[key])), max_size=3
)
LEAVES = st.tuples(st.sampled_from(["text", "icon", "scenery", "image", "fill"]), WORDS) | st.just(
    ("pattern", "rays")
)


@given(
    st.sampled_from(["row", "column", "stack"]),
    STYLES,
    LEAVES,
    STYLES,
    st.sampled_from(["rectangle", "hexagon"]),
)
def test_any_template_is_drawn_or_refused(flow, outer, leaf, inner, cut):
    parts = {"a": dict([(flow, ["b", "b"]), *outer]), "b": dict([leaf, *inner])}
    text = yaml.safe_dump({"kind": "template", "front": ["a"], "parts": parts})
    with suppress(InputError):
        template = load_template(parse_yaml(text, Path("t.yaml")))
        row = {} if template.columns["front"].pictured else {"title": "star"}
        assert Painter(template, (40, 50), CONTEXT, cut=cut, bleed=2).front(row).width == 40


@pytest.mark.parametrize(
    ("icon", "start"),
    [
        ("$sign", "d.yaml:4: card `stra`: field `sign`: there is no icon"),
        ("stra", "t.yaml:5: there is no icon"),
    ],
)
def test_a_fault_is_placed_in_the_row_or_the_template_that_has_it(draw, icon, start):
    assert draw(f"a: {{icon: {icon}, if: sign}}", "{sign: stra}").err.startswith(start)


def test_a_text_that_does_not_fit_names_all_its_fields(draw):
    outcome = draw("a: {text: $x $y, height: 4}", "{x: one, y: " + "word " * 40 + "}")
    assert "field `x` and `y`: " in outcome.err
