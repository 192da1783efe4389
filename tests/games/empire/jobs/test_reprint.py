import json
import re
import shlex
import shutil

import pytest

from generator.cli.main import run
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.recipe import Recipe
from tests.support import names_in, page_sizes, page_texts, raster, write

CODE = re.compile(r"\b\w{4}(?:-\w{4}){2,}\b")
RECORD = "output/class-record.json"
LIST = "Name,Language,Partner\nOla,pl,Taras\nTaras,uk,\n**Jo**,en,\nBen,en,\nEwa,en,\n"
ASKED = "--level easy --play coop --turns 9 --paper letter --ink grey --scores separate"


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    names = write(folder / "class.csv", LIST)
    assert run(["classroom", "--names", str(names), *ASKED.split(), "-o", str(folder / "output")]) == 0
    return folder / "output"


@pytest.fixture
def codes(made, tmp_path):
    """Those of the set, of which `output` gets a copy."""
    shutil.copytree(made, tmp_path / "output")
    return [CODE.search(page)[0] for page in page_texts(made / "classroom.pdf")]


def pixels(pdf, page=0):
    return raster(pdf, page, dpi=80).tobytes()


@pytest.mark.parametrize("by", ["code", "number"])
def test_a_reprint_is_the_lost_sheet_pixel_for_pixel(made, codes, boardpress, tmp_path, by):
    outcome = boardpress("reprint", *(reversed(codes) if by == "code" else (2, 1)), "-o", "again")
    assert (outcome.status, outcome.err) == (0, "")
    for page in (0, 1):
        assert pixels(tmp_path / "again/reprint.pdf", page) == pixels(made / "classroom.pdf", 1 - page)
        assert pixels(tmp_path / "again/reprint-scores.pdf", page) == pixels(made / "scores.pdf", 1 - page)


def test_the_command_in_the_notes_gives_the_sheet_on_another_computer(made, boardpress, tmp_path):
    notes = page_texts(made / "teacher.pdf")[-1]
    command = notes.partition("type it all: boardpress ")[2]
    assert (boardpress(*shlex.split(command)).err, "Taras" in command) == ("", True)
    assert pixels(tmp_path / "output/reprint.pdf") == pixels(made / "classroom.pdf")


def test_a_large_sheet_with_a_rematch_comes_back_whole(boardpress, tmp_path):
    write("class.csv", "Name,Print\nAnn,\nBen,\nCy,large\nDi,\n")
    asked = ("--names", "class.csv", "--level", "easy", "--rematch", "--scores", "none", "--json")
    boards = json.loads(boardpress("classroom", *asked, "-o", "set").out)["boards"]
    assert json.loads(boardpress("reprint", 2, "--from", "set", "--json").out) == {"boards": boards[1:]}
    lost, again = tmp_path / "set/classroom.pdf", tmp_path / "output/reprint.pdf"
    assert len(page_sizes(again)) == len(page_sizes(lost)) - 2 > 2
    for page in range(len(page_sizes(again))):
        assert pixels(again, page) == pixels(lost, page + 2)


def test_a_flag_overrides_the_record_and_the_code_even_as_its_default(codes, boardpress, tmp_path):
    assert boardpress("reprint", 1).status == 0
    outcome = boardpress("reprint", 1, "--paper=a4", "--play=versus", "--lang=cs", "--scores=none", "--json")
    (board,) = json.loads(outcome.out)["boards"]
    assert (board["number"], board["pupils"], board["langs"]) == (1, [["Ola"], ["Taras"]], ["cs"])
    (page,) = page_texts(tmp_path / "output/reprint.pdf")
    assert board["code"] in page and board["code"] != codes[0] and "Říše násobení" in page
    assert sorted(map(round, page_sizes(tmp_path / "output/reprint.pdf")[0])) == [210, 297]
    assert "reprint-scores.pdf" not in names_in(tmp_path / "output")


def test_without_a_record_the_board_prints_as_it_was_played(made, boardpress, tmp_path):
    code = CODE.search(page_texts(made / "classroom.pdf")[1])[0]
    outcome = boardpress("reprint", code)
    assert outcome.status == 0 and "the names and the board's number were not found" in outcome.err
    page = page_texts(tmp_path / "output/reprint.pdf")[0]
    assert code in page and "team’s goal" in page and "Ben" not in page
    assert "without the set's class-record.json" in boardpress("reprint", 2).err


def edited(change):
    def edit(text):
        record = json.loads(text)
        change(record)
        return json.dumps(record)

    return edit


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "it is not JSON"),
        (lambda text: "[" * 100_000, "it is not JSON"),
        (lambda text: "[1, 2]", "not the record of a class set"),
        (edited(lambda record: record.update(format=2)), "a later Boardpress"),
        (edited(lambda record: record.pop("boards")), "`boards` is missing or wrong"),
        (edited(lambda record: record["boards"][1].update(pupils="Ben")), "`boards.1.pupils`"),
        (edited(lambda record: record["boards"][0].update(code="1234")), "`boards.0.code`"),
        (edited(lambda record: record["settings"].update(paper="a0")), "`settings.paper`"),
    ],
)
def test_a_damaged_record_is_named_and_stops_no_code(codes, boardpress, tmp_path, damage, cause):
    write(RECORD, damage((tmp_path / RECORD).read_text(encoding="utf-8")))
    refused = boardpress("reprint", codes[0], "--from", "output")
    assert refused.status == 2 and "class-record.json" in refused.err and cause in refused.err
    outcome = boardpress("reprint", codes[0], "--scores", "none")
    assert outcome.status == 0 and cause in outcome.err and "were not found" in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("3", "no board 3"),
        ("1 --from elsewhere", "class-record.json"),
        ("1 2 --number 5", "for one board"),
        ("1 --pupils A/B/C", "names for 3 players, and this sheet is for 2"),
        ("1 1000-2G11-GMYB", "1000-2G11-GMYB"),
    ],
)
def test_a_fault_prints_nothing(codes, boardpress, tmp_path, arguments, cause):
    outcome = boardpress("reprint", *arguments.split())
    assert outcome.status == 2 and cause in outcome.err
    assert "reprint.pdf" not in names_in(tmp_path / "output")


def test_several_codes_may_be_typed_with_stray_spaces(boardpress, tmp_path):
    codes = [code_of(Recipe(seed=seed)) for seed in (1, 2)]
    typed = [*codes[0].lower().split("-"), codes[1][:9], codes[1][10:]]
    assert boardpress("reprint", *typed, "--scores", "none").status == 0
    assert [CODE.search(page)[0] for page in page_texts(tmp_path / "output/reprint.pdf")] == codes
    assert boardpress("reprint", "1234", "5678", "9ABC", *typed).err.count("`1234 5678 9ABC`") == 1
