"""A designer's own shorthand, file names and numbering."""

import re
from pathlib import Path

import pytest
import xlsxwriter
from PIL import Image

import generator
from generator.core.markup import parse
from generator.core.options import PrintOptions
from generator.kinds.registry import kind_named
from generator.pieces.templates.values import path_key
from generator.text.icons import InlineIcon
from generator.text.style import TextStyle
from tests.support import page_texts, raster, write

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def pictures(*names, colour=RED):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (378, 528), colour).save(name)


def loaded(deck, table="", **keys):
    write("c.csv", table)
    (found,) = generator.load(write("d.yaml", f"kind: deck\ncards: c.csv\n{deck}"), **keys)
    return found.content


def template(parts, more=""):
    write("t.yaml", f"kind: template\nfront: [a]\n{more}\nparts: {parts}")
    return "template: t.yaml\n"


def files(deck, field="image"):
    return [item.cells[field].path.name if field in item.cells else None for item in deck.items]


def test_a_templates_path_prints_each_cards_picture_on_both_sides(build):
    pictures("img/1.png", "img/2_back.png")
    pictures("img/2.png", "img/1_back.png", colour=BLUE)
    template("{a: {image: img/$n.png}, b: {image: 'img/${n}_back.png'}}", "back: [b]")
    outcome = build("--strict", d_yaml="{kind: deck, template: t.yaml, cards: [{n: 1}, {n: 2}]}")
    assert (outcome.status, outcome.err) == (0, "")
    for page in (0, 1):
        assert {RED, BLUE} <= {colour for _, colour in raster(outcome.pdf, page, 20).getcolors(99999)}


def test_only_a_picture_that_is_shown_must_exist(build):
    pictures("img/owl.png")
    template("{a: {stack: [b, c]}, b: {image: img/$id.png, unless: plain}, c: {text: $title}}")
    write("c.csv", "title,id,plain\nOwl,owl,\nNote,note,yes\nBlank,,\nBarn Owl,owls,\n")
    outcome = build(d_yaml="{kind: deck, template: t.yaml, cards: c.csv}")
    assert outcome.status == 2 and outcome.err.count("there is no file") == 1
    assert all(part in outcome.err for part in ("c.csv:5", "`Barn Owl`", "`img/owls.png`", "`owl.png`"))


@pytest.mark.parametrize(
    ("keys", "found"),
    [
        ("defaults: {image: img/$id.png}", ["1.png", "own.png"]),
        ("columns: {image: img/$id}", ["1.png", "2.png"]),
        ("columns: {image: img/$name.png, ID: skip, C: skip}", ["big-al.png", "cy.png"]),
        ("defaults: {image: img/$number.png}\ncolumns: {ID: skip}", ["1.png", "own.png"]),
    ],
)
def test_a_deck_builds_paths_from_any_column(keys, found):
    pictures("img/1.png", "img/2.png", "own.png", "img/big-al.png", "img/cy.png")
    deck = loaded(keys, "Name,ID,image\nBig Al,1,\nCy,2,own.png\n")
    assert files(deck) == found and deck.items[0].cells["title"] == "Big Al"


@pytest.mark.parametrize("keys", ["back: b/$type.png or b/any.png", "columns: {back: b/$type or b/any}"])
def test_backs_are_built_too(keys):
    pictures("b/spell.png", "b/any.png")
    deck = loaded(keys, "title,type\nA,Spell\nB,\n")
    assert [item.back.image.path.name for item in deck.items] == ["spell.png", "any.png"]


def test_a_folder_gives_pictures_by_cell_or_by_title():
    pictures("art/kelp_farm.png", "art/Dr. No.jpg", "art/1-2.png", "art/12.png", "art/sub/x.png")
    table = "title,image,icon,back\nKelp Farm!,,,12\nDr. No,,,\n"
    table += "A,1 2,,\nB,12.png,,\nC,sub/x,,\nD,none,,\nE,,star,\n"
    expected = ["kelp_farm.png", "Dr. No.jpg", "1-2.png", "12.png", "x.png", None, None]
    deck = loaded("pictures: art", table)
    assert files(deck) == files(loaded("", table, pictures="art")) == expected
    assert deck.items[0].back.image.path.name == "12.png"
    deck = loaded("pictures: art\ntemplate: picture\ndefaults: {image: 12}", "Name\nKelp Farm\nOther\n")
    assert files(deck) == ["kelp_farm.png", "12.png"]


def test_a_card_with_no_picture_in_the_folder_is_named(build):
    pictures("art/harbor.png", "art/owl.png", "art/owl.jpg")
    outcome = build("--pictures", "art", c_csv="Name\nOwl\nHarbour\n")
    assert outcome.status == 2
    assert all(part in outcome.err for part in ("c.csv:3: card `Harbour`", "`harbor.png`", "`owl.png` has"))


