import re
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageChops, ImageStat

from generator.core.errors import InputError, collected_warnings
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.core.units import INCH
from generator.games.empire.jobs.blank import blank, board_picture
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import die
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.sheet import SheetMaker, sample_board
from tests.games.empire.pages.printing import assert_clear_margins, board_box, landscape, pdf_of, printed
from tests.support import INPUTS, page_sizes, page_texts, raster

DPI = 150
EVERYTHING = Board(
    (
        "A..FFF..MM..",
        "...FFFF.MMM.",
        ".2..FF...M..",
        ".2.......33.",
        "..DDD..4....",
        "WW.DD.....##",
        ".WW...55..#.",
        "..W...55...B",
    ),
    name="Everything",
)


def squares_of(pdf, board):
    """Each square as a grey picture, less its edges."""
    page, box = raster(pdf, dpi=DPI).convert("L"), board_box(pdf, board)
    side = box.width / board.width
    cells = {
        (x, y): Box(box.x + x * side, box.y + y * side, side, side).inset(0.45)
        for x in range(board.width)
        for y in range(board.height)
    }
    return {
        square: page.crop([round(mm * DPI / INCH) for mm in (cell.x, cell.y, cell.right, cell.bottom)])
        for square, cell in cells.items()
    }


def rows_in(text):
    return text.count("=") - 4  # the example has four sums


@pytest.mark.parametrize("lang", ["en", "pl", "cs", "qps"])
def test_the_usual_sheet_is_one_a4_page_with_squares_of_7_mm_and_rows_for_a_game(lang):
    board = landscape()
    pdf = printed(board, lang=lang)
    assert page_sizes(pdf) == [pytest.approx((210, 297), abs=0.05)]
    assert board_box(pdf, board).width / 24 >= 6.999
    assert rows_in(page_texts(pdf)[0]) >= 2 * 21


@pytest.mark.parametrize(
    ("lang", "phrases"),
    [
        ("en", ["Multiplication Empire", "whoever goes second begins with 5 points", "forest", "Red"]),
        ("pl", ["Imperium mnożenia", "5 punktów", "puszcza", "minerały", "prostokąt"]),
        ("cs", ["Říše násobení", "5 bodů", "poušť", "věda", "čtvereček"]),
    ],
)
def test_its_words_can_be_searched(lang, phrases):
    text = page_texts(printed(landscape(), lang=lang))[0]
    assert [phrase for phrase in [*phrases, "Cogiteon", "Vale"] if phrase not in text] == []


def test_a_sheet_says_only_what_holds_on_its_board():
    plain = Board(("A...", "....", "....", "...B"), dice=((2, 3, 4), die(8)))
    text = page_texts(printed(plain))[0]
    assert "one numbered 2–4, the other 1–8" in text
    assert [word for word in ("Head start", "Bonus", "Double 1", "forest") if word in text] == []


def test_later_players_of_four_are_told_their_head_starts():
    text = page_texts(printed(landscape(players=4)))[0]
    assert re.search("0, 5, 10,? and 15", text)
    assert all(colour in text for colour in ("Red", "Blue", "Green", "Purple"))


@pytest.mark.parametrize(("square", "paper"), [(5, "a4"), (5, "letter"), (10, "a3")])
def test_squares_are_true_to_size(square, paper):
    box = board_box(printed(landscape(), square=square, paper=paper), landscape())
    assert (box.width, box.height) == pytest.approx((24 * square, 20 * square), abs=0.05)


@pytest.mark.parametrize("ink", ["colour", "saver"])
def test_open_squares_are_white_and_every_other_is_marked(ink):
    squares = squares_of(printed(EVERYTHING, ink=ink), EVERYTHING)
    white = {square for square, picture in squares.items() if picture.getextrema()[0] == 255}
    assert white == EVERYTHING.marked(".")


def test_scenery_varies_and_stays_inside_its_terrain_on_a_real_landscape():
    board = landscape()
    squares = squares_of(printed(board), board)
    assert {square for square, picture in squares.items() if picture.getextrema()[0] == 255} == board.marked(
        "."
    )
    for letter in "FM":
        tones = {round(ImageStat.Stat(squares[square]).mean[0] / 4) for square in board.marked(letter)}
        assert len(tones) >= 4


def test_starts_differ_in_a_grey_copy():
    board = landscape(players=4)
    squares = squares_of(printed(board, ink="grey"), board)
    shapes = [
        squares[start].resize((24, 24)).point(lambda grey: 255 * (grey < 170)) for start in board.starts
    ]
    for index, one in enumerate(shapes):
        for other in shapes[:index]:
            assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.2 * 255


