"""Where the score rows go, large print, two boards to a page and the rematch."""

import re
from contextlib import closing

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageStat

from generator.core.errors import InputError, collected_warnings
from generator.core.options import PrintOptions
from generator.core.units import INCH, PT
from generator.games.empire.checks.rows import rows_needed
from generator.games.empire.design.blanks import blank_board
from generator.games.empire.model.dice import TWO_D6
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.sheet import handouts
from generator.games.empire.pages.sheet.handouts import check_fit, print_handouts
from generator.scene.document import Document
from tests.games.empire.pages.printing import (
    assert_clear_margins,
    board_box,
    files,
    landscape,
    pdf_of,
    printed,
    smallest_type,
    square_of,
)
from tests.games.empire.pages.score_reading import rows_by_seat
from tests.support import page_sizes, page_texts, raster

USUAL = Handout(landscape(), number=1, teams=(("Ola",), ("Jan",)))
TINY = Handout(blank_board((8, 8), 2, TWO_D6), number=2)
A4_HEIGHT = 297


def small(number, **more):
    board = landscape(level="easy", width=14, height=12)
    return Handout(board, number=number, teams=((f"Ann{number}",), (f"Bob{number}",)), **more)


def laid_out(*handouts, **asked):
    """What `print_handouts` says, and the boards' PDF."""
    said = print_handouts(handouts, PrintOptions.of({"scores": "none"} | asked))
    return said, pdf_of(Document("sheet", said.pages))


def test_rows_stay_on_the_page_only_where_they_leave_good_squares():
    said, pdf = laid_out(USUAL, TINY, scores="auto")
    assert (said.paper, said.score_paper, said.first_score_pages) == (2, 1, [0, None])
    assert not rows_by_seat(pdf, 0) and square_of(pdf, TINY.board, 1) >= 8
    sheet = pdf_of(Document("scores", said.score_pages))
    found = rows_by_seat(sheet, 0), rows_by_seat(pdf, 1)
    for handout, seats, count in zip((USUAL, TINY), found, said.score_rows, strict=True):
        assert [len(rows) for rows in seats] == [count, count] and count >= rows_needed(handout.board)


@pytest.mark.parametrize(
    ("scores", "names", "on_page"),
    [
        ("board", ["sheet.pdf"], True),
        ("separate", ["sheet.pdf", "sheet-scores.pdf"], False),
        ("none", ["sheet.pdf"], False),
    ],
)
def test_rows_go_where_they_are_asked_for(scores, names, on_page):
    made = files(TINY, scores=scores)
    assert list(made) == names and bool(rows_by_seat(made["sheet.pdf"], 0)) == on_page


def test_a_worksheet_and_its_answers_come_last():
    assert list(files(TINY, worksheet=True)) == ["sheet.pdf", "sheet-worksheet.pdf", "sheet-answers.pdf"]


def test_a_stand_in_is_tried_without_being_played(monkeypatch):
    monkeypatch.delattr(handouts, "rows_needed")
    check_fit([USUAL], PrintOptions())
    with pytest.raises(InputError, match="does not fit on A4 in large print"):
        check_fit([Handout(blank_board((40, 40), 2, TWO_D6), large=True)], PrintOptions())


@pytest.mark.parametrize(
    ("handout", "asked"),
    [
        (USUAL, {}),
        (USUAL, {"paper": "letter", "lang": "qps"}),
        (USUAL._replace(langs=("hi", "ar")), {}),
        (Handout(blank_board((12, 26), 4, TWO_D6), number=1), {}),
    ],
)
def test_large_print_has_14_pt_larger_squares_and_its_number_on_every_page(handout, asked):
    usual, large = printed(handout, **asked), printed(handout._replace(large=True, number=418), **asked)
    assert smallest_type(large) >= 14
    assert square_of(large, handout.board) > 1.05 * square_of(usual, handout.board)
    assert 2 <= len(page_sizes(large)) <= 4 and all("418" in text for text in page_texts(large))
    assert_clear_margins(large)


def test_large_prints_grid_is_far_darker():
    def ink(pdf):
        box, page = board_box(pdf, TINY.board), raster(pdf, dpi=200).convert("L")
        inner = box.inset(1.5 * box.width / 8)
        crop = page.crop([round(mm * 200 / INCH) for mm in (inner.x, inner.y, inner.right, inner.bottom)])
        return 255 - ImageStat.Stat(crop).mean[0]

    assert ink(printed(TINY, square=15, large=True)) > 3 * ink(printed(TINY, square=15))


