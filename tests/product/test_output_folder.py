"""A build replaces or removes only its own unedited files."""

import os
import shutil
import stat
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

import generator
from generator.core.provenance import RECORD
from generator.core.staging import staging
from tests.support import contents, names_in, write

OUTPUT = Path("output")
A_PAGE = 9  # cards


def deck(path, cards=1, title="Yarrow"):
    return write(path, "title\n" + "".join(f"{title} {number}\n" for number in range(cards)))


def svg(boardpress, *arguments):
    return boardpress("build", *arguments, "--format", "svg")


def as_released():
    """Release 1.0 wrote the same files, and no record."""
    (OUTPUT / RECORD).unlink()


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("other", ["deck-2024", "deck-03"])
def test_another_decks_file_stays(other, released, boardpress):
    svg(boardpress, deck(f"{other}.csv"), deck("deck.csv", A_PAGE + 2))
    if released:
        as_released()
    assert svg(boardpress, deck("deck.csv", A_PAGE + 1)).status == 0
    assert set(names_in(OUTPUT)) == {"deck-01.svg", "deck-02.svg", f"{other}.svg"}


@pytest.mark.parametrize("other", ["deck-01.csv", "elsewhere/deck.csv"])
def test_another_decks_file_is_replaced_only_when_asked(other, boardpress):
    svg(boardpress, deck(other, 1 if other == "deck-01.csv" else A_PAGE + 1, "Sorrel"))
    before = contents(OUTPUT)
    refused = svg(boardpress, deck("deck.csv", A_PAGE + 1))
    assert refused.status == 2 and Path(other).name in refused.err and "--force" in refused.err
    assert contents(OUTPUT) == before
    assert svg(boardpress, "deck.csv", "--force").status == 0
    assert b"Yarrow" in (OUTPUT / "deck-01.svg").read_bytes()


def test_a_definition_that_moves_or_grows_keeps_its_output(boardpress):
    assert boardpress("build", deck("old/deck.csv")).status == 0
    os.rename("old", "new")
    assert boardpress("build", "new/deck.csv").status == 0
    assert (
        boardpress("build", write("new/deck.yaml", "kind: deck\nname: Herbs\ncards: deck.csv\n")).status == 0
    )


def test_an_edited_page_is_replaced_only_when_asked(boardpress):
    svg(boardpress, deck("deck.csv", A_PAGE + 1))
    page = OUTPUT / "deck-01.svg"
    page.write_bytes(edited := page.read_bytes().replace(b"Yarrow", b"Sorrel"))
    refused = svg(boardpress, "deck.csv")
    assert refused.status == 2 and "deck-01.svg" in refused.err and "edited" in refused.err
    assert page.read_bytes() == edited
    assert svg(boardpress, "deck.csv", "--force").status == 0
    assert page.read_bytes() != edited


def test_edited_and_copied_pages_outlast_a_shorter_deck_even_with_force(boardpress):
    svg(boardpress, deck("deck.csv", 2 * A_PAGE + 1))
    for copy in ("deck-04.svg", "deck-99.svg"):
        shutil.copy(OUTPUT / "deck-01.svg", OUTPUT / copy)
    with (OUTPUT / "deck-03.svg").open("a") as page:
        page.write("<!-- mine -->")
    shrunk = svg(boardpress, deck("deck.csv"), "--force")
    assert shrunk.status == 0 and "deck-03.svg: warning" in shrunk.err
    assert names_in(OUTPUT) == ["deck-03.svg", "deck-04.svg", "deck-99.svg", "deck.svg"]
    assert svg(boardpress, deck("deck.csv", 3 * A_PAGE + 1)).err.count("is yours") == 2


@pytest.mark.parametrize("released", [False, True])
def test_a_deck_that_shrinks_to_one_page_and_grows_again_leaves_nothing_behind(released, boardpress):
    svg(boardpress, deck("d.csv", A_PAGE + 1))
    if released:
        as_released()
    aside = ["left-over/d-01.svg", "left-over/d-02.svg"] if released else []
    assert ("left-over" in svg(boardpress, deck("d.csv")).err) == released
    assert sorted(contents(OUTPUT)) == ["d.svg", *aside]
    svg(boardpress, deck("d.csv", A_PAGE + 1))
    assert sorted(contents(OUTPUT)) == ["d-01.svg", "d-02.svg", *aside]


