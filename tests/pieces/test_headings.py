"""A designer's own table: its headings, its header, what stands round it, and its sheets."""

import io
import warnings
import zipfile

import openpyxl
import pytest
import yaml
from PIL import Image

import generator
from generator.core.bundled import CONTENT
from generator.core.errors import InputError, Notice, collected_warnings
from generator.spec.tables.words import meanings
from tests.support import drawn_paths, page_texts, raster, type_sizes, write


@pytest.fixture
def read(tmp_path):
    """Loads a table, given as CSV or as sheets by name. Gives its set, and what the user is told."""

    def call(table, keys="", **flags):
        path = tmp_path / "c.csv"
        path.write_bytes(workbook(table) if isinstance(table, dict) else table.encode())
        if keys:
            path = write(tmp_path / "d.yaml", f"kind: deck\ncards: c.csv\n{keys}")
        with collected_warnings() as heard:
            (deck,) = generator.load(path, **flags)
        return deck.content, heard

    return call


def workbook(sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.split("\n"):
            sheet.append([cell or None for cell in line.split(",")])
    book.save(saved)
    return saved.getvalue()


def cards(deck):
    return " ".join(deck.name_of(item) for item in deck.items for _ in range(item.copies))


def template(deck):
    return deck.template.source.path.stem


def doubts(heard):
    return [found.cause for found in heard if not isinstance(found, Notice)]


@pytest.mark.parametrize(
    "header",
    [
        "Name,Qty,Description,Cost",
        "Title,Copies,Effect,Price",
        "CardName,# of cards,Rules text (EN),Mana cost",
        "Card Name:,Qty in deck,card_text,COST",
        "name_en,Qty,Card text EN,Cost",
        "Nazwa karty,Ilosc,Opis,Koszt",
        "Název,Počet,Popis,Cena",
        "Назва,Кількість,Опис,Вартість",
        "Name,Anzahl,Beschreibung,Kosten",
        "Nombre,Cantidad,Efecto,Coste",
        "Nom,Nombre,Effet,Coût",
        "الاسم,الكمية,الوصف,التكلفة",
        "नाम,मात्रा,विवरण,लागत",
        "卡牌名称,数量,效果,费用",
    ],
)
def test_usual_headings_are_understood_and_one_line_says_how(read, header):
    deck, (line,) = read(f"{header}\nOak,3,Grow.,2\nElm,1,Fall.,1")
    assert (cards(deck), template(deck)) == ("Oak Oak Oak Elm", "classic")
    assert (deck.items[0].cells["text"], deck.items[0].cells["cost"]) == ("Grow.", "2")
    assert isinstance(line, Notice) and f"`{header.split(',')[1]}` as count" in line.cause


def test_every_listed_heading_has_its_meaning():
    lists = yaml.load((CONTENT / "reading/card-headings.yaml").read_bytes(), yaml.BaseLoader)
    del lists["filler"], lists["language"]
    assert [word for name, words in lists.items() for word in words if name not in meanings(word)] == []


def test_a_program_gets_no_warning_for_how_headings_were_read(tmp_path):
    with warnings.catch_warnings(action="error"):
        assert cards(generator.load(write(tmp_path / "c.csv", "Name\nOak"))[0].content) == "Oak"


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Name,#\nOak,2\nElm,1", "Oak Oak Elm"),
        ("#,Name\n1,Oak\n2,Elm", "Oak Elm"),
        ("title,Amount\nOak,200\nElm,50", "Oak Elm"),
        ("title,Qty\nOak,many\nElm,few", "Oak Elm"),
        ("title,Qty\nOak,2\nElm,?\nAsh,0", "Oak Oak Elm"),
        ("名称,数量\n橡,２\n榆,٢", "橡 橡 榆 榆"),
        ("title,number\nOak,3\nElm,3", "Oak Elm"),
        ("title,count,Qty\nOak,2,5", "Oak Oak"),
        ("title,Art\nOak,a big tree", "Oak"),
    ],
)
def test_a_guess_must_suit_the_cells(read, table, names):
    assert cards(read(table)[0]) == names


