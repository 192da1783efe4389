import pytest

from generator.core.geometry import Box
from generator.core.units import PT
from generator.draw.blocks import Row
from generator.draw.figures import Drawing
from generator.draw.prose import Heading, Paragraph
from generator.draw.report import Badge, Chapter
from generator.scene.shapes import rectangle
from tests.draw.reading import bookmarks, place, places, reported
from tests.support import drawn_paths, inked_box, page_texts

PROSE = "Take the top card of the pile and show it to the table. "
GREEN, RED, TINT = "#3f8a55", "#c4452f", "#eef3f5"


def filled(canvas):
    canvas.shape(rectangle(canvas.box), canvas.context.paint("red"))


def boxes(pdf, colour):
    return [box for box, fill, _ in drawn_paths(pdf) if fill == colour]


def test_every_page_has_its_chapters_head_the_footer_a_number_and_bookmarks():
    pdf = reported(
        Chapter("One", [Heading("Start"), *[Paragraph(PROSE * 9)] * 14, Heading("End", 1)], "Line"),
        Chapter("Two", [Row([[Heading("Left")], [Heading("Right")]])], bookmark=""),
        Chapter("Three", [Paragraph("Last")], bookmark="Third"),
    )
    heads = ["One Line", "One Line", "Two", "Three"]
    for number, (text, head) in enumerate(zip(page_texts(pdf), heads, strict=True), 1):
        assert text.startswith(head) and "Footer" in text and str(number) in text
    assert bookmarks(pdf) == [
        ("One", 0, 0), ("Start", 1, 0), ("End", 2, 1), ("Left", 1, 2), ("Right", 1, 2), ("Third", 0, 3),
    ]  # fmt: skip


def test_a_single_page_has_no_number():
    assert page_texts(reported([Paragraph("Body")])) == ["Title Footer Body"]


def test_an_arabic_report_is_mirrored():
    blocks = [Badge("pass", "نجح"), Row([[Drawing(filled, 20)], [Paragraph("77")]])]
    pdf = reported(blocks, blocks, lang="ar")
    assert boxes(pdf, RED)[0].right == pytest.approx(196, abs=0.1)
    assert places(pdf, "77")[0].x < 105 and places(pdf, "2")[-1].x < 16


def test_each_verdict_has_a_mark_of_its_own():
    pdfs = {
        verdict: reported([Badge(verdict, "Name", "Why")]) for verdict in ("pass", "fail", "inconclusive")
    }
    marks = {verdict: (len(boxes(pdf, GREEN)), len(boxes(pdf, RED))) for verdict, pdf in pdfs.items()}
    assert marks == {"pass": (1, 0), "fail": (0, 1), "inconclusive": (0, 0)}
    assert page_texts(pdfs["inconclusive"])[0].endswith("? Name Why")


def test_cards_in_a_row_are_of_one_height_and_hold_their_text():
    pdf = reported([Row([[Paragraph("Short")], [Paragraph(PROSE * 5 + "Last")]], cards=True)])
    left, right = boxes(pdf, TINT)
    assert left.height == pytest.approx(right.height) and left.right < right.x
    last = place(pdf, "Last")
    assert right.contains(Box(last.x, last.y, 0, 0))


def test_heights_give_way_before_type_does_and_both_only_to_save_a_page():
    def laid(paragraphs):
        blocks = [Paragraph("Head"), *[Paragraph(PROSE * 6)] * paragraphs, Drawing(filled, (30, 100))]
        pdf = reported(Chapter("Title", blocks, sizes=(4, 3.5, 3)))
        return len(page_texts(pdf)), pytest.approx(place(pdf, "Head").size * PT, abs=0.15), boxes(pdf, RED)

    (pages, size, (box,)) = laid(1)
    assert (pages, size, round(box.height)) == (1, 4, 100)
    (pages, size, (box,)) = laid(7)
    assert (pages, size) == (1, 4) and 30 < box.height < 100
    assert laid(10)[:2] == (1, 3.5)


def test_a3_is_the_a4_page_enlarged():
    usual, large = (inked_box(reported([Paragraph(PROSE)], paper=paper)) for paper in ("a4", "a3"))
    assert tuple(large) == pytest.approx([side * 297 / 210 for side in usual], abs=0.6)
