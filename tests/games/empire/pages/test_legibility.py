"""What a pupil must be able to make out on the page."""

from collections import Counter

import pytest

from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import die
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.scores.entries import _even_lines
from tests.games.empire.pages.printing import board_box, files, landscape, printed, square_of
from tests.support import page_sizes, page_texts, raster


def test_half_pages_with_a_rematch_keep_their_squares_their_words_and_half_score_sheets():
    recipe = recipe_for(small=True)
    board = landscape(width=recipe.width, height=recipe.height)
    made = files(Handout(board), Handout(board), per_page=2, rematch=True, paper="letter")
    on_its_side = Board(("." * board.height,) * board.width)
    assert square_of(made["sheet.pdf"], on_its_side) >= 5.5
    assert page_texts(made["sheet.pdf"])[1].count("Commando") == 2 * 3  # the rule, and two plates
    assert len(page_sizes(made["sheet-scores.pdf"])) == 2


def test_every_square_of_a_desert_is_closed_when_ink_is_saved():
    board = Board(("A.......", "DDDDDDD.", ".......B"))
    pdf = printed(board, ink="grey-saver")
    box, picture, scale = board_box(pdf, board), raster(pdf, dpi=100).convert("L"), 100 / 25.4
    for row in box.rows([1] * 3)[1].inset(0, 1).rows([1] * 2):
        for part in row.columns([1] * 16)[:14]:
            x, y, width, height = (round(scale * mm) for mm in part.inset(1))
            assert picture.crop((x, y, x + width, y + height)).getextrema()[0] < 230


def test_each_language_has_the_whole_guide_to_rolling_in_order():
    board = landscape(own_dice=((6, 7, 8), die(8)))
    (text,) = page_texts(printed(Handout(board, langs=("en", "de"))))
    order = "No such dice", "First number", "Second number", "Erste Zahl", "Zweite Zahl"
    assert sorted(order, key=text.index) == list(order)
    assert text.count("A corner is not enough") == 2  # the rule, and the example's crossed box


@pytest.mark.parametrize("langs", [("uk", "zh"), ("en", "ar"), ("de", "fr")])
def test_the_plates_have_no_page_to_themselves_in_large_print(langs):
    last = page_texts(printed(Handout(landscape(), langs=langs, large=True)))[-1]
    assert "11" in last  # the last rule


def test_turn_boxes_are_shared_evenly_between_their_lines():
    assert Counter(line for line, _ in _even_lines(12, 13, 2)) == {0: 6, 1: 6}
    for count in range(1, 40):
        for skipped in range(8):
            places = _even_lines(count, 7, skipped)
            assert len(set(places)) == count and min(places) >= (0, skipped)
            assert all(column < 7 and line * 7 < skipped + count for line, column in places)
