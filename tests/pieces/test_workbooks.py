"""A workbook prints as it shows. inputs/shown.ods is `shown()`, as LibreOffice 7.4 saves it."""

import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import generator
from generator.core.errors import InputError, Notice, collected_warnings
from generator.core.markup import parse
from generator.spec.tables.reader import parse_table
from generator.spec.tables.runs import Font, Run, as_markup
from tests.support import INPUTS, page_texts, raster, write

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
BOLD, ITALIC, STRUCK = {"bold": True}, {"italic": True}, {"font_strikeout": True}


def png(colour, **placing):
    saved = io.BytesIO()
    Image.new("RGB", (60, 16), colour).save(saved, "PNG")
    return "art.png", {"image_data": saved, **placing}


def workbook(**sheets):
    """A sheet is its rows, then any changes. A cell is a value, (value, format) or a list of such."""
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate(rows):
                if callable(row):
                    row(sheet)
                    continue
                for column, cell in enumerate(row):
                    if isinstance(cell, list):
                        runs = [each for text, font in cell for each in (book.add_format(font), text)]
                        sheet.write_rich_string(line, column, *runs)
                    elif isinstance(cell, tuple):
                        sheet.write(line, column, cell[0], book.add_format(cell[1]))
                    else:
                        sheet.write(line, column, cell)
    return saved.getvalue()


def shown():
    damage = [("Deal ", {}), ("2", STRUCK), ("3", BOLD), (" damage ", {}), ("at once", ITALIC)]
    return workbook(
        Merged=[
            [],
            [("title", BOLD), ("type", BOLD), ("count", BOLD), "text"],
            ["A", None, None, "ta"],
            ["B", None, None, "tb"],
            [],
            lambda sheet: sheet.merge_range("A1:D1", "My deck"),
            lambda sheet: sheet.merge_range("B3:B5", "Spell"),
            lambda sheet: (sheet.merge_range("C3:C4", ""), sheet.write("C3", 2)),
            lambda sheet: (sheet.merge_range("A6:A7", "Tall"), sheet.merge_range("C6:D7", "1")),
        ],
        Fonts=[
            [("title", BOLD), ("count", BOLD), ("text", BOLD), "colour", "flavour"],
            ["Bolt", (2, BOLD), damage, ("red", BOLD), ("Zap", ITALIC)],
            [("Old", STRUCK), (1, STRUCK), ("Gone", STRUCK)],
            [("Older", STRUCK), 1, "Gone too"],
            ["Rest", 1, ("Skip a turn", BOLD), None, ("Yawn", ITALIC)],
            ["Calm", (3, {"num_format": '0" copies"'}), ("Draw", STRUCK)],
            ["None", (0, {"num_format": "0;-0;;@"})],
        ],
        Hidden=[["title"], ["A"], ["B"], ["C"], lambda sheet: sheet.set_row(2, None, None, {"hidden": True})],
        Pictures=[
            ["title", "Art"],
            ["A"],
            ["B"],
            ["C"],
            ["D"],
            lambda sheet: sheet.insert_image("B2", *png(RED)),
            lambda sheet: sheet.insert_image("B3", *png(GREEN, y_offset=-3, x_offset=-3)),
            lambda sheet: sheet.insert_image("A4", *png(BLUE, object_position=3)),
            lambda sheet: sheet.insert_image("H5", *png(BLUE)),
        ],
    )


@pytest.fixture(params=["xlsx", "ods"])
def book(request):
    return shown() if request.param == "xlsx" else (INPUTS / "shown.ods").read_bytes()


@pytest.fixture
def read(tmp_path):
    """Gives the pieces, and what the user is told."""

    def call(data, sheet="", keys="", **flags):
        (tmp_path / "c.xlsx").write_bytes(data.encode() if isinstance(data, str) else data)
        path = write(tmp_path / "d.yaml", f"kind: deck\ncards: c.xlsx\n{keys}")
        with collected_warnings() as heard:
            (deck,) = generator.load(path, sheets=[sheet] if sheet else [], **flags)
        return deck.content.items, heard

    return call


def column(items, field):
    return [item.cells.get(field) for item in items for _ in range(item.copies)]


def colours(items, field="image"):
    return [image and Image.open(io.BytesIO(image.read())).getpixel((0, 0)) for image in column(items, field)]


def test_a_merged_cell_fills_its_rows_and_makes_no_more_of_them(read, book):
    items, heard = read(book, "Merged")
    assert column(items, "title") == ["A", "A", "B", "B", "Tall"] and not heard
    assert column(items, "type") == ["Spell"] * 4 + [None]
    assert column(items, "text") == ["ta", "ta", "tb", "tb", None]


