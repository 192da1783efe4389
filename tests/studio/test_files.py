import os
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.api.folder import Folder, Refusal
from generator.api.stored_text import table_text
from generator.core.errors import InputError, collected_warnings
from generator.spec.tables.delimited import parse_delimited

CARDS = "title;text\nŻółw;Zażółć gęślą jaźń\nŁoś;Dobierz kartę\n"
DECK = "kind: deck\nname: Zoo\ncards: cards.csv\n"


def saved(studio, name, text, **more):
    return studio.ask(
        "save-file", name=name, text=text, version=studio.ask("open-file", name=name)["version"], **more
    )


@pytest.fixture
def outside(studio, tmp_path):
    (tmp_path / "secret.yaml").write_text("kind: deck\nname: Secret\ncards: [{title: Secret}]\n")
    (tmp_path / "secret.csv").write_text("title\nSecret\n")
    try:
        (studio.folder / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    except OSError:
        pytest.skip("this user may not make symbolic links")
    (studio.folder / "dangling.yaml").symlink_to(tmp_path / "new.yaml")
    (studio.folder / "door").symlink_to(tmp_path, target_is_directory=True)
    return tmp_path


def test_nothing_outside_the_folder_is_listed_read_or_written(studio, outside):
    before = {path: path.read_bytes() for path in outside.iterdir()}
    upwards = os.path.relpath(outside / "secret.yaml", studio.folder)
    names = ["link.yaml", "dangling.yaml", "door/secret.yaml", "door/new.yaml", upwards]
    for name in [*names, str(outside / "secret.yaml"), upwards.replace("/", "\\"), "a\0.yaml", ""]:
        for job, more in [
            ("open-file", {}),
            ("file-version", {}),
            ("save-file", {"text": "mine"}),
            ("preview", {"drafts": {}}),
            ("fix-file", {"drafts": {}}),
            ("generate-file", {"drafts": {}}),
            ("print-file", {"drafts": {name: DECK}}),
        ]:
            assert studio.ask(job, name=name, **more)["failed"] == "outside", (job, name)
        assert studio.ask("export-translation", game=name, lang="it")["failed"] == "outside"
    assert studio.ask("list-files")["files"] == []
    assert {path: path.read_bytes() for path in outside.iterdir()} == before


def test_a_draft_cannot_name_a_file_outside(studio, outside):
    answer = studio.ask(
        "preview", name="a.yaml", drafts={"a.yaml": DECK.replace("cards.csv", "door/secret.csv")}
    )
    assert "outside" in answer["problems"][0]["cause"]


def test_translations_are_not_kept_behind_a_link_that_leads_out(studio, outside):
    (studio.folder / "translations").mkdir()
    (studio.folder / "translations" / "empire").symlink_to(outside, target_is_directory=True)
    assert studio.ask("print-blank", size=[6, 6])["failed"] == "outside"


@pytest.mark.parametrize("name", ["run.py", "notes.txt", "con.yaml", "what?.yaml"])
def test_only_definitions_with_portable_names_are_made(studio, name):
    assert studio.ask("save-file", name=name, text="x")["failed"] == "name"
    assert list(studio.folder.iterdir()) == []


def test_a_save_notices_a_change_on_disk(studio):
    path = studio.folder / "deck.yaml"
    first = studio.ask("save-file", name="deck.yaml", text="one")["version"]
    assert studio.ask("save-file", name="deck.yaml", text="new")["failed"] == "exists"
    stamp = path.stat().st_mtime_ns
    path.write_text("two")
    os.utime(path, ns=(stamp, stamp))
    assert studio.ask("save-file", name="deck.yaml", text="mine", version=first)["failed"] == "changed"
    assert path.read_text() == "two"
    assert "version" in saved(studio, "deck.yaml", "mine")
    assert (path.read_text(), list(studio.folder.iterdir())) == ("mine", [path])


def test_a_save_that_fails_leaves_the_file_whole(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "deck.yaml").write_text(DECK)
    folder = Folder(tmp_path)
    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(InputError, match="No space"):
        folder.save("deck.yaml", "mine", folder.version("deck.yaml"))
    assert [path.read_text() for path in tmp_path.iterdir()] == [DECK]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_keeps_its_encoding_and_line_ends(studio, encoding, line_end):
    path = studio.folder / "cards.csv"
    path.write_bytes(CARDS.replace("\n", line_end).encode(encoding))
    assert studio.ask("open-file", name="cards.csv")["text"] == CARDS
    saved(studio, "cards.csv", CARDS + "Źrebię;Śpi\n")
    assert path.read_bytes() == (CARDS + "Źrebię;Śpi\n").replace("\n", line_end).encode(encoding)


def test_a_letter_that_the_encoding_lacks_is_not_lost(studio):
    path = studio.folder / "cards.csv"
    path.write_bytes(CARDS.encode("cp1250"))
    assert saved(studio, "cards.csv", CARDS + "Кіт;\n")["failed"] == "encoding"
    assert path.read_bytes() == CARDS.encode("cp1250")
    saved(studio, "cards.csv", CARDS + "Кіт;\n", as_utf8=True)
    assert path.read_bytes() == (CARDS + "Кіт;\n").encode("utf-8-sig")


def test_a_workbook_is_read_but_never_written(studio):
    book = openpyxl.Workbook()
    for row in (["title", "cost", "text"], ["Mint", -3, "+1 card"], ["012", 1, "a, b"]):
        book.active.append(row)
    book.save(studio.folder / "cards.xlsx")
    before = (studio.folder / "cards.xlsx").read_bytes()
    opened = studio.ask("open-file", name="cards.xlsx")
    assert opened["workbook"]
    assert '=""+1 card""' in opened["text"]
    rows = studio.ask("read-table", name="cards.csv", text=opened["text"])["table"]["rows"]
    assert [row["cells"] for row in rows[1:]] == [["Mint", "-3", "+1 card"], ["012", "1", "a, b"]]
    assert saved(studio, "cards.xlsx", "title\n")["failed"] == "workbook"
    assert (studio.folder / "cards.xlsx").read_bytes() == before


def test_a_deck_is_previewed_with_the_unsaved_rows_of_its_spreadsheet(studio):
    (studio.folder / "deck.yaml").write_text(DECK)
    (studio.folder / "cards.csv").write_text("title,count\nMint,1\n")
    assert studio.ask("file-users", name="cards.csv")["users"] == ["deck.yaml"]
    answer = studio.ask("preview", name="deck.yaml", drafts={"cards.csv": "title,count\nMint,19\n"})
    assert answer["printout"]["documents"][0]["pages"] == 3
    answer = studio.ask("preview", name="deck.yaml", drafts={"cards.csv": "title,count\nMint,1\nSage,many\n"})
    assert [(fault["file"], fault["line"]) for fault in answer["problems"]] == [("cards.csv", 3)]


def test_an_underwater_board_is_judged_in_the_language_of_the_page(studio):
    text = studio.ask("beginning", name="seabed-board")["text"]
    answers = [
        studio.ask("preview", name="b.yaml", drafts={"b.yaml": text}, speak=lang) for lang in ("en", "cs")
    ]
    english, czech = (answer["verdicts"][0]["checks"][0] for answer in answers)
    assert english["id"] == czech["id"]
    assert english["message"] != czech["message"]
    assert answers[0]["printout"]["documents"][0]["name"] == "whole"


@given(st.text('ab,;\t"\n =', max_size=40))
def test_a_table_is_split_without_losing_a_character(text):
    with suppress(InputError), collected_warnings():
        table = table_text(text, "t.csv")
        assert table.before + "".join(row.text + row.after for row in table.rows) == text
        for row in table.rows:
            assert parse_delimited(f"sep={table.separator}\n{row.text}", "t.csv").rows[0].cells == row.cells


@given(name=st.text("a./\\:\0 C", max_size=12))
def test_no_name_leaves_the_folder(tmp_path, name):
    with suppress(Refusal):
        assert Folder(tmp_path).place(name + ".yaml").is_relative_to(tmp_path.resolve())