def test_a_heading_that_the_template_uses_keeps_that_meaning(read, tmp_path):
    write(tmp_path / "t.yaml", "{kind: template, front: [a], parts: {a: {text: $title $name $qty $back}}}")
    deck, heard = read("Card,Name,Qty,Back\nOak,Quercus,3,Elm", "template: t.yaml")
    assert deck.items[0].cells == {"title": "Oak", "name": "Quercus", "qty": "3", "back": "Elm"}
    assert (cards(deck), doubts(heard)) == ("Oak", [])


@pytest.mark.parametrize(
    ("table", "chosen"),
    [
        ("id,animal,speed\nA1,Otter,3", "prototype"),
        ("Name,Qty,Attack\nOak,1,3", "prototype"),
        ("Name,Cost\nOak,2 wood and 1 stone", "prototype"),
        ("Name,Color,Back\nOak,W/U,Elm", "prototype"),
        ("Name,Effect\nOak,Add {G}.", "prototype"),
        ("Name,Effect\nOak,Grow.\n,Fall.", "prototype"),
        ("Title,Image,VP\nOak,a big tree,3", "prototype"),
        ("ID,Name,Effect,Notes,Spare\n1,Oak,Grow.,weak?\n2,Elm,Fall.", "classic"),
        ("Title,Attack\nOak,3", "classic"),
    ],
)
def test_the_template_is_one_that_loses_nothing_in_silence(read, table, chosen):
    deck, heard = read(table)
    assert template(deck) == chosen
    assert ("does not use" in str(doubts(heard))) == (chosen == "classic")


def test_unused_columns_get_one_line(read):
    _, heard = read("title," + ",".join(f"note {n}" for n in range(40)) + "\nOak" + ",to be seen to" * 40)
    assert len(heard) == 1 and "`note 0`, `note 1`" in heard[0].cause and "28 more" in heard[0].cause


def test_a_guessed_column_does_not_stop_a_table_that_is_whole_without_it(build):
    outcome = build(c_csv=f"title,Effect,Art\nOak,{'word ' * 900},\nElm,Add {{G}}.,gone.png")
    assert outcome.status == 0 and "card `Oak` prints without `Effect`" in outcome.err
    assert "Add {G}." in page_texts(outcome.pdf)[0]


def test_the_only_prose_is_the_text_of_a_titled_card(read):
    deck, _ = read("Title,Facts\nOak,It lives a thousand years.")
    assert (template(deck), deck.items[0].cells["text"]) == ("classic", "It lives a thousand years.")


@pytest.mark.parametrize(
    ("table", "names"),
    [
        ("Name,Kind,Words\nLamp,item,Lights.\nTitle,cover,First.\nRope,item,Climb.", "Lamp Title Rope"),
        ("Name,Kind,Words\nLamp,item,Lights.\nBack,back,Shared.", "Lamp Back"),
        ("Animal,Home\nOtter,river\nTitle,none\nHeron,pond", "Otter Title Heron"),
        ("Word\nCat\nDog\nOwl\nText\nBee", "Cat Dog Owl Text Bee"),
        ("Swim;3;Move two spaces\nWade;1;Move one space", "Swim Wade"),
        ("Swim,Effect,3\nWade,Effect,1", "Swim Wade"),
        ("Swim,move\nWade,move\nCost,rest", "Swim Wade Cost"),
        ("My deck\nsecond draft\nanimal,speed,size\nOtter,3,1\nHeron,1,2", "Otter Heron"),
        ("My deck,v2\ntitle,home\nOtter,river", "Otter"),
        ("About,Values\nanimal,speed,home\nOtter,3,river", "Otter"),
        ("Name,Speed\n,km/h\nOtter,3", "Otter"),
        ("Name:,My game\n\nTitle,Attack\nOtter,x", "Otter"),
        ("Cards,draft\ntitle,home\nOtter,river", "Otter"),
        ("Name,Qty,Effect\nBeasts\nOtter,1,Swim.\nBirds\nHeron,1,Wade.", "Otter Heron"),
        ("Name,Qty,Effect\nOtter,1,Swim.\nMole\nHeron,1,Wade.", "Otter Mole Heron"),
        ("Name,1,2,3\nOtter,a,b,c", "Otter"),
    ],
)
def test_finding_the_header_costs_no_card(read, table, names):
    assert cards(read(table)[0]) == names


