"""The score sheet and the players' plates, measured in the PDF."""

import re
from dataclasses import replace
from functools import cache

import pytest

from generator.core.errors import InputError
from generator.core.options import PrintOptions
from generator.draw.canvas import Canvas
from generator.games.empire.design.codes import board_from_code, code_of
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.engine.play import record
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import die
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.handout import Handout
from generator.games.empire.model.styles import CHILD, RACER
from generator.games.empire.pages.arrangement import TOO_NARROW
from generator.games.empire.pages.edition import Editions
from generator.games.empire.pages.scores.digits import digits_for
from generator.games.empire.pages.scores.plates import Plates
from generator.games.empire.pages.scores.sheet import ScoreSheets
from generator.scene.document import Document
from tests.games.empire.pages.printing import assert_clear_margins, landscape, pdf_of
from tests.games.empire.pages.score_reading import places_of, rows_by_seat
from tests.support import inked_box, page_sizes, page_texts, type_sizes

LANGUAGES = ["en", "pl", "cs", "uk", "de", "es", "fr", "ar", "hi", "zh"]
DIGIT_WIDTH, DIGIT_HEIGHT, SIGN = 4, 5.5, 2  # mm, in an eight-year-old's hand; a printed sign
CODE = "1T70-1111-GMVW"
PAIR = (("Ola",), ("Jan", "Ewa"))
LONG = (
    ("Aleksandra Wiśniewska-Kowalczyk", "محمد عبد الرحمن", "Олександра Шевченко", "प्रियंका शर्मा"),
    ("王小明",),
)
PLAIN = Board(("A...", "....", "....", "...B"))
EDITIONS = Editions(PrintOptions())


def edition(langs="en", large=False):
    return EDITIONS.of(Handout(PLAIN, langs=tuple(langs.split()), large=large))


@cache
def made_for(level="standard", **asked):
    recipe = recipe_for(level, **{"layout": "symmetric", "players": 2} | asked)
    return replace(board_from_code(code_of(replace(recipe, seed=5))), head_start=8)


def score_sheet(board, rows, langs="en", large=False, teams=PAIR, label="Board 7", **asked):
    """The PDF, and the rows that it is said to have."""
    sheets = ScoreSheets(PrintOptions(**asked))
    pages, printed = sheets.pages(edition(langs, large), board, teams, rows, label, CODE)
    return pdf_of(Document("scores", pages, "", "en")), printed


def plates(board, width, langs="en", large=False, teams=(), rows=0, rematch=False, **asked):
    """At their least height, 10 mm in from each edge of a page."""
    options, own = PrintOptions(**asked), edition(langs, large)
    part = Plates.of(own, as_played(board, options.play), options, teams, rows, rematch)
    height = part.heights(width).least
    canvas = Canvas(own.context, width + 20, height + 20)
    for scene in part.scene(width, height), part.names(width, height, teams):
        canvas.put(scene, 10, 10)
    return pdf_of(Document("plates", [canvas.scene()], "", "en"))


def all_rows(pdf):
    pages = [tables for page in range(len(page_sizes(pdf))) if (tables := rows_by_seat(pdf, page))]
    return [[row for table in tables for row in table] for tables in zip(*pages, strict=True)]


def smallest_type(pdf):
    return min(points for page in range(len(page_sizes(pdf))) for _, points in type_sizes(pdf, page))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("langs", [*LANGUAGES, "uk en"])
def test_a_pair_has_one_page_with_rows_of_8_mm_and_type_of_7_pt(langs, paper):
    pdf, printed = score_sheet(landscape(), 36, langs, paper=paper)
    assert len(page_sizes(pdf)) == 1
    red, blue = rows_by_seat(pdf)
    assert len(red) == len(blue) == printed >= 36
    assert min(row.box.height for row in red + blue) >= 7.995
    assert min(blank.width for row in red for blank in row.blanks) >= 5.995
    assert smallest_type(pdf) >= 7


