import re

import pytest
from PIL import ImageChops

from generator.api.loading import load
from generator.api.rendering import save
from generator.core.errors import InputError
from generator.core.options import PrintOptions
from generator.games.empire.design.class_set import class_set
from generator.games.empire.design.codes import board_from_code, code_of
from generator.games.empire.design.recipe import Recipe
from generator.games.empire.jobs import classroom as api
from generator.games.empire.pages.class_set import ClassPrinter, specimens, stand_in
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pupils.class_list import read_class_list
from generator.games.empire.pupils.pupil import Pupil
from tests.draw.reading import bookmarks
from tests.games.empire.pages.printing import assert_clear_margins, pdf_of
from tests.support import INPUTS, names_in, page_texts, raster, write

CODE = re.compile(r"\b\w{4}(?:-\w{4}){2,}\b")
PUPILS = read_class_list(INPUTS / "class-list.csv").pupils


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Five pupils on two boards, and a spare."""
    folder, heard = tmp_path_factory.mktemp("set"), []
    options = PrintOptions(paper_dice=True, progress=lambda done, total: heard.append(done / total))
    save(api.classroom(options, pupils=PUPILS, boards=3, seed=4), folder, options)
    assert heard[-1] == 1
    return folder


@pytest.fixture
def no_search(monkeypatch):
    def searched(*arguments, **keywords):
        raise AssertionError("the search began")

    monkeypatch.setattr(api, "class_set", searched)


def test_a_set_has_a_page_a_map_and_a_code_for_each_board(folder):
    assert sorted(names_in(folder)) == [
        "classroom.pdf",
        "dice.pdf",
        "maps",
        "teacher.pdf",
    ]
    codes = [CODE.search(page)[0] for page in page_texts(folder / "classroom.pdf")]
    maps = [loaded.content for loaded in load(folder / "maps")]
    assert len(set(codes)) == 3 and [map.code for map in maps] == codes
    for map in maps:
        again = board_from_code(map.code)
        assert (again.grid, again.head_start) == (map.board.grid, map.board.head_start)
    assert_clear_margins(folder / "classroom.pdf")


def test_every_pupil_is_on_one_sheet_and_in_the_notes_but_in_no_map(folder):
    pages, notes = page_texts(folder / "classroom.pdf"), " ".join(page_texts(folder / "teacher.pdf"))
    maps = " ".join(path.read_text(encoding="utf-8") for path in (folder / "maps").iterdir())
    for pupil, *_ in PUPILS:
        assert sum(pupil in page for page in pages) == 1 and pupil in notes and pupil not in maps
    assert ["picks a colour" in page for page in pages] == [False, False, True]


def test_the_notes_give_the_figures_that_the_search_measured(folder):
    lesson, table = page_texts(folder / "teacher.pdf")
    assert all(
        part in lesson for part in ("The aim", "What you need", "30 seconds a turn", "Running the lesson")
    )
    found = class_set([Recipe()], seed=4)[0]
    # On a symmetric board the better chance is the first mover's or the second's, whichever way it leans.
    edge = max(style.first_move_edge.size for style in found.figures)
    row = table.split(found.code)[-1].split(CODE.findall(table)[2])[0]
    assert f"{50 + 100 * edge.value:.1f} ± {100 * edge.error:.1f}" in row
    assert f" {round(found.turns / 2)} {found.board.head_start or '–'} " in row
    assert_clear_margins(folder / "teacher.pdf")


def test_reprint_gives_the_same_page_below_its_title(folder, boardpress, tmp_path):
    code = CODE.search(page_texts(folder / "classroom.pdf")[2])[0]
    assert boardpress("reprint", *code.lower().split("-")).status == 0
    first, again = raster(folder / "classroom.pdf", 2), raster(tmp_path / "output/reprint.pdf")
    left, _, _, bottom = ImageChops.difference(first, again).getbbox()
    assert left > 0.75 * first.width and bottom < 0.08 * first.height  # the plaque has no board number
    assert code in page_texts(tmp_path / "output/reprint.pdf")[0]


def test_several_codes_may_be_typed_with_stray_spaces(boardpress, tmp_path):
    codes = [code_of(Recipe(seed=seed)) for seed in (1, 2)]
    typed = [*codes[0].split("-"), codes[1][:9], codes[1][10:]]
    assert boardpress("reprint", *typed).status == 0
    assert [CODE.search(page)[0] for page in page_texts(tmp_path / "output/reprint.pdf")] == codes
    assert boardpress("reprint", "1234", "5678", "9ABC", *typed).err.count("`1234 5678 9ABC`") == 1


def test_a_map_keeps_its_code_on_the_sheet_until_it_is_edited(folder, boardpress, tmp_path):
    text = (folder / "maps/board-01.yaml").read_text(encoding="utf-8")
    write(tmp_path / "same.yaml", text)
    write(tmp_path / "edited.yaml", text.replace("..", ".F", 1))
    outcome = boardpress("build", "same.yaml", "edited.yaml")
    assert outcome.status == 0 and "edited.yaml" in outcome.err and "same.yaml" not in outcome.err
    sheets = (page_texts(tmp_path / f"output/{name}.pdf")[0] for name in ("same", "edited"))
    assert [bool(CODE.search(sheet)) for sheet in sheets] == [True, False]


def test_a_mistyped_code_prints_nothing(folder, boardpress, tmp_path):
    code = CODE.search(page_texts(folder / "classroom.pdf")[0])[0]
    mistyped = code[:-1] + ("2" if code[-1] != "2" else "3")
    assert boardpress("reprint", code, mistyped).status == 2
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "how many boards"),
        ("--boards 0", "at least 1"),
        ("--boards 501", "limit of 500"),
        ("--boards 1 --names names.txt", "too few for 4 pupils"),
        ("--boards 2 --players 5", "--players: a board is for 2 to 4 players"),
        ("--boards 2 --size 24", "not a size"),
        ("--boards 2 --size 900x900", "4 to 60"),
        ("--boards 2 --size 4x4", "too small"),
        ("--boards 2 --size 60x60", "--paper a3"),
        ("--boards 2 --square 1cm", "does not fit"),
        ("--boards 2 --turns 100", "does not fit"),
        ("--boards 2 --lang sw", "not translated"),
        ("--names cuneiform.txt", "U+12031"),
    ],
)
def test_faults_are_found_before_the_search(boardpress, tmp_path, no_search, arguments, cause):
    write(tmp_path / "names.txt", "Ann\nBen\nCy\nDi\n")
    write(tmp_path / "cuneiform.txt", "Ann\nB\U00012031n\n")
    outcome = boardpress("classroom", *arguments.split())
    assert outcome.status == 2 and cause in outcome.err
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"boards": 0}, "at least 1"),
        ({"boards": 2, "players": 5}, "players: a board is for 2 to 4 players"),
        ({"boards": 2, "size": (900, 900)}, "4 to 60"),
    ],
)
def test_a_program_is_held_to_the_limits_of_the_command_line(no_search, asked, cause):
    with pytest.raises(InputError, match=cause):
        api.classroom(**asked)


def test_a_name_that_cannot_fit_is_named_before_the_search(no_search):
    with pytest.raises(InputError, match="the pupil `Wawa"):
        api.classroom(pupils=[Pupil("Ann"), Pupil("Wawa " * 200)])


@pytest.mark.parametrize("players", [2, 3])
def test_long_names_in_any_script_fit(players):
    long = "Maria de los Ángeles Wiśniewska-Brzęczyszczykiewicz"
    others = ("Олександра Коваленко", "عبد الرحمن بن محمد الأحمد", "欧阳明月", "लक्ष्मी नारायण")
    teams = ((long, long), others[:2], others[2:])[:players]
    outputs = ClassPrinter(empire_context(PrintOptions())).outputs(
        [stand_in(Recipe(players=players), teams)] * 2
    )
    for document in (next(outputs), next(outputs)):
        text = page_texts(pdf_of(document))[-1]
        assert all(word in text for word in ("Ángeles", "Олександра", "Коваленко"))


def test_every_board_of_a_large_set_is_in_the_teachers_list():
    printer = ClassPrinter(empire_context(PrintOptions(paper="letter")))
    entries = [stand_in(Recipe(seed=seed, width=8, height=8)) for seed in range(70)]
    _, notes, *_ = printer.outputs(entries)
    text = " ".join(page_texts(pdf_of(notes)))
    assert all(entry.code in text for entry in entries)


def test_the_notes_are_bookmarked_and_a_long_list_goes_on_under_its_header():
    printer = ClassPrinter(empire_context(PrintOptions()))
    _, notes, *_ = printer.outputs([stand_in(Recipe(width=8, height=8))] * 40)
    pdf = pdf_of(notes)
    assert [(title, page) for title, level, page in bookmarks(pdf) if level == 0] == [
        ("Teacher’s notes", 0),
        ("The boards", 1),
    ]
    assert ["Pupils Minutes" in page for page in page_texts(pdf)] == [False, True, True]


def test_solo_pupils_get_a_board_each_and_goals_in_place_of_fairness(boardpress, tmp_path):
    write(tmp_path / "names.txt", "Ann\nBen\n")
    assert boardpress("classroom", "--names", "names.txt", "--play", "solo", "--level", "easy").status == 0
    pages = page_texts(tmp_path / "output/classroom.pdf")
    assert [("Ann" in page, "Ben" in page) for page in pages] == [(True, False), (False, True)]
    goals = re.search(r"in points:\D+(\d+)\D+(\d+)\D+(\d+)", pages[0]).groups()
    notes = " ".join(page_texts(tmp_path / "output/teacher.pdf"))
    assert " / ".join(goals) in notes and "fair" not in notes


def test_every_page_has_room_for_a_language_40_percent_longer():
    options = PrintOptions(lang="qps", paper="letter")
    documents = list(specimens(options))
    assert {document.name for document in documents} == {"classroom", "teacher", "dice"}
    for document in documents:
        assert list(document.pages)  # text that does not fit raises here


def test_the_notes_give_a_reprint_command_for_the_same_sheet():
    entry = stand_in(Recipe(level="easy", width=14, height=12))
    printer = ClassPrinter(empire_context(PrintOptions(lang="pl", play="coop", turns=8)))
    notes = list(printer.outputs([entry]))[1]
    assert f"reprint {entry.code} --lang pl --play coop --turns 8" in page_texts(pdf_of(notes))[-1]