@pytest.mark.parametrize(
    ("table", "said"), [("cat,kot\ndog,pies", "`cat`, `kot`"), ("cat,3\ndog,1", "no row")]
)
def test_a_doubt_about_the_header_is_told(read, table, said):
    (doubt,) = doubts(read(table)[1])
    assert said in doubt


TABLE = "Title,Qty,Text\nOak,2,Grow.\nElm,1,Fall.\n"


@pytest.mark.parametrize(
    ("table", "named"),
    [
        ("Title,Qty,Text,,\nOak,2,Grow.,,checked\nElm,1,Fall.,redraw,", "`checked` in E2, `redraw` in D3"),
        (TABLE + "\n,,idea: a flood card", "row 5"),
        (TABLE + "\nNotes\nmore trees\nfewer rocks", "row 7"),
        (TABLE + "TODO: more trees", "row 4"),
        (TABLE + "Total,3", "row 4"),
        (TABLE + "Total,3\nFor each player,2", "row 5"),
        (TABLE + ",3", "row 4"),
        (TABLE + "Razem:,9\nAverage,1.5\n\nAll this is still to be tested.", "row 7"),
    ],
)
def test_notes_and_totals_are_passed_over_with_one_warning(read, table, named):
    for form in (table, {"Cards": table}):
        deck, heard = read(form)
        (doubt,) = doubts(heard)
        assert cards(deck) == "Oak Oak Elm" and named in doubt


@pytest.mark.parametrize(
    "last", ["\nAsh", "\nSum,3,Add two dice.", "Note,1,Read it.", "Count,3", "\nThe Old Forest Road"]
)
def test_a_card_is_not_taken_for_a_note(read, last):
    deck, heard = read(TABLE + last)
    assert (len(deck.items), doubts(heard)) == (3, [])


def test_subtotals_are_passed_over(read):
    assert (
        cards(read(TABLE + "Subtotal,3\nAsh,1,a\nFir,1,b\nSubtotal,2\nTotal,5")[0]) == "Oak Oak Elm Ash Fir"
    )


@pytest.mark.parametrize(
    ("table", "keys", "flags"),
    [
        ("Tree,#,Says,Title\nOak,2,Grow.,Sir", "columns: {title: tree, count: '#', text: Says}", []),
        ("Tree,,Says\nOak,2,Grow.", "", ["title=Tree; count=B", "text=Says"]),
        ("Oak,2,x,Grow.", "columns: [title, count, none, text]", []),
        ("Oak;2;Grow.", "", ["title,count,text"]),
        ("Tree,Qty,text\nOak,2,Grow.", "columns: {title: Qty}", ["title=Tree"]),
    ],
)
def test_columns_settle_the_rest(read, table, keys, flags):
    deck, _ = read(table, keys, columns=flags)
    assert (cards(deck), deck.items[0].cells["text"], template(deck)) == ("Oak Oak", "Grow.", "classic")


def test_a_heading_is_freed_or_a_column_left_out(read):
    deck, heard = read(
        "title,back,count,Notes\nOak,yes,3,x", "columns: {back: none, count: none, Notes: skip}"
    )
    assert (cards(deck), deck.items[0].back) == ("Oak", None)
    assert doubts(heard) == ["the template does not use the columns `back`, `count`"]