@pytest.mark.parametrize(
    ("recipe", "rows", "asked", "pages"),
    [
        ({"level": "hard"}, 45, {}, 1),
        ({"tables": (2, 5, 10)}, 39, {"langs": "de"}, 1),
        ({"players": 3}, 28, {}, 2),
        ({"players": 4}, 26, {"paper": "letter", "langs": "qps"}, 3),
        ({}, 130, {}, 4),
        ({}, 36, {"large": True}, 2),
        ({}, 36, {"large": True, "langs": "ar hi", "teams": LONG}, 4),
    ],
)
def test_more_rows_go_on_more_pages_and_never_shrink(recipe, rows, asked, pages):
    board = made_for(**recipe)
    pdf, printed = score_sheet(board, rows, **asked)
    tables = all_rows(pdf)
    high, points = (12, 14) if asked.get("large") else (8, 7)
    assert [len(table) for table in tables] == [printed] * board.players and printed >= rows
    assert all(high - 0.005 <= row.box.height <= 1.4 * high for table in tables for row in table)
    assert len(page_sizes(pdf)) <= pages and smallest_type(pdf) >= points
    assert all(CODE in text for text in page_texts(pdf))
    assert re.search(rf"\b{printed}\b", page_texts(pdf)[-1])
    assert_clear_margins(pdf)


def test_rows_and_type_grow_on_a3():
    pdf, _ = score_sheet(landscape(), 36, paper="a3")
    assert page_sizes(pdf) == [pytest.approx((297, 420), abs=0.05)]
    assert rows_by_seat(pdf)[0][0].box.height > 11.3 and smallest_type(pdf) > 9.9


@pytest.mark.parametrize("recipe", [{}, {"level": "hard"}, {"tables": (2, 5, 10)}, {"players": 4}])
def test_a_childs_digits_fit_every_blank_in_real_games(recipe):
    board = made_for(**recipe)
    tables = all_rows(score_sheet(board, 39)[0])
    for game in range(12):
        totals, rows = list(board.opening_scores(0)), [iter(table) for table in tables]
        for move in (move for move in record(board, RACER if game % 2 else CHILD, game=game) if move.points):
            totals[move.seat] += move.points
            numbers = *(move.roll or (1, 1)), move.rectangle.area, move.times, move.points, totals[move.seat]
            signs = 0, 0, 0, SIGN, 0, 0
            for number, sign, blank in zip(numbers, signs, next(rows[move.seat]).blanks, strict=True):
                assert blank.width >= sign + DIGIT_WIDTH * len(str(number)) - 0.01
                assert blank.height >= DIGIT_HEIGHT


def test_blanks_allow_for_fields_that_multiply_only_where_one_roll_can_cover_them():
    def digits(row):
        return digits_for(Board(("A" + "." * 11, row.ljust(12, "."), "." * 12, "." * 11 + "B")))

    assert (digits("4.5").bonus, digits("4.5").points) == (2, 3)
    assert (digits("3.4.5").points, digits("3.4.5").total) == (4, 4)
    assert digits("4#5").bonus == digits("4.....5").bonus == 1


def test_an_arabic_row_reads_one_way_from_its_first_number_to_its_total():
    pdf, _ = score_sheet(landscape(), 36, "ar")
    row = rows_by_seat(pdf)[0][0]
    first, second, area, bonus, _, _ = row.blanks
    signs = sorted(
        (x, sign)
        for sign in "×="
        for x, y in places_of(sign, pdf)
        if row.box.contains(first._make((x, y, 0, 0)))
    )
    assert [sign for _, sign in signs] == ["×", "=", "×"]
    times, equals, bonus_times = (x for x, _ in signs)
    assert first.right < times < second.x < equals < area.x < bonus.x < bonus_times < bonus.right


def test_the_sheet_says_whose_it_is_with_an_example_and_a_chart_in_its_own_dice():
    pdf, _ = score_sheet(made_for(tables=(6, 7, 8)), 25, teams=(("**Jo**",), ("{star}",)), label="*Vale*")
    text = page_texts(pdf)[0]
    assert [word for word in ("*Vale*", CODE, "**Jo**", "{star}", "takes no row") if word not in text] == []
    assert text.count("Final total") == text.count("Head start") == 2
    for table in 6, 7, 8:
        assert " ".join(str(table * face) for face in (1, *die(6))) in text
    assert "1 7 × 3 = 21 × 1 21 21 2 6 × 5 = 30 × 2 60 81" in text


