"""Tables that are stacked, ragged, headless or among look-ups."""

import io
import json

import pytest
import xlsxwriter

from generator.core.errors import InputError, Notice
from tests.pieces.test_headings import cards, doubts, read, template  # noqa: F401
from tests.support import page_texts

# ruff: noqa: F811


def labelled(item):
    return {label.heading: item.cells[label.key] for label in item.origin.labels if label.key in item.cells}


@pytest.mark.parametrize("between", ["", "\n", "\nFoes\n"])
def test_stacked_tables_keep_their_own_headings(read, between):
    table = (
        f"Pile,Nombre del Héroe,Arma\nA,Ana,arco\nA,Luis,daga\n{between}Pile,Foe name,Qty,Lair\nB,Rat,2,drain"
    )
    for form in (table, {"Cards": table}):
        deck, heard = read(form)
        assert (cards(deck), doubts(heard)) == ("Ana Luis Rat Rat", [])
        assert labelled(deck.items[2]) == {"Pile": "B", "Foe name": "Rat", "Qty": "2", "Lair": "drain"}


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Name,Cost\nOak,1\nElm,2\n\nMonster name,HP,Bite\nRat,1,2\nBat,2,1", "Oak Elm Rat Bat"),
        ("Name,Type,VP\nOak,tree,1\nIvy,vine,2\n\nType,Count\ntree,1\nvine,1", "Oak Ivy"),
        ("Name,Cost,VP\nOak,1,2\n\nJoker,any,none\nElm,2,1\nAsh,1,1", "Oak Joker Elm Ash"),
        ("title,text\ncat,gato\n\nname,nombre\ndog,perro", "cat name dog"),
        ("Game,Woods\nPlayers,four\nAge,ten\n\nName,Qty,Text\nOak,1,Grow.", "Oak"),
        ("Hero name,Action,Side\nAna,Action,red\nLuis,Rest,red\nEva,Rest,red", "Ana Luis Eva"),
    ],
)
def test_only_a_header_starts_a_table(read, table, names):
    assert cards(read(table)[0]) == names


def test_a_named_template_keeps_a_stack_that_it_could_not_print_apart(read):
    deck, _ = read("title,cost,text\nOak,1,a\nfoe,cost,text\nRat,2,b", "template: classic")
    assert cards(deck) == "Oak Rat"


def test_a_cell_more_than_the_headings_is_printed_if_many_cards_have_it(read):
    deck, heard = read("Name,VP\nOak,1,Grow.\nElm,2,Fall.\nAsh,1\nFir,3,Lean.")
    assert (labelled(deck.items[3])["C"], doubts(heard)) == ("Lean.", [])


@pytest.mark.parametrize(
    "other",
    [
        "Name,Worth\nwood,1\nstone,2",
        "Thing,Value,Notes\nWorker,1,the base of all sums",
        "Date,Event\nMay,we played it twice",
    ],
)
def test_a_look_up_is_named_and_not_printed(read, other):
    sheets = {"A": "Name,Needs\nHut,wood\nWall,stone", "B": other, "C": "Type,Bonus\nDaily,x"}
    deck, heard = read(sheets)
    assert len(deck.items) == 3 and doubts(heard)[0].endswith("and not `B`")
    assert len(read(sheets, sheets=["all"])[0].items) > 3


def test_a_sheet_of_sums_is_not_printed(build):
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        book.add_worksheet("A").write_column(0, 0, ["Name", "Oak"])
        sums = book.add_worksheet("B")
        sums.write_row(0, 0, ["Resource", "Count"])
        for row in range(1, 6):
            sums.write(row, 0, f"ore {row}")
            sums.write_formula(row, 1, "=COUNTA(A!A:A)", None, 2)
    outcome = build(c_xlsx=saved.getvalue())
    assert outcome.out.startswith("1 card from 1 row\nWrote") and "not `B`" in outcome.err


def test_data_for_a_program_is_left_out_of_the_prototype(build):
    data = json.dumps({f"key {n}": n for n in range(400)}).replace('"', '""')
    outcome = build(c_csv=f'Name,Qty,HP,Export\nOak,3,#N/A,"{data}"')
    text = page_texts(outcome.pdf)[0]
    assert text.count("Oak") == 3 and "key" not in text and "N/A" not in text
    assert "`Export` is left out" in outcome.err and "3 cards from 1 row" in outcome.out


def test_cells_that_do_not_apply_get_one_note(read):
    _, heard = read("Name,HP\nOak,#N/A\nElm,#N/A")
    assert isinstance(heard[-1], Notice) and heard[-1].cause.startswith("2 cells") and not doubts(heard)


def test_a_title_among_anothers_headings_loses_no_column(read):
    assert template(read("Title,Description,Points\nOak,Grow.,3")[0]) == "prototype"
    _, (warning,) = read("title,text,costs\nOak,Grow.,3")
    assert warning.advice.startswith("--template prototype")


HEADLESS = "Oak,1,Draw two more cards.,Then put one back.\nElm,2,Take the top card.,"


def test_the_list_that_is_advised_fits_the_table(read):
    assert "--column title,B,text,text," in read(HEADLESS)[1][-1].advice
    deck, heard = read(HEADLESS, columns=["title,B,text,text"])
    assert (cards(deck), doubts(heard)) == ("Oak Elm", [])
    assert labelled(deck.items[0])["text"] == "Draw two more cards.\nThen put one back."


def test_a_short_list_drops_no_column(read):
    assert labelled(read(HEADLESS, "columns: [title, cost, text]")[0].items[0])["D"] == "Then put one back."
    assert "column `D`" in doubts(read(HEADLESS, "columns: [title, cost, text]\ntemplate: classic")[1])[0]


@pytest.mark.parametrize(
    "keys",
    [
        "columns: [title, count, count]",
        "columns: [type, cost]\ntemplate: classic",
        "rows: two",
        "rows: 5-3",
        "rows: 40-",
    ],
)
def test_a_fault_in_a_key_is_at_its_line(read, keys):
    with pytest.raises(InputError, match=r"d\.yaml:3"):
        read(HEADLESS, keys)


@pytest.mark.parametrize(("rows", "names"), [("3", "B"), ("2-3", "A B"), ("2, 4-", "A C D")])
def test_rows_are_chosen_by_number(read, rows, names):
    assert cards(read("title\nA\nB\nC\nD", f"rows: {rows}")[0]) == names
