import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.analysis.intervals import Estimate
from generator.core.geometry import Box
from generator.draw.axes import Axes, CurveStyle, Scale
from tests.draw.reading import drawn, place
from tests.support import drawn_paths, page_texts

PLOT = Box(10, 10, 80, 40)


def test_ticks_are_round():
    assert Scale(0, 0.27).rounded().ticks() == [0, 0.1, 0.2, 0.3]
    assert Scale(-3.5, 128).ticks(8) == [0, 20, 40, 60, 80, 100, 120]


@given(st.floats(-1e6, 1e6), st.floats(1e-3, 1e6), st.integers(3, 10))
def test_any_scale_has_a_few_ticks_within_it_and_rounds_outwards(low, span, most):
    scale, slack = Scale(low, low + span), span * 1e-5
    assert 1 <= len(scale.ticks(most)) <= most + 1
    assert all(scale.low - slack <= tick <= scale.high + slack for tick in scale.ticks(most))
    assert scale.rounded(most).low <= scale.low + slack and scale.rounded(most).high >= scale.high - slack


@pytest.mark.parametrize(("lang", "left"), [("en", 30), ("ar", 50)])
def test_a_bar_stands_at_its_value_and_is_mirrored_in_arabic(lang, left):
    def chart(canvas):
        axes = Axes(canvas, PLOT, Scale(0, 4), Scale(0, 20))
        axes.grid()
        axes.bar(1, 2, 15, canvas.context.paint("#ff00ff"))

    pdf = drawn(chart, lang=lang)
    (bar,) = (box for box, fill, _ in drawn_paths(pdf) if fill == "#ff00ff")
    assert tuple(bar) == pytest.approx((left + 0.3, 20, 19.4, 30), abs=0.05)
    assert place(pdf, "15").y == pytest.approx(bar.y, abs=1)
    assert (place(pdf, "15").x > 90) == (lang == "ar")


def test_figures_that_would_touch_are_left_out_but_never_zero():
    pdf = drawn(lambda canvas: Axes(canvas, PLOT, Scale(-5000, 5000)).figures(range(-5000, 5001, 250)))
    figures = page_texts(pdf)[0].split()
    assert "0" in figures and 5 <= len(figures) <= 11


def test_an_interval_spans_its_error():
    pdf = drawn(lambda canvas: Axes(canvas, PLOT, Scale(-1, 1)).interval(Estimate(0.5, 0.25, 0.75)))
    (whisker, *_), (dot, *_) = drawn_paths(pdf)
    assert whisker.width == pytest.approx(20, abs=1) and dot.centre == pytest.approx((70, 30), abs=0.1)


def test_curves_of_one_colour_still_differ():
    def curve(number):
        points = [(0, 0), (1, 1)]
        return drawn(
            lambda canvas: Axes(canvas, PLOT, Scale()).curve(CurveStyle(number, "ink"), points, points)
        )

    assert len({curve(number) for number in range(12)}) == 12
