import pytest

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.draw.canvas import Canvas
from generator.draw.context import Context, Defaults
from generator.scene.shapes import rectangle
from generator.spec.theme import bundled_theme
from tests.draw.reading import drawn, place, plain_context
from tests.support import drawn_paths


def corner(canvas):
    canvas.shape(rectangle(Box(5, 10, 20, 8)), canvas.context.paint("red"))
    canvas.label("17", canvas.context.style(4), (5, 30), "left")


def test_a_canvas_is_mirrored_in_arabic_and_its_figures_still_read_left_to_right():
    english, arabic = drawn(corner), drawn(corner, lang="ar")
    assert drawn_paths(english)[0][0] == pytest.approx((5, 10, 20, 8), abs=0.05)
    assert drawn_paths(arabic)[0][0] == pytest.approx((75, 10, 20, 8), abs=0.05)
    assert place(english, "1").x < 6 and 88 < place(arabic, "1").x < place(arabic, "7").x < 95


def test_a_map_keeps_its_left_and_right_in_arabic():
    def map_on(page):
        canvas = Canvas(page.context, 100, 60, mirrors=False)
        corner(canvas)
        page.put(canvas.scene(), 0, 0)

    assert place(drawn(map_on, lang="ar"), "1").x < 6


def test_a_games_defaults_reach_its_type_lines_and_fitting():
    defaults = Defaults(leading=2, heading_leading=1.5, line=0.7, cap="round", shrink=1)
    context = Context(bundled_theme("themes/plain.yaml"), PrintOptions(), defaults=defaults)
    body, heading = context.style(4), context.style("title", font="heading")
    assert (body.leading, body.bold, heading.leading, heading.bold) == (2, False, 1.5, True)
    assert (context.paint(None, "ink").width, context.paint(None, "ink").cap) == (0.7, "round")
    canvas = Canvas(context, 40, 7)
    canvas.fit("Word", body, canvas.box, shrink=0.5)
    assert canvas.scene().nodes
    with pytest.raises(InputError, match="does not fit"):
        canvas.fit("Word", body, canvas.box)


def test_saving_ink_changes_the_palette():
    assert plain_context().colour("tint") != plain_context(ink="saver").colour("tint") == "#ffffff"


def test_a_mistyped_size_is_named():
    with pytest.raises(InputError, match="no type size `titel`\n  Did you mean `title`"):
        plain_context().style("titel")
