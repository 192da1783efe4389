"""A whole class in one command, and sheets that its games can be finished on."""

import csv
import json
import re
from contextlib import redirect_stdout
from dataclasses import replace
from io import StringIO

import pytest

from generator.api.loading import load
from generator.cli.main import run
from generator.games.empire.design.codes import board_from_code, code_of
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.engine.play import play
from generator.games.empire.model.styles import JUDGES
from tests.games.empire.pages.score_reading import rows_by_seat
from tests.support import INPUTS, page_sizes, page_texts, raster, type_sizes

LIST = INPUTS / "class-of-27.csv"
PUPILS = list(csv.DictReader(LIST.read_text(encoding="utf-8").splitlines()))
CODE = re.compile(r"\b\w{4}(?:-\w{4}){2,}\b")
HOW_TO_PLAY = {"en": "How to play", "pl": "Jak grać", "uk": "Як грати"}
SIDES = {"easy": 4, "standard": 6, "hard": 8}
KEYS = ["number", "code", "level", "dice", "langs", "pupils", "grid", "head_start", "score_rows"]
GAMES = 600  # in each style


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    asked = ["--lang", "pl", "--notes-lang", "en", "--boards", "14", "--json"]
    with redirect_stdout(StringIO()) as out:
        assert run(["classroom", "--names", str(LIST), *asked, "-o", str(folder)]) == 0
    (folder / "out.txt").write_text(out.getvalue(), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def pages(folder):
    """By each board's code, the text of its pages by their numbers."""
    found = {}
    for number, text in enumerate(page_texts(folder / "classroom.pdf")):
        found.setdefault(CODE.search(text)[0], {})[number] = text
    return found


def code_for(name, pages):
    (code,) = (code for code, own in pages.items() if name in " ".join(own.values()))
    return code


def test_each_pupil_is_on_one_board_at_their_level_and_in_their_language(folder, pages):
    assert len(PUPILS) == 27
    for pupil in PUPILS:
        code = code_for(pupil["Name"], pages)
        text, level = " ".join(pages[code].values()), tuple(range(1, SIDES[pupil["Level"]] + 1))
        assert board_from_code(code).dice == ((2, 5, 10) if pupil["Tables"] else level, level), pupil
        assert HOW_TO_PLAY[pupil["Language"]] in text, pupil
        assert not re.search(r"\b(easy|standard|hard|łatwy|trudny|легкий|складний)\b", text)
        if pupil["Partner"]:
            assert code_for(pupil["Partner"], pages) == code
        first = min(pages[code])
        largest_small = min(size for _, size in type_sizes(folder / "classroom.pdf", first) if size > 6)
        assert largest_small >= (14 if pupil["Print"] else 7), pupil
    assert [len(own) > 1 for own in pages.values()].count(True) == 1


def test_the_json_the_maps_and_the_pages_tell_of_the_same_boards(folder, pages):
    (boards,) = json.loads((folder / "out.txt").read_text(encoding="utf-8")).values()
    maps = [loaded.content for loaded in load(folder / "maps")]
    assert [board["number"] for board in boards] == list(range(1, 15))
    for board, map, (code, own) in zip(boards, maps, pages.items(), strict=True):
        text = " ".join(own.values())
        assert list(board) == KEYS and board["code"] == map.code == code
        assert (board["grid"].split(), board["head_start"]) == (list(map.board.grid), map.board.head_start)
        assert re.search(rf"(Board|Plansza|Поле) {board['number']}\b", text)
        assert {lang for lang, words in HOW_TO_PLAY.items() if words in text} == set(board["langs"])
        seated = {pupil["Name"] for pupil in PUPILS if pupil["Name"] in text}
        assert {name for team in board["pupils"] for name in team} == seated
    assert [boards[-1][key] for key in ("level", "langs", "pupils")] == ["standard", ["pl"], [[], []]]


def test_the_notes_say_what_to_print_and_who_has_which_board(folder, pages):
    lesson, listed, _ = page_texts(folder / "teacher.pdf")
    for file in ("classroom.pdf", "scores.pdf"):
        assert f"{file} {len(page_sizes(folder / file))} " in lesson
    assert "up to 4 × 4; up to 6 × 6; up to 8 × 8; 2, 5, 10" in lesson
    assert "score sheet goes with" in lesson and "rematch" not in lesson and "worksheets" not in lesson
    table, _, index = listed.partition("Find a pupil’s board")
    for pupil in PUPILS:
        assert f" {list(pages).index(code_for(pupil['Name'], pages)) + 1} {pupil['Name']}" in index
        assert re.search(r"easy|standard|hard", table.partition(pupil["Name"])[2])[0] == pupil["Level"]
    assert table.count("large print") == 1 and "Ukrainian + Polish" in table
    assert min(size for text, size in type_sizes(folder / "teacher.pdf", 1) if size > 6) >= 7


def test_any_of_its_sheets_comes_back_pixel_for_pixel(folder, pages, boardpress, tmp_path):
    for name in ("Maja Lewandowska", "Lena Wójcik", "Filip Dąbrowski"):
        code = code_for(name, pages)
        assert boardpress("reprint", code, "--from", folder).status == 0
        for again, lost in enumerate(pages[code]):
            assert raster(tmp_path / "output/reprint.pdf", again) == raster(folder / "classroom.pdf", lost)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("level", SIDES)
def test_at_most_one_fresh_game_in_a_hundred_runs_out_of_rows(boardpress, tmp_path, level, players):
    code = code_of(replace(recipe_for(level, players=players), seed=11))
    paper = "letter" if players == 3 else "a4"
    (told,) = json.loads(boardpress("reprint", code, "--paper", paper, "--json").out)["boards"]
    printed = [0] * players
    for pdf in (tmp_path / "output").glob("*.pdf"):
        for page in range(len(page_sizes(pdf))):
            for seat, rows in enumerate(rows_by_seat(pdf, page)):
                printed[seat] += len(rows)
    assert printed == [told["score_rows"]] * players
    board = board_from_code(code)
    for style in JUDGES:
        played = [play(board, style, first, GAMES // players, "fresh") for first in range(players)]
        ran_out = sum(int((games.rows > printed).any(axis=1).sum()) for games in played)
        assert ran_out <= GAMES / 100, style.name