def test_a_column_of_words_headed_back_stops_nothing(build):
    outcome = build("--duplex", "none", c_csv="title,back\nLamp,Rope\nRope,Lamp")
    assert [page.count("Lamp") for page in page_texts(outcome.pdf)] == [1]


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("title=Tre", "Did you mean `Tree`"),
        ("titel=Tree", "Did you mean `title`"),
        ("Tree=title", "The field comes first"),
        ("Tree", "does not name a field and a heading"),
    ],
)
def test_a_slip_in_columns_is_named(read, flag, message):
    with pytest.raises(InputError, match=message):
        read("Tree,Says\nOak,Grow.", columns=[flag])


NOTES = "Title,My game\nVersion,3\nAuthor,Me"


@pytest.mark.parametrize(
    ("sheets", "asked", "names", "unread"),
    [
        ({"A": NOTES, "B": "title,text\nOak,x"}, [], "Oak", "`A`"),
        ({"Notes": "Title,Text\nPlan,Test it", "B": "Name\nOak"}, [], "Oak", "`Notes`"),
        (
            {"A": "Name,Qty\nOak,2", "Stats": "Name,Mean\nOak,#REF!", "C": "Card\nElm"},
            [],
            "Oak Oak Elm",
            "`Stats`",
        ),
        ({"A": "title\nOak", "B": "title\nElm"}, [], "Oak", "`B`"),
        ({"A": "title\nOak", "B": "Name\nElm", "C": NOTES}, ["all"], "Oak Elm", "`C`"),
        ({"A": "title\nOak", "B": "title\nElm", "C": "title\nAsh"}, ["c", "A"], "Ash Oak", ""),
        ({"A": "title\nOak", "All": "title\nElm"}, ["all"], "Elm", ""),
    ],
)
def test_the_sheets_of_cards_are_printed_and_the_others_named(read, sheets, asked, names, unread):
    deck, heard = read(sheets, sheets=asked)
    assert cards(deck) == names
    assert [doubt.partition(", and not ")[2] for doubt in doubts(heard)] == ([unread] if unread else [])


def test_statistics_beside_the_cards_and_old_versions_behind_them_are_not_printed(read):
    trees = "".join(f"\nTree {n},{n}" for n in range(12))
    deck, heard = read({"New": "Name,VP,,Mean\nOak,1,,5.5" + trees, "Old": "Name,VP\nElm,1" + trees})
    assert len(deck.items) == 13 and "5.5" not in deck.items[0].cells.values()
    assert ["not `Old`" in doubts(heard)[0], "`5.5` in D2" in doubts(heard)[1]] == [True, True]


def test_a_fault_names_its_sheet(read):
    with pytest.raises(InputError, match="sheet `B`: the count `two`"):
        read({"A": "title\nOak", "B": "title,count\nElm,two"}, "sheet: all")


def test_the_prototype_prints_every_column_under_its_heading_with_little_ink(build):
    picture = io.BytesIO()
    Image.new("RGB", (300, 200), "#ccddcc").save(picture, "png")
    table = "Card Name,Qty,ATK/DEF,Wood,Wood,Back,Effect,Art\nOak,9,3/4,51,52,Elm,Add {G} or {coin}.,a.png"
    outcome = build(c_csv=table, a_png=picture.getvalue())
    assert "warning" not in outcome.err
    (page,) = page_texts(outcome.pdf)
    for words in ("Card Name", "Oak", "Qty 9", "ATK/DEF", "3/4", "51", "52", "Back", "Elm", "{G}", "a.png"):
        assert page.count(words) == 9, words
    assert b"/Subtype /Image" in outcome.pdf.read_bytes()
    assert raster(outcome.pdf, dpi=30).convert("L").resize((1, 1), 4).getpixel((0, 0)) > 235


