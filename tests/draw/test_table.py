import pytest

from generator.core.geometry import Box
from generator.draw.table import Table, Text
from generator.scene.nodes import Paint, Scene, Shape
from generator.scene.shapes import rectangle
from tests.draw.reading import drawn, place, places, reported
from tests.support import drawn_paths, page_texts

MAGENTA = "#ff00ff"
SQUARE = Scene(1, 1, (Shape(rectangle(Box(0, 0, 1, 1)), Paint(MAGENTA)),))


def half_bar(canvas):
    canvas.shape(rectangle(canvas.box.columns((1, 1))[0]), Paint(MAGENTA))


def magenta(pdf):
    return [box for box, fill, _ in drawn_paths(pdf) if fill == MAGENTA]


def test_a_long_table_repeats_its_header_and_loses_no_row():
    pdf = reported([Table([["Name", "Price"], *([f"Row{n}", str(n)] for n in range(100))])])
    assert len(places(pdf, r"Row\d")) == 100
    assert [found.page for found in places(pdf, "Name")] == list(range(len(page_texts(pdf)))) != [0]


@pytest.mark.parametrize(("lang", "x"), [("en", 14), ("ar", 105)])
def test_columns_and_drawn_cells_are_mirrored_in_arabic(lang, x):
    table = Table([[half_bar, Text("7", bold=True)]], widths=(1, 1), header=False, row_height=12)
    pdf = reported([table], lang=lang)
    (bar,) = magenta(pdf)
    assert bar.height == pytest.approx(12, abs=0.05)
    assert bar.x == pytest.approx(x if lang == "en" else x + 45, abs=1.5)
    assert (place(pdf, "7").x > 105) == (lang == "en")


def test_a_table_fills_a_box_and_its_text_shrinks_to_fit():
    rows = [["Head", "Art"], ["Fine", SQUARE], ["Long " + "words " * 9, half_bar]]
    pdf = drawn(lambda canvas: Table(rows, (1, 1)).draw(canvas, Box(10, 10, 60, 24), 3.5))

    assert place(pdf, "Long").size < place(pdf, "Fine").size
    assert 10 < place(pdf, "Head").y < place(pdf, "Fine").y < place(pdf, "Long").y < 34
    assert page_texts(pdf)[0].count("words") == 9


def test_rows_are_as_tall_as_the_page_allows():
    def pitch(count):
        pdf = reported([Table([["Row"]] * count, header=False, row_height=(6, 15))])
        first, second, *_, last = places(pdf, "Row")
        assert last.page == 0
        return second.y - first.y

    assert pitch(5) == pytest.approx(15, abs=0.05)
    assert 6 <= pitch(35) < 7.2