@pytest.mark.parametrize("keys", ["defaults: {image: $id.png}", "pictures: ..", "columns: {image: in/$id}"])
@pytest.mark.parametrize("cell", ["../../secret", "../link"])
def test_a_built_path_stays_inside_the_folder(boardpress, keys, cell):
    pictures("top/secret.png", "secret.png", "top/link.png", "top/game/in/a.png")
    Path("top/game/link.png").symlink_to(Path("secret.png").absolute())
    write("top/game/c.csv", f"title,id\nA,{cell}\n")
    outcome = boardpress("build", write("top/game/d.yaml", f"kind: deck\ncards: c.csv\n{keys}"))
    assert outcome.status == 2 and "outside this definition's folder" in outcome.err


def test_a_slip_in_a_path_names_the_nearest_column(build):
    write("c.csv", "title,slug\nA,a\n")
    outcome = build(d_yaml="kind: deck\ncards: c.csv\nback: img/$slg.png")
    assert outcome.status == 2 and "d.yaml:3" in outcome.err and "`slug`" in outcome.err


def test_substitutions_are_literal_longest_first_and_made_once():
    keys = r"substitutions: {'[G]': '{coin}', '[G][G]': '{gem}', '%n': \n, '.*': '[G]', ⚠: '{bolt}', '-': ''}"
    deck = loaded(keys, "title,text,cost,icon\nA,[G][G][G]%nx.* ⚠\ufe0f,-,[G]\n")
    assert deck.items[0].cells == {"title": "A", "text": "{gem}{coin}\nx[G] {bolt}", "icon": "{coin}"}


def test_choices_and_paths_follow_what_was_typed_and_translators_what_prints(build):
    pictures("R.png")
    parts = "{a: {column: [b, c]}, b: {text: $type, if: {type: R}}, c: {image: $type.png, fit: contain}}"
    deck = loaded(template(parts) + "lang: en\nsubstitutions: {R: 'Red\\n{fire*2}'}", "type\nR\n")
    assert deck.items[0].cells[path_key("$type.png")].path.name == "R.png"
    assert {text for text, _ in kind_named("deck").strings(deck)} == {"Red\n{fire}{fire}"}
    again = {"d_yaml": Path("d.yaml").read_text()}
    assert "Red" in page_texts(build(**again).pdf)[0]
    assert not {"Red", "fire"} & set(page_texts(build("--lang", "qps", **again).pdf)[0].split())


def test_a_substitution_keeps_a_workbooks_bold():
    with xlsxwriter.Workbook("c.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["title", "A"])
        sheet.write("B1", "text")
        sheet.write_rich_string("B2", book.add_format({"bold": True}), "Pay", " [G]")
    (deck,) = generator.load(write("d.yaml", "kind: deck\ncards: c.xlsx\nsubstitutions: {'[G]': '{coin}'}"))
    assert deck.content.items[0].cells["text"].styled == "**Pay** {coin}"


@pytest.mark.parametrize(
    ("text", "lines"),
    [("Walk%nRun", 1), (r"Walk\nrun", 1), ("50%na", 0), (r"C:\new", 0), (r"art\note.png", 0)],
)
def test_a_typed_new_line_is_told_of_once(build, text, lines):
    outcome = build(c_csv=f"title,text\nA,{text}\nB,{text}\n")
    assert (
        outcome.status == 0 and len(outcome.err.splitlines()) == outcome.err.count("substitutions") == lines
    )


@pytest.mark.parametrize("name", ["Mana", "cost", "'Effect, mana'"])
def test_substitutions_under_a_heading_hold_for_that_column_and_win_there(name):
    keys = f"substitutions: {{{name}: {{S: '{{stone}}', '+': ''}}, '+': and}}"
    deck = loaded(keys, "Name,Mana,Effect\nScry + See,S+S,\n")
    assert deck.items[0].cells == {"title": "Scry and See", "cost": "{stone}{stone}"}


def test_a_columns_substitutions_reach_the_prototype_and_a_slip_in_its_name_is_told(build):
    write("c.csv", "Name,Reqs,Attack\nScry,SS,S\n")
    deck = "kind: deck\ncards: c.csv\nsubstitutions:\n  %s: {S: Z}"
    assert {"Scry", "ZZ", "S"} <= set(page_texts(build(d_yaml=deck % "Reqs").pdf)[0].split())
    outcome = build(d_yaml=deck % "Req")
    assert outcome.status == 2 and "d.yaml:4" in outcome.err and "`Reqs`" in outcome.err
    assert '`"{coin}"`' in build(d_yaml="{kind: deck, cards: c.csv, substitutions: {G: {coin}}}").err


@pytest.mark.parametrize(
    ("text", "warns"), [("Scry", True), ("axeS", True), ("2SS, S.", False), ("a%nb", False), ("得S分", False)]
)
def test_a_substitution_inside_a_word_is_told_of(boardpress, text, warns):
    write("c.csv", f'title,text\nA,"{text}"\n')
    deck = "{kind: deck, cards: c.csv, substitutions: {S: '{stone}', '%n': x, 得: a, 分: b}}"
    outcome = boardpress("validate", write("d.yaml", deck))
    assert outcome.status == 0 and (f"`{text}`" in outcome.err) == bool(outcome.err) == warns


@pytest.mark.parametrize(
    ("part", "advice"), [("text: %s", "substitutions: {Reqs: "), ("text: x, size: %s", "if: {Reqs: ")]
)
def test_cases_where_there_can_be_none_say_what_to_write(build, part, advice):
    template("{a: {" + part % "{by: Reqs, cases: {A: 9}}" + "}}")
    outcome = build(d_yaml="{kind: deck, template: t.yaml, cards: [{reqs: A}]}")
    assert outcome.status == 2 and "t.yaml:4" in outcome.err and advice in outcome.err


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Act:now :dig::dig: [Dig]", "Act:now {dig}{dig} {Dig}"),
        ("|:dig 14:| |: dig.png :| :gold coin:", "{dig} {dig} {gold coin}"),
        (":coin: [x] 1:30:00 [30]", ":coin: [x] 1:30:00 {30}"),
        ("[gold-coin]", "[gold-coin]"),
    ],
)
def test_other_programs_icons_are_read_if_they_name_a_file(typed, meant):
    pictures("img/dig.png", "img/Gold Coin.png", "img/30.png")
    table = f"title,text\nA,{typed}\n"
    deck = loaded("icons: img\nsubstitutions: {'[gold-coin]': '[gold-coin]'}", table)
    assert deck.items[0].cells["text"] == meant and loaded("", table).items[0].cells["text"] == typed