def test_the_ink_saver_saves_ink():
    def ink(name):
        return 255 - ImageStat.Stat(raster(printed(landscape(), ink=name), dpi=DPI).convert("L")).mean[0]

    assert ink("saver") < 0.75 * ink("colour")


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize(
    ("recipe", "asked"),
    [
        ({}, {"square": 5, "paper_dice": True}),
        ({}, {"play": "solo", "ink": "saver"}),
        ({"players": 3}, {"play": "coop", "turns": 12}),
        ({"players": 4}, {"ink": "grey"}),
        ({"level": "hard", "width": 32, "height": 28}, {"paper_dice": True}),
    ],
)
def test_every_option_fits_every_paper_in_a_language_40_percent_longer(paper, recipe, asked):
    pdf = printed(landscape(**recipe), paper=paper, lang="qps", **asked)
    sheet = PrintOptions(paper=paper).sheet
    sizes = [sorted(size) for size in page_sizes(pdf)]
    assert sizes == [pytest.approx([sheet.width, sheet.height], abs=0.05)] * (1 + asked.get("paper_dice", 0))
    assert_clear_margins(pdf)


@pytest.fixture(scope="module")
def maker():
    return SheetMaker(empire_context(PrintOptions(paper="a3")))


@settings(max_examples=15)
@given(width=st.integers(4, 60), height=st.integers(4, 60), players=st.integers(2, 4))
def test_any_board_fills_an_a3_page_with_parts_that_do_not_overlap(maker, width, height, players):
    board = sample_board(Board(("ABCD"[:players] + "FMS2345",), head_start=3), width, height)
    layout = maker.layout(board)
    boxes = [layout.board, *(box for _, box in layout.parts)]
    body = layout.body
    assert all(body.contains(box) for box in boxes)
    assert not any(one.overlaps(other) for index, one in enumerate(boxes) for other in boxes[:index])
    assert sum(box.width * box.height for box in boxes) > 0.85 * body.width * body.height
    maker.page(board, layout)


def test_a_fixed_number_of_turns_gives_that_many_rows():
    text = page_texts(printed(landscape(), turns=9))[0]
    assert "You have 9 turns" in text
    assert rows_in(text) == 2 * 9


def test_solo_has_one_start_one_table_and_a_goal():
    board = landscape()
    pdf = printed(board, play="solo")
    text = page_texts(pdf)[0]
    assert "You play alone" in text and "Your goal" in text
    assert "Blue" not in text and "Head start" not in text
    assert squares_of(pdf, board)[board.starts[1]].getextrema()[0] == 255


def test_a_right_to_left_sheet_is_mirrored_but_its_board_is_not():
    board = landscape(layout="organic")
    with collected_warnings():
        english, arabic = (printed(board, lang=lang, fallback=True) for lang in ("en", "ar"))
    assert board_box(english, board).x < 10 and board_box(arabic, board).right > 200
    squares = squares_of(arabic, board)
    assert {square for square, picture in squares.items() if picture.getextrema()[0] == 255} == board.marked(
        "."
    )


@pytest.mark.parametrize("asked", [{"square": 10}, {"turns": 90}])
def test_a_board_that_cannot_fit_is_told_what_would_and_each_cure_works(asked):
    with pytest.raises(InputError, match="does not fit on A4") as refusal:
        printed(landscape(), **asked)
    cures = re.findall(r"--(paper|square|turns) ([\w.]*\w)", str(refusal.value))
    assert len(cures) == 2
    read = {"paper": str, "square": lambda text: float(text.removesuffix("mm")), "turns": int}
    for option, value in cures:
        assert len(page_sizes(printed(landscape(), **asked | {option: read[option](value)}))) == 1


def test_the_board_size_that_the_error_names_is_the_largest_that_fits():
    with pytest.raises(InputError) as refusal:
        blank([(60, 60)])
    side = int(re.search(r"or a board of (\d+)×\1\.", str(refusal.value))[1])
    assert len(page_sizes(pdf_of(blank([(side, side)])[0]))) == 1
    with pytest.raises(InputError):
        blank([(side + 1, side + 1)])


def test_a_square_with_no_unit_is_not_printed_a_millimetre_wide(boardpress):
    outcome = boardpress("blank", "--square", "1")
    assert outcome.status == 2 and "--square 1cm" in outcome.err


def test_blank_prints_both_sizes(boardpress, tmp_path):
    assert boardpress("blank", "--square", "5mm").status == 0
    for side in (10, 20):
        board = Board(("." * side,) * side)
        assert board_box(tmp_path / f"output/blank-{side}x{side}.pdf", board).width == pytest.approx(
            5 * side, abs=0.05
        )


def test_a_name_is_text_and_the_longest_one_is_refused_at_its_line(boardpress, tmp_path):
    assert "**R&D** {star}" in page_texts(printed(replace(EVERYTHING, name="**R&D** {star}")))[0]
    grid = "".join(f"  {row}\n" for row in EVERYTHING.grid)
    (tmp_path / "m.yaml").write_text(f"kind: empire-map\nname: {'WM' * 100}\ngrid: |\n{grid}")
    outcome = boardpress("build", "m.yaml")
    assert outcome.status == 2 and outcome.err.startswith("m.yaml:2:")


def test_the_board_alone_is_exactly_its_squares():
    scene = board_picture(EVERYTHING, square=10)
    assert (scene.width, scene.height) == (120, 80)


def test_building_a_map_imports_no_numba(tmp_path):
    script = (
        "import sys, generator as g;"
        f"g.save(g.render(g.load({str(INPUTS / 'map-lopsided.yaml')!r})), {str(tmp_path)!r});"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
    assert (tmp_path / "map-lopsided.pdf").exists()