def test_a_heading_that_is_merged_over_two_rows_is_one_heading(read):
    merges = [
        lambda sheet: sheet.merge_range("A1:A2", "Name"),
        lambda sheet: sheet.merge_range("B1:C1", "Needs"),
    ]
    items, _ = read(workbook(S=[[], [None, "Wood", "Stone"], ["Hut", 1, 2], ["Fort", 3, 4], *merges]))
    assert column(items, "title") == ["Hut", "Fort"] and column(items, "label stone") == ["2", "4"]


def test_struck_text_is_left_out_and_struck_cards_are_named(read, book):
    items, heard = read(book, "Fonts")
    assert column(items, "title") == ["Bolt", "Bolt", "Rest", "Calm", "Calm", "Calm"]
    assert [item.cells.get("text") for item in items] == ["Deal 3 damage at once", "Skip a turn", None]
    assert [(type(note), note.where.line) for note in heard] == [(Notice, 3), (Notice, 4)]


def test_bold_and_italic_carry_over_unless_a_whole_column_has_them(read, book):
    (bolt, rest, _), _ = read(book, "Fonts")
    assert bolt.cells["text"].styled == "Deal **3** damage *at once*"
    assert rest.cells["text"].styled == "**Skip a turn**"
    assert bolt.cells["flavour"].styled is None and bolt.cells["colour"] == "red"


@pytest.mark.parametrize("heading", ["title,text,colour", "Name,Effect,Colour"])
def test_a_bold_word_prints_as_one_between_stars_does(build, heading):
    runs = [("Gain ", {}), ("two ", BOLD), ("{coin}", {})]
    made = build(c_xlsx=workbook(S=[heading.split(","), ["A", runs, ("red", BOLD)]]))
    picture = raster(made.pdf, dpi=60)
    typed = build("-o", "typed", c_csv=f"{heading}\nA,Gain **two** {{coin}},red\n")
    assert made.status == typed.status == 0 and picture == raster("typed/c.pdf", dpi=60)


@given(st.lists(st.tuples(st.sampled_from(["ab ", " a. ", "(b)\n", "2 \n\n"]), st.booleans(), st.booleans())))
def test_markup_has_each_word_in_its_font(runs):
    markup = as_markup([Run(text, Font(bold, italic)) for text, bold, italic in runs])
    spans = parse(markup or "".join(text for text, _, _ in runs))
    words = [(word, span.bold, span.italic) for span in spans for word in span.text.split()]
    assert words == [(text.strip(), bold, italic) for text, bold, italic in runs]


@pytest.mark.parametrize(
    ("runs", "markup"),
    [
        ([("Flying:", True, False), ("soars", False, True)], "**Flying:***soars*"),
        ([("{co", True, False), ("in} each", False, False)], "**{coin}** each"),
        ([("Deal ", True, False), ("x", False, False), ("2", False, True)], "**Deal** x2"),
        ([("1", False, False), ("2", True, False)], None),
    ],
)
def test_stars_are_put_only_where_they_will_not_print(runs, markup):
    assert as_markup([Run(text, Font(bold, italic)) for text, bold, italic in runs]) == markup


def test_other_readers_get_text_alone(book):
    rows = parse_table(book, "f", sheet="Fonts").rows
    assert rows[1].cells == ["Bolt", "2", "Deal 3 damage at once", "red", "Zap"]
    assert {type(cell) for row in rows for cell in row.cells} == {str}


def test_hidden_rows_print_with_a_note_or_are_skipped(read, book):
    items, (note,) = read(book, "Hidden")
    assert len(items) == 3 and note.cause.startswith("1 hidden") and "--hidden-rows skip" in note.cause
    assert read(book, "Hidden", "hidden_rows: print")[1] == []
    items, heard = read(book, "Hidden", "hidden_rows: print", hidden_rows="skip")
    assert [(item.cells["title"], item.number) for item in items] == [("A", 1), ("C", 3)] and not heard


def test_the_flag_skips_hidden_rows(build):
    made = build("--sheet", "Hidden", "--hidden-rows", "skip", c_xlsx=shown())
    assert page_texts(made.pdf)[0].split()[:2] == ["A", "C"]


def test_a_picture_over_a_row_is_its_cards(read, book):
    items, heard = read(book, "Pictures")
    assert colours(items) == [RED, GREEN, BLUE, None]
    assert heard[0].cause == "the picture at H5 is not printed"


