"""Number formats beside LibreOffice 7.4. tools/render_number_formats.py remakes its column of the table."""

import datetime
import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.spec.tables.formats.shown import shown_number
from generator.spec.tables.reader import parse_table
from tests.support import INPUTS
from tools.render_number_formats import read_cases, write_workbook

# Where we print something else on purpose, by value and format. docs/spreadsheets.md gives the reasons.
OURS = {
    # LibreOffice loses the minus sign.
    ("-1", '[=1]0" coin";0" coins"'): "-1 coins",
    ("-3", '[=1]"one";[=2]"two";General'): "-3",
    ("-5", '[>=1000]0.0,"k";0'): "-5",
    ("-25", '[>=1000000]0.0,,"M";[>=1000]0.0,"k";0'): "-25",
    ("-5", "[>100]0.0"): "-5",
    ("-2", '[=-1]"lost";0'): "-2",
    ("-4", '[=0]"";General'): "-4",
    # It takes these from the computer's settings.
    ("45352.5630787037", "@@14"): "2024-03-01",
    ("45352.5630787037", "@@22"): "2024-03-01 13:30",
    ("45352", r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy"): "Friday, March 01, 2024",
    ("0.75", r"[$-F400]h:mm:ss\ AM/PM"): "6:00:00 PM",
    # It does not follow the code as it is written.
    ("1250", "0,.0"): "1.3",
    ("0", "[>0]0;0.0"): "0.0",
    ("1.5", "#-?/?"): "1-1/2",
    ("45352", "yyy"): "2024",
    ("0.75", r"h\ A/P"): "6 P",
    ("0.00001", "[ss].00"): "00.86",
    # It rounds this half down, pads these powers, and has no 29 February 1900.
    ("0.25", "# ?/10"): "3/10",
    ("1234567890123456789", "General"): "1.23456789012346E+18",
    ("1e21", "General"): "1E+21",
    ("1.5", "yyyy-mm-dd"): "1900-01-01",
}


def test_a_workbook_reads_as_libreoffice_shows_it(tmp_path):
    """But for the spaces that line a column up."""
    cases = read_cases(INPUTS / "number-formats.tsv")
    write_workbook(cases, tmp_path / "cases.xlsx")
    rows = parse_table((tmp_path / "cases.xlsx").read_bytes(), "f").rows
    shown = [(value, code, " ".join(text.split())) for value, code, text in cases]
    read = ["".join(row.cells[1:]) for row in rows]
    assert len(cases) > 300
    assert {
        (value, code): ours for (value, code, theirs), ours in zip(shown, read, strict=True) if ours != theirs
    } == OURS


@pytest.mark.parametrize("as_written", [False, True])
def test_dates_count_from_the_workbooks_own_first_day(as_written):
    book, saved = openpyxl.Workbook(iso_dates=as_written), io.BytesIO()
    book.epoch = openpyxl.utils.datetime.MAC_EPOCH
    book.active.append([datetime.date(2024, 3, 1), datetime.time(1, 30)])
    book.save(saved)
    assert parse_table(saved.getvalue(), "f").rows[0].cells == ["2024-03-01", "1:30:00"]


PARTS = [*'0#?.,%/@;"\\_*[]$-E+ymdhs 1', "General", "AM/PM", "[h]", "[>1]", "E+", "[$-415]", "mmmm"]


@given(st.floats(), st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
def test_any_code_gives_a_short_text(value, code):
    assert len(shown_number(value, code)) < 1000