def test_the_substitutions_that_a_tags_warning_gives_make_it_emphasis(build):
    table = "title,text\nA,<b>Act: </b>pay <i>(once)</i> <b><i>now</i></b> <b>o</b><b>r</b><i> never</i>.\n"
    advised = re.findall(r"substitutions: \{(.*)\}`", build(c_csv=table).err)
    spans = parse(loaded(f"substitutions: {{{', '.join(advised)}}}", table).items[0].cells["text"])
    assert "".join(span.text for span in spans) == "Act: pay (once) now or never."
    assert [span.text for span in spans if span.bold] == ["Act:", "now", "or"]
    assert [span.text for span in spans if span.italic] == ["(once)", "now", "never"]


@pytest.mark.parametrize(("space", "is_parted"), [(" ", True), (r"\u00a0", False), ("", False)])
def test_a_no_break_space_or_none_holds_an_icon_to_its_word(space, is_parted):
    keys = f'substitutions: {{Ward: "{{shield}}{space}**Ward**"}}'
    deck = loaded(keys, "title,text\nA,Then you gain Ward\n")
    typesetter, text = deck.about.context(PrintOptions()).typesetter("en"), deck.items[0].cells["text"]
    last_lines = [typesetter.block(text, TextStyle(size=3), width).lines[-1] for width in range(14, 40)]
    assert is_parted != all(any(isinstance(run, InlineIcon) for _, run in line.runs) for line in last_lines)


def test_each_copy_has_its_numbers(build):
    template("{a: {text: $title $copy/$copy_total $serial/$serial_total $number}}")
    write("c.csv", "title,count\nA,2\nSkipped,0\nB,1\n")
    (page,) = page_texts(build(d_yaml="{kind: deck, template: t.yaml, cards: c.csv}").pdf)
    assert all(text in page for text in ("A 1/2 1/3 1", "A 2/2 2/3 1", "B 1/1 3/3 3"))


@pytest.mark.parametrize(
    ("text", "table", "copies"),
    [
        ("$title", "title,count\nA,3\n", [3]),
        ("$title of $copy_total", "title,count\nA,3\n", [3]),
        ("$title $copy", "title,count,copy\nA,3,Buy it\nB,2,\n", [3, 2]),
        ("$title $copy", "title,count\nA,3\n", [1, 1, 1]),
    ],
)
def test_equal_copies_stay_one_drawing(text, table, copies):
    assert [item.copies for item in loaded(template(f"{{a: {{text: {text}}}}}"), table).items] == copies


def test_every_text_that_a_comment_cuts_is_named(build):
    rows = ["title: Agent #7\n  text: Draw a #wild", "title: A\n  text: Gain the # of cards"]
    rows += ["title: B # a comment\n  text: #1 fan", *(f"title: Room #{n}" for n in range(18))]
    outcome = build(d_yaml="kind: deck #comment\ncards:\n" + "".join(f"- {row}\n" for row in rows))
    lines = [line for line in outcome.err.splitlines() if "warning" in line]
    assert [int(line.split(":")[1]) for line in lines] == [3, 4, 6, 8, *range(9, 26)]
    assert lines[-1].endswith("on lines 25, 26")
