import csv
import datetime
import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError, collected_warnings
from generator.spec.tables.header import records
from generator.spec.tables.reader import parse_table
from tests.support import INPUTS

HEADINGS = ("title", "cost", "text")


def read(data, **options):
    data = data.encode() if isinstance(data, str) else data
    found = records(parse_table(data, "f", headings=HEADINGS, **options), HEADINGS)
    return [(row.where.line, row.values) for row in found.rows]


def xlsx(rows=(), change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(**parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(f"{name}.xml", content)
    return saved.getvalue()


def ods(*rows):
    body = "".join(
        row if row.startswith("<table:table-row") else f"<table:table-row>{row}</table:table-row>"
        for row in rows
    )
    sheet = f'<table:table table:name="S">{body}</table:table>'
    return zipped(content=f"<office:document-content>{sheet}</office:document-content>")


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


@pytest.mark.parametrize(
    "text",
    [
        'title,cost,text\nA,1,"x, y; z"\n',
        'title;cost;text\nA;1;"x, y; z"',
        "title\tcost\ttext\nA\t1\tx, y; z\n\n\n",
        ' Title , COST ,Text,,\nA, 1, "x, y; z" ,,\n',
        '"title","cost","text"\n"A",="1","x, y; z"\n',
    ],
)
def test_separators_quotes_and_untidy_headings(text):
    assert read(text) == [(2, {"title": "A", "cost": "1", "text": "x, y; z"})]


def test_rows_keep_their_true_lines():
    text = 'sep=|\nMy deck\n\ntitle|text\nA|"one\n\ntwo"\n|\ntitle|text\nB|"Run!" she said\n'
    assert read(text) == [
        (5, {"title": "A", "text": "one\n\ntwo"}),
        (10, {"title": "B", "text": '"Run!" she said'}),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('title,text\nA,"open\nB,x\nC,y\n', "f:2: a cell begins with a quote"),
        ('title,text\nA,"open\nB,"x, y"\n', "f:2: a cell begins with a quote"),
        ("title,text\nA,one, two\n", "f:2: `two` is in column C"),
        ("title,text,Text\nA,x,y\n", "f:1: two columns"),
        ("\n,,\n", "empty"),
        ("title" + ",x" * 300, "columns in a table"),
        ('"title"' + ",x" * 300, "columns in a table"),
        ("title\n" + "a\n" * 100_001, "rows in a table"),
    ],
    ids=range(8),
)
def test_nothing_is_lost_in_silence(text, message):
    with pytest.raises(InputError) as error:
        read(text)
    assert message in str(error.value)


def test_rows_swallowed_by_a_stray_quote_are_warned_of():
    with collected_warnings() as warnings:
        read('title,text\nA,"open\nB,x\nC,move 5"\n')
    assert [warning.where.line for warning in warnings] == [2]


CELLS = st.text(alphabet='ab ,;\t"\n*ż', min_size=1, max_size=8).filter(str.strip)


@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_saves_comes_back(rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([HEADINGS, *rows])
    with collected_warnings():
        table = parse_table(saved.getvalue().encode(), "f", headings=HEADINGS)
    assert [row.cells for row in table.rows[1:]] == rows


@given(st.text(alphabet='title,;\t"\n= sep', max_size=40))
def test_any_text_gives_rows_or_our_error(text):
    with suppress(InputError), collected_warnings():
        assert all(values for _, values in read("title\n" + text))


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (12, "000", "012"),
        (1.5, "0.00", "1.50"),
        (0.5, "0%", "50%"),
        (-2, "0", "-2"),
        (2, "+0;-0", "+2"),
        (4, '0.00" zł"', "4.00 zł"),
        (0.5, "# ?/?", "1/2"),
        (True, "General", "TRUE"),
        (datetime.time(1, 30), "h:mm", "1:30"),
        (datetime.timedelta(hours=25, minutes=5), "[h]:mm", "25:05"),
        (datetime.date(2024, 3, 1), "dd.mm.yyyy", "01.03.2024"),
        (datetime.date(2024, 3, 1), "d-mmm", "1-Mar"),
        ("012", "@", "012"),
    ],
)
def test_a_workbook_cell_reads_as_it_is_shown(value, code, shown):
    def formatted(sheet):
        sheet["B4"].number_format = code

    assert read(xlsx([["Deck"], [], ["Title", "Cost"], ["A", value]], formatted)) == [
        (4, {"title": "A", "cost": shown})
    ]