def test_a_program_that_saves_documents_one_by_one_keeps_them_all(boardpress):
    options = generator.PrintOptions(export="cards")
    definitions = generator.load(deck("deck.csv", 3))
    for documents in (generator.render(definitions, options), list(generator.render(definitions, options))):
        for document in documents:
            generator.save([document], OUTPUT)
        assert len(contents(OUTPUT)) == 3
    generator.save(list(generator.render(generator.load(deck("deck.csv", 2)), options)), OUTPUT)
    assert len(contents(OUTPUT)) == 2
    (sheets,) = generator.render(definitions)
    pages = list(sheets.pages)
    for name in ("foo", "bar"):
        generator.save([replace(sheets, name=name, pages=pages)], OUTPUT)
    assert names_in(OUTPUT) == ["bar.pdf", "deck", "foo.pdf"]


def test_formats_exports_and_languages_of_one_deck_stand_side_by_side(boardpress):
    deck("deck.csv")
    jobs = [
        "",
        "--format svg",
        "--format png --dpi 10",
        "--export tts --asset-url x --dpi 10",
        "--export cards",
        "--lang en,cs",
    ]
    for job in jobs:
        before = set(contents(OUTPUT)) if OUTPUT.exists() else set()
        assert boardpress("build", "deck.csv", *job.split()).status == 0
        assert set(contents(OUTPUT)) > before


@pytest.mark.parametrize(
    "job", ["build deck.csv", "build deck.csv --export cards", "blank --size 10x10", "calibrate"]
)
def test_what_the_release_wrote_is_replaced(job, boardpress):
    deck("deck.csv", 3)
    boardpress(*job.split())
    before = contents(OUTPUT)
    as_released()
    deck("deck.csv", 2, "Sorrel")
    assert boardpress(*job.split(), "--paper", "letter").status == 0
    remaining = {name for name, data in contents(OUTPUT).items() if data in before.values()}
    assert remaining == ({f"left-over/{name}" for name in before} if "cards" in job else set())


@pytest.mark.parametrize("released", [False, True])
def test_a_smaller_class_set_removes_only_its_own_maps(released, boardpress):
    job = ["classroom", "--level", "easy", "--boards"]
    boardpress(*job, 2)
    if released:
        as_released()
    shutil.copy(OUTPUT / "maps/board-02.yaml", OUTPUT / "maps/favourite.yaml")
    assert boardpress(*job, 1).status == 0
    assert names_in(OUTPUT / "maps") == ["board-01.yaml", "favourite.yaml"]


@pytest.mark.parametrize("record", ["", "[]", '{"files": 3}', '{"files": {"deck.pdf": {}}}', "\0\xff"])
def test_a_damaged_record_stops_no_build(record, boardpress):
    boardpress("build", deck("deck.csv"))
    write(OUTPUT / RECORD, record)
    assert boardpress("build", deck("deck.csv", 2)).status == 0


def test_a_record_cannot_reach_outside_its_folder(boardpress):
    svg(boardpress, deck("deck.csv"))
    shutil.copy(OUTPUT / "deck.svg", "deck.svg")
    write(OUTPUT / RECORD, (OUTPUT / RECORD).read_text().replace('"deck.svg"', '"../deck.svg"'))
    svg(boardpress, deck("deck.csv", A_PAGE + 1))
    assert Path("deck.svg").exists()


def test_a_later_build_clears_what_a_killed_one_left(boardpress):
    command = [sys.executable, "-m", "generator", "build", deck("long.csv", 50_000)]
    with subprocess.Popen(command) as build:
        while not list(OUTPUT.glob(".boardpress-*")) and build.poll() is None:
            time.sleep(0.01)
        build.kill()
    assert list(OUTPUT.glob(".boardpress-*"))
    boardpress("build", deck("deck.csv"))
    assert names_in(OUTPUT) == ["deck.pdf"]


def test_a_build_clears_neither_a_running_ones_folder_nor_the_users(boardpress):
    notes = write(OUTPUT / ".boardpress-notes/ideas.txt", "More herbs.")
    with staging(OUTPUT) as running:
        boardpress("build", deck("deck.csv"))
        assert running.is_dir() and notes.exists()


def test_files_are_staged_with_the_folders_usual_rights(tmp_path):
    (tmp_path / "usual").mkdir()
    with staging(tmp_path) as scratch:
        assert stat.S_IMODE(scratch.stat().st_mode) == stat.S_IMODE((tmp_path / "usual").stat().st_mode)