@pytest.mark.parametrize(
    "heading", [["title", "image"], ["title", "Sketchy"], ["Beast", "Look", "Legs"], ["title"]]
)
def test_a_picture_in_a_cell_prints(build, heading):
    made = build(
        c_xlsx=workbook(
            S=[
                heading,
                ["Otter", None, 4][: len(heading)],
                lambda sheet: sheet.embed_image("B2", *png(GREEN)),
            ]
        )
    )
    assert "not printed" not in made.err and "png" not in page_texts(made.pdf)[0]
    assert GREEN in [colour for _, colour in raster(made.pdf, dpi=30).getcolors(99_999)]


def test_pictures_alone_are_cards_with_their_backs(read):
    places = {"A2": RED, "A3": GREEN, "B3": BLUE}
    changes = [lambda sheet, at=at: sheet.embed_image(at, *png(places[at])) for at in places]
    items, _ = read(workbook(S=[["image", "back"], *changes]), template="picture")
    assert (
        colours(items) == [RED, GREEN] and items[1].back.image.read() == png(BLUE)[1]["image_data"].getvalue()
    )


def test_a_named_file_comes_before_its_thumbnail(read, tmp_path):
    Image.new("RGB", (9, 9), BLUE).save(tmp_path / "otter.png")
    rows = [["title", "image"], ["A", ("otter.png", BOLD)], lambda sheet: sheet.insert_image("B2", *png(RED))]
    assert colours(read(workbook(S=rows))[0]) == [BLUE]


def changed(data, part, change):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return saved.getvalue()


def test_a_picture_over_the_limit_costs_no_card(read):
    huge = io.BytesIO()
    Image.new("1", (9000, 9000)).save(huge, "PNG")
    data = workbook(S=[["title", "image"], ["A"], lambda sheet: sheet.insert_image("B2", *png(RED))])
    items, (warning,) = read(changed(data, "media", lambda _: huge.getvalue()))
    assert colours(items) == [None] and "over the limit" in warning.cause


def test_a_formula_that_was_never_calculated_is_a_message(read):
    for heading in ("count", "Qty", "text"):
        with pytest.raises(InputError, match="cell B3 has no saved result"):
            read(workbook(S=[["title", heading], ["A", 1], ["B", "=1+1"]]))
    items, (warning,) = read(
        workbook(
            S=[
                ["title", "count"],
                ["A"],
                ["B", "=1+1"],
                lambda sheet: sheet.write_formula("B2", "=1", None, 1),
            ]
        )
    )
    assert len(items) == 1 and "B3 gives 0, and may never" in warning.cause


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#BEZUG!", "#¡VALOR!", "#DZIEL/0!", "#ИМЯ?", "Err:502"])
def test_an_error_in_a_csv_is_not_printed(read, error):
    with pytest.raises(InputError, match="the formula in cell B2 gives"):
        read(f"title,cost\nA,{error}\n")


def test_words_that_only_look_like_errors_print(read):
    items, heard = read('title\n#YOLO!\n#1\n="#REF!"\n')
    assert column(items, "title") == ["#YOLO!", "#1", "#REF!"] and not heard


def test_an_error_matters_only_where_it_prints(read):
    def broken(*cells):
        return lambda sheet: [sheet.write_formula(cell, "=1/0", None, "#DIV/0!") for cell in cells]

    items, heard = read(
        workbook(S=[["title", "count", "cost", "Sums"], ["A"], ["B", 0], broken("D2", "C3", "D4")])
    )
    assert column(items, "title") == ["A"] and "row 4" in heard[0].cause
    items, heard = read(workbook(S=[["Name", "Attack"], ["A"], broken("B2")]))
    assert heard[-1].cause == "the formula in cell B2 gives `#DIV/0!`, which is printed"


def test_huge_merges_and_many_empty_rows_add_nothing(read):
    rows = b'<row customHeight="1" ht="9"><c s="0"/></row>' * 300_000
    merge = b'<mergeCells><mergeCell ref="B2:XFD1048576"/></mergeCells>'
    data = workbook(S=[["title", "text"], ["A", "x"], ["B"]])
    items, _ = read(
        changed(data, "sheet1", lambda xml: xml.replace(b"</sheetData>", rows + b"</sheetData>" + merge))
    )
    assert column(items, "text") == ["x", "x"]


def test_parts_are_found_by_their_links_whatever_they_are_called(read):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(shown())) as old, zipfile.ZipFile(saved, "w") as new:
        for name in old.namelist():
            new.writestr(
                name.replace("xl/", "Book/").replace("/", "\\"), old.read(name).replace(b'"xl/', b'"book/')
            )
    assert column(read(saved.getvalue(), "Hidden")[0], "title") == ["A", "B", "C"]
