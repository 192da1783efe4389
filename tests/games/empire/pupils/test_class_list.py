from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError, collected_warnings
from generator.games.empire.pupils import class_list
from tests.support import INPUTS

CLASS = ["Żaneta Bąk", "Jiří Černý", "Ola de Vries"]


def parse_class_list(text):
    return [pupil.name for pupil in class_list.parse_class_list(text).pupils]


def read_class_list(path):
    return [pupil.name for pupil in class_list.read_class_list(path).pupils]


def test_the_sample_has_five_pupils_and_neither_header_nor_numbers():
    names = read_class_list(INPUTS / "class-list.csv")
    assert names == [f"Imię{letter} Nazwisko{letter}" for letter in "ĄĆĘŁŚ"]


@pytest.mark.parametrize(
    "text",
    [
        "Żaneta Bąk\nJiří Černý\nOla de Vries",
        "\ufeff Żaneta\u00a0Bąk  \r\n\r\nJiří  Černý\r\nOla de Vries\r\n",
        "1. Żaneta Bąk\n2) Jiří Černý\n3 Ola de Vries",
        "1.\tŻaneta\tBąk\n2.\tJiří\tČerný\n3.\tOla\tde Vries",
        "- Żaneta Bąk\n• Jiří Černý\n* Ola de Vries",
        "Żaneta Bąk, Jiří Černý, Ola de Vries",
        "Klasa 3B\nŻaneta Bąk\nJiří Černý\nOla de Vries",
        "Imię i nazwisko\nŻaneta Bąk\nJiří Černý\nOla de Vries",
        "Our class\n\nLp.;NAZWISKO ;Imie;Ocena\n1;Bąk;Żaneta;5\n2;Černý;Jiří;dobry\n3;de Vries;Ola\n;;;",
        "Příjmení,Jméno\nBąk,Żaneta\nČerný,Jiří\nPříjmení,Jméno\nde Vries,Ola",
        "Name;Vorname\nBąk;Żaneta\nČerný;Jiří\nde Vries;Ola",
        "Żaneta,Bąk,3A,z@example.org\nJiří,Černý,3A,2017-03-01\nOla,de Vries",
        "Żaneta Bąk <z@example.org>; Jiří Černý <j@example.org>; Ola de Vries (o@example.org)",
        "1Żaneta Bąk\n2 Jiří Černý\n3.Ola de Vries",
        "Girls:\nŻaneta Bąk\nBoys:\nJiří Černý\nOthers:\nOla de Vries",
        "Student ID,Student Surname,Student's First Name\n1,Bąk,Żaneta\n2,Černý,Jiří\n3,de Vries,Ola",
        "Číslo;Žák\n1;Żaneta Bąk\n2;Jiří Černý\n3;Ola de Vries",
        "Żaneta Bąk、Jiří Černý、Ola de Vries",
    ],
)
def test_lists_as_people_keep_them(text):
    assert parse_class_list(text) == CLASS


def test_a_workbook_with_a_title_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Class 3"], [], ["No.", "Surname", "First name"]]:
        book.active.append(row)
    for number, name in enumerate(CLASS, 1):
        book.active.append([number, *name.split(" ", 1)[::-1]])
    book.save(tmp_path / "3.xlsx")
    assert read_class_list(tmp_path / "3.xlsx") == CLASS


def test_a_word_processors_file_is_told_how_to_become_a_list(tmp_path):
    (tmp_path / "3.DOCX").write_bytes(b"PK\3\4")
    with pytest.raises(InputError, match="Copy the names into a spreadsheet"):
        read_class_list(tmp_path / "3.DOCX")


def test_two_pupils_of_one_name_are_both_kept():
    assert parse_class_list("Ola\nJan\nOla") == ["Ola (1)", "Jan", "Ola (2)"]


@pytest.mark.parametrize("name", ["Żak", "Žák", "Zak", "Child", "Schüler"])
def test_a_pupil_whose_name_is_also_a_heading_is_a_pupil(name):
    assert parse_class_list(f"Bąk;Ola\n{name};Jan\nLis;Ewa") == ["Bąk Ola", f"{name} Jan", "Lis Ewa"]
    assert parse_class_list(f"Ola\n{name}\nEwa") == ["Ola", name, "Ewa"]


@pytest.mark.parametrize(
    "text",
    [
        "Sunflowers\n1. Ola\n2. Jan",
        "Name,Mark\nOla,good\n,good\nJan,good",
        "Žák\nOla\nJan",
        "Ola\nJan\nTeacher: Someone",
        "No,Name\n1,Ola\n2,Jan\n,Total",
        "Ola\newa@example.org\nJan",
    ],
)
def test_a_line_that_is_left_out_is_reported(text):
    with collected_warnings() as heard:
        assert parse_class_list(text) == ["Ola", "Jan"]
    assert len(heard) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nr;Nazwisko;Imię\n", "no names"),
        ("Ola,Jan,Ewa\nAda,Iga,Leo", "not clear"),
        ("Ola Bąk;Jan Kos\nAda Lis;Iga Żak", "not clear"),
        ("Ola\n" + "word " * 30, "too long"),
    ],
)
def test_a_list_that_cannot_be_read_safely_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_class_list(text)


@given(
    st.lists(st.sampled_from([*'\n\n;,\t"1. -:@', "Ola", "Imię", "Surname", "Klasa ", "\u200b"])) | st.text()
)
def test_any_text_gives_names_or_our_own_error(pieces):
    with suppress(InputError), collected_warnings():
        assert all(name.strip() for name in parse_class_list("".join(pieces)))