@pytest.mark.parametrize(("place", "limit"), [("XFD1048576", "rows"), ("XFD2", "columns")])
def test_one_far_cell_is_refused_before_a_grid_is_made(place, limit):
    with pytest.raises(InputError, match=f"over the limit of .* {limit}"):
        read(xlsx([["title"]], lambda sheet: sheet.__setitem__(place, "x")))


def test_the_gaps_in_rows_count_as_cells():
    row = f'<table:table-cell table:number-columns-repeated="255"/>{cell("x")}'
    with pytest.raises(InputError, match=r"over the limit of .* cells"):
        read(ods(f'<table:table-row table:number-rows-repeated="9999">{row}</table:table-row>'))


def test_a_far_cell_with_only_a_style_is_no_trouble():
    def styled(sheet):
        sheet["XFD1048576"].number_format = "0.0"

    assert read(xlsx([["title"], ["A"]], styled)) == [(2, {"title": "A"})]


@pytest.mark.parametrize(("value", "message"), [("#DIV/0!", "gives `#DIV/0!`"), ("=1+1", "no saved result")])
def test_a_formula_without_a_value_is_not_a_blank(value, message):
    with pytest.raises(InputError, match=f"cell B2 .*{message}"):
        read(xlsx([["title", "cost"], ["A", value]]))


def test_the_first_sheet_with_rows_is_read_unless_one_is_named():
    def more_sheets(empty):
        for name in ("Herbs", "Spells"):
            sheet = empty.parent.create_sheet(name)
            sheet["A1"], sheet["A2"] = "title", name

    data = xlsx(change=more_sheets)
    table = parse_table(data, "f")
    assert (table.sheet, table.other_sheets) == ("Herbs", ("Spells",))
    assert read(data, sheet="spells") == [(2, {"title": "Spells"})]
    with pytest.raises(InputError, match="Did you mean `Spells`"):
        read(data, sheet="Spels")


def test_ods_gives_shown_text_and_skips_comments_and_empty_repeats():
    note = "<office:annotation><text:p>a comment</text:p></office:annotation>"
    text = cell('a<text:s text:c="2"/>b</text:p><text:p>c').replace("<text:p>", f"{note}<text:p>", 1)
    empty = '<table:table-row table:number-rows-repeated="{}">'
    empty += '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
    data = ods(
        "".join(map(cell, HEADINGS)),
        empty.format(3),
        cell("A") + cell("50%", 'office:value="0.5"') + text,
        empty.format(10**6),
    )
    assert read(data) == [(5, {"title": "A", "cost": "50%", "text": "a  b\nc"})]


@pytest.mark.parametrize(
    "make",
    [
        lambda: ods(cell("x", 'table:number-columns-repeated="999999999"')),
        lambda: ods(f'<table:table-row table:number-rows-repeated="999999999">{cell("x")}</table:table-row>'),
        lambda: zipped(content=bytes(129 * 1024 * 1024)),
    ],
)
def test_a_small_file_cannot_unpack_to_a_huge_one(make):
    with pytest.raises(InputError, match="over the limit"):
        read(make())


WORKBOOK = xlsx([HEADINGS, ["A", 1, "x"]])


@given(st.integers(4, len(WORKBOOK) - 1), st.integers(0, 255), st.booleans())
def test_a_damaged_workbook_gives_its_rows_or_our_error(at, byte, cut):
    with suppress(InputError):
        rows = read(WORKBOOK[:at] if cut else WORKBOOK[:at] + bytes([byte]) + WORKBOOK[at + 1 :])
        assert rows == [(2, {"title": "A", "cost": "1", "text": "x"})]


def test_one_long_text_shown_in_many_cells_is_refused():
    saved = io.BytesIO()
    with xlsxwriter.Workbook(saved) as book:
        book.add_worksheet().write_column(0, 0, ["x" * 30_000] * 5_000)
    with pytest.raises(InputError, match="bytes in an unpacked"):
        read(saved.getvalue())


@pytest.mark.parametrize("ending", ["xlsx", "ods"])
def test_a_workbook_from_libreoffice_reads_as_its_own_csv(ending):
    """It has a merged title, a comment, formulas, rich text and many number formats."""
    book, text = (
        [values for _, values in read((INPUTS / f"libreoffice.{end}").read_bytes())]
        for end in (ending, "csv")
    )
    assert book == text and [row["cost"] for row in book[:4]] == ["3", "012", "1:30", "50%"]


def test_the_fence_round_a_pasted_table_is_no_row():
    assert read("```csv\ntitle,cost\nA,1\n```\n") == [(3, {"title": "A", "cost": "1"})]