def test_the_largest_chart_prints_in_large_print():
    pdf, printed = score_sheet(replace(PLAIN, dice=(die(20), die(20))), 5, "de hi", large=True)
    assert "400" in page_texts(pdf)[0] and smallest_type(pdf) >= 14
    assert [len(table) for table in all_rows(pdf)] == [printed] * 2
    assert_clear_margins(pdf)


def test_names_that_leave_no_room_for_a_row_are_refused():
    team = tuple(f"Aleksandra Wiśniewska {number}" for number in range(150))
    with pytest.raises(InputError, match="score sheet does not fit on A4"):
        score_sheet(PLAIN, 5, large=True, teams=(team, team))


@pytest.mark.parametrize("langs", LANGUAGES)
def test_a_pairs_plates_are_a_low_strip_with_type_of_7_pt(langs):
    pdf = plates(landscape(), 196, langs, teams=PAIR)
    assert inked_box(pdf).height <= 26 and smallest_type(pdf) >= 7


@pytest.mark.parametrize(
    ("asked", "counts"),
    [
        ({}, {"Name": 2, "Commando": 2, "Lost turns": 2, "Head start": 2, "Final total": 2, "Winner": 2}),
        ({"play": "solo"}, {"Stars": 1, "Blue": 0, "Head start": 0, "Winner": 0}),
        ({"play": "coop"}, {"Final total": 2, "Team total": 1, "Stars": 1, "Winner": 0}),
        ({"rematch": True}, {"Final total": 2, "My first game": 2, "Both games": 2, "Winner": 2}),
        ({"turns": 200}, {"Turns": 2, "199": 2, "200": 2, "201": 0}),
    ],
)
def test_plates_have_a_place_for_all_that_the_game_needs(asked, counts):
    text = page_texts(plates(landscape(), 196, **asked))[0]
    # pdfium may lose the space at the end of a line
    assert {words: len(re.findall(words.replace(" ", " ?"), text)) for words in counts} == counts
    assert "rub those ticks out" in text


@pytest.mark.parametrize(("width", "large"), [(70, False), (100, False), (100, True), (196, True)])
def test_long_names_in_any_script_make_a_plate_higher_and_stay_legible(width, large):
    pdf = plates(landscape(players=4), width, "uk de", large, LONG, play="coop", turns=12)
    text, inked, ((_, height),) = page_texts(pdf)[0], inked_box(pdf), page_sizes(pdf)
    assert all(name in text for name in ("Kowalczyk", "Шевченко", "王小明"))
    assert smallest_type(pdf) >= (14 if large else 7)
    assert inked.x > 9 and inked.right < width + 11 and inked.bottom < height - 9


def test_a_very_long_word_is_not_broken_and_an_endless_one_is_refused_by_name():
    name = "Keihanaikukauakahihuliheekahaunaele"
    assert name in page_texts(plates(PLAIN, 196, large=True, teams=((name,), ("Jo",))))[0]
    with pytest.raises(InputError, match="the pupil `WWW"):
        plates(PLAIN, 196, teams=(("W" * 90,), ("Jo",)))


def test_rows_under_the_plates_are_full_size_and_as_many_as_is_said():
    part = Plates.of(edition(), PLAIN, PrintOptions(), rows=11)
    least = part.heights(196).least
    tables = rows_by_seat(plates(PLAIN, 196, rows=11))
    assert [len(table) for table in tables] == [part.rows_in(196, least)] * 2
    assert 11 <= part.rows_in(196, least) < part.rows_in(196, 2 * least)
    assert all(row.box.height >= 7.995 and len(row.blanks) == 4 for row in tables[0])
    assert part.heights(30) == TOO_NARROW


def test_like_boards_share_their_plates_whatever_the_names():
    one, other = landscape(), landscape(seed=6, head_start=12)
    assert Plates.of(edition(), one, PrintOptions(), PAIR) == Plates.of(edition(), other, PrintOptions())