def test_large_print_refuses_squares_too_small_for_its_numbers():
    with pytest.raises(InputError, match="at least 6 mm, not 5 mm"):
        printed(USUAL, large=True, square=5)


def test_small_boards_share_pages_round_those_that_need_a_whole_one():
    mixed = small(1), small(2, large=True), small(3), small(4, langs=("en", "pl")), small(5)
    said, pdf = laid_out(*mixed, per_page=2)
    assert (said.first_pages, said.paper) == ([0, 1, 0, 3, 4], 5)
    texts = page_texts(pdf)
    assert [[n for n in range(1, 6) if f"Ann{n}" in text] for text in texts] == [[1, 3], [], [2], [4], [5]]
    assert [texts[0].count(words) for words in ("How to play", "Winner", "Cogiteon")] == [2, 4, 2]
    assert smallest_type(pdf) >= 7
    assert_clear_margins(pdf)


def test_one_map_is_printed_twice_with_only_the_cut_line_between():
    pdf = printed(small(1), per_page=2)
    assert len(page_sizes(pdf)) == 1 and page_texts(pdf)[0].count("Ann1") == 2
    page = raster(pdf, dpi=127).convert("L")  # five dots to a mm
    middle = page.width // 2
    lane = page.crop((middle - 12, page.height // 10, middle + 12, page.height))
    left, _, right, _ = ImageChops.invert(lane).getbbox()
    assert 9 <= left < right <= 15


def test_asking_for_halves_that_no_board_can_have_is_warned_of():
    with collected_warnings() as heard:
        said, _ = laid_out(small(1), small(2), per_page=2, second_lang="pl")
    assert said.paper == 2 and "needs a whole page" in heard[0].cause


def test_a_rematch_has_the_same_board_with_the_colours_changed():
    said, pdf = laid_out(USUAL, rematch=True, scores="auto")
    assert (said.two_sided, said.paper, said.score_paper) == (True, 1, 1)
    for front, back in page_texts(pdf), page_texts(pdf_of(Document("scores", said.score_pages))):
        assert "Rematch" in back and "Rematch" not in front and "Board 1" in back
        assert front.index("Ola") < front.index("Jan") and back.index("Jan") < back.index("Ola")
    assert square_of(pdf, USUAL.board, 0) == pytest.approx(square_of(pdf, USUAL.board, 1), abs=0.01)


def test_every_back_is_behind_its_own_front():
    said, pdf = laid_out(small(1), small(2, large=True), small(3), small(4), per_page=2, rematch=True)
    sizes = page_sizes(pdf)
    assert len(sizes) == 2 * said.paper and all(width < height for width, height in sizes)
    assert all(first % 2 == 0 for first in said.first_pages)

    def boards(page):
        """Each board's number, and whether it is in the upper half, which a flip on the long edge keeps."""
        return {(number, y < A4_HEIGHT / 2) for number, y in numbers_on(pdf, page)}

    texts = page_texts(pdf)
    for front in range(0, len(sizes), 2):
        assert "Rematch" in texts[front + 1] and "Rematch" not in texts[front]
        assert {n for n, _ in boards(front)} == {n for n, _ in boards(front + 1)} != set()
    assert boards(0) == boards(1) == {("1", True), ("3", False)}
    assert boards(len(sizes) - 2) == boards(len(sizes) - 1) == {("4", True)}


def numbers_on(pdf, page):
    """Each board's number on a page, and how far down it is, in mm."""
    with closing(pdfium.PdfDocument(pdf)) as document:
        text = document[page].get_textpage()
        for found in re.finditer(r"Board (\d)", text.get_text_range()):
            yield found[1], A4_HEIGHT - text.get_charbox(found.start())[1] * PT


def test_nothing_is_printed_behind_paper_dice():
    texts = page_texts(printed(small(1), rematch=True, paper_dice=True))
    assert len(texts) == 4 and "Rematch" in texts[1] and texts[2] and not texts[3]


@pytest.mark.parametrize(
    ("board", "play", "cause"),
    [
        (landscape(players=4), "versus", "this board is for 4"),
        (landscape(), "solo", "played solo"),
        (landscape(), "coop", "played coop"),
    ],
)
def test_a_rematch_is_only_for_two_rivals(board, play, cause):
    with pytest.raises(InputError, match=cause):
        printed(board, rematch=True, play=play)