@pytest.mark.parametrize(("columns", "words", "least"), [(3, 1, 6), (12, 4, 5), (1, 200, 6), (110, 1, 5)])
def test_the_prototype_shrinks_and_never_cuts(build, columns, words, least):
    rows = [[f"h{n}" for n in range(columns)], [" ".join(["word"] * words)] * columns]
    outcome = build("--template", "prototype", c_csv="\n".join("title," + ",".join(row) for row in rows))
    text = page_texts(outcome.pdf)[0]
    assert text.count("word") == columns * words and all(heading in text for heading in rows[0])
    assert min(size for run, size in type_sizes(outcome.pdf) if "word" in run) > least - 0.05


def test_an_address_is_broken_to_fit_the_prototype(build):
    (page,) = page_texts(build(c_csv=f"Name,VP,Link\nOak,1,https://example.org/{'7' * 200}").pdf)
    assert page.count("7") == 200


def test_what_the_prototype_cannot_hold_is_refused_with_a_way_out(build):
    table = f"Name,VP,Saga\nOak,1,{'word ' * 900}"
    outcome = build(c_csv=table)
    assert (
        outcome.status == 2 and "c.csv:2: card `Oak`: 3 columns" in outcome.err and "Saga=skip" in outcome.err
    )
    assert build("--column", "Saga=skip", c_csv=table).status == 0


def test_a_template_of_ones_own_serves_a_bare_table(boardpress, tmp_path):
    write(
        tmp_path / "designs/t.yaml",
        "{kind: template, front: [a], parts: {a: {text: '$title: $2_players $5'}}}",
    )
    write(tmp_path / "data/c.csv", "title,2-players\nLamp,Draw two.")
    assert boardpress("build", "data/c.csv", "--template", "designs/t.yaml").err == ""
    assert "Lamp: Draw two. $5" in page_texts("output/c.pdf")[0]


def test_a_field_that_matches_no_column_is_warned_of(read, tmp_path):
    write(tmp_path / "t.yaml", "kind: template\nextends: classic\nparts:\n  text: {text: $text ($powr)}")
    _, heard = read("title,power\nOak,3", "template: t.yaml")
    assert (heard[-1].where.line, heard[-1].advice) == (4, "Did you mean `$power`?")


def test_a_card_looks_the_same_whatever_else_is_printed(build):
    def troll(ropes):
        outcome = build(
            d_yaml="{kind: deck, template: t.yaml, cards: c.csv}",
            t_yaml="{kind: template, extends: classic, parts: {text: {text: $number/$total}}}",
            c_csv=f"title,type,count\nRope,Item,{ropes}\nTroll,Beast,1",
        )
        assert "2/2" in page_texts(outcome.pdf)[0]
        return {fill for _, fill, _ in drawn_paths(outcome.pdf)}

    assert troll(0) < troll(1)


def test_the_landscape_follows_the_printed_title(build):
    renamed = "{kind: template, extends: classic, required: [name], parts: {title: {text: $name}}}"
    usual = build(c_csv="title\nHarbour\nDark Forest").pdf.read_bytes()
    outcome = build("--template", "t.yaml", c_csv="name\nHarbour\nDark Forest", t_yaml=renamed)
    assert outcome.pdf.read_bytes() == usual


EVENTS = "Name,Number\nRats,2\nSnow,1\nSun,2"
FIVE = "Name,Qty\nA,2\nB,1\nC,2\nD,1\nE,2\n"


def test_a_heading_counts_copies_on_every_sheet_or_the_sheet_is_named(read):
    tiles, heroes = "Name,Number\nRiver,32\nLake,8", "Name,Number\nAnn,1\nBo,2\nCy,3"
    deck, heard = read({"Tiles": tiles, "Events": EVENTS, "Heroes": heroes})
    assert [item.copies for item in deck.items] == [32, 8, 2, 1, 2, 1, 1, 1]
    (doubt,) = doubts(heard)
    assert "not read as count on the sheet `Heroes`" in doubt
    assert any("as count (only on `Tiles`, `Events`)" in found.cause for found in heard)


@pytest.mark.parametrize(
    "table",
    [
        "id,Name,Qty,Food\n1,A,5,1\n2,B,3,2\nsum,,8\nsum by number,,,11\npercentage by number,,,80%",
        "Name,Qty\nA,5\nB,3\nSum of both,8",
        FIVE + "Whole deck,8",
    ],
)
def test_totals_in_the_designers_own_words_are_passed_over(read, table):
    deck, heard = read(table)
    (doubt,) = doubts(heard)
    assert len(cards(deck).split()) == 8 and "passed over" in doubt


@pytest.mark.parametrize(
    "table", [FIVE + "Total Eclipse,3", "Name,Qty\nA,1\nB,2\nC,3", FIVE.replace("Name", "title") + "F,8"]
)
def test_a_last_card_that_resembles_a_total_prints(read, table):
    deck, heard = read(table)
    assert len(deck.items) == table.count("\n") and not doubts(heard)


@pytest.mark.parametrize(
    "sheet",
    [
        "Sign,Name,Description\n→,Move,Go one space\n★,Score,Take one point",
        "Panic,Outcome\n0,All is calm\n1,Lose one die\n2,Lose the game",
        "Tom\nSam\n\n\n\n\nWillie,Ray,other name\nCash,Farm,20\nDebt,Hay,0\nGrain,Fruit,0\nCows,Barn,1",
    ],
)
def test_a_sheet_for_reference_is_named_and_prints_only_on_request(read, sheet):
    sheets = {"Extra": sheet, "Moves": "Name,Qty,Effect\nRun,2,→→★", "Heroes": "Name,Speed\nAnn,3\nBo,5"}
    deck, heard = read(sheets)
    assert cards(deck) == "Run Run Ann Bo" and "and not `Extra`" in doubts(heard)[0]
    assert read(sheets, "sheet: all")[0].items[0].origin.sheet == "Extra"


def test_a_title_that_no_heading_names_is_told_of_and_is_no_icon(read):
    deck, heard = read("Icone,Beast,Speed\ncrossroad,Otter,3\nhoneycomb,Heron,5")
    assert cards(deck) == "Otter Heron" and "`Beast` as title" in heard[0].cause


def test_a_header_in_another_alphabet_than_its_cards_is_not_doubted(read):
    deck, heard = read("profession,hobby\nВрач,Шахматы\nПовар,Рыбалка")
    assert len(deck.items) == 2 and not doubts(heard)


def test_any_tag_is_warned_of_with_substitutions_that_remove_it(read):
    table = "title,text\nA,<span size='small'>Greet <player></span>"
    (doubt,) = doubts(read(table)[1])
    deck, heard = read(table, doubt.split("`")[3])
    assert deck.items[0].cells["text"] == "Greet <player>" and not doubts(heard)


def test_a_last_row_with_a_sum_formula_is_a_total_whatever_its_label(tmp_path):
    saved = zipfile.ZipFile(io.BytesIO(workbook({"Cards": "Name,Qty\nA,1\nB,2\nDeck,=SUM(B2:B3)"})))
    with zipfile.ZipFile(tmp_path / "c.xlsx", "w") as calculated:
        for name in saved.namelist():
            calculated.writestr(name, saved.read(name).replace(b"</f>", b"</f><v>3</v>"))
    with collected_warnings() as heard:
        (deck,) = generator.load(tmp_path / "c.xlsx")
    assert cards(deck.content) == "A B B" and "`Deck`" in doubts(heard)[0]


def test_a_doubtful_count_is_told_of_with_its_sheet(read):
    (doubt,) = doubts(read({"Events": EVENTS, "Items": FIVE + "F,some"})[1])
    assert "`Items`" in doubt and "`some`" in doubt
