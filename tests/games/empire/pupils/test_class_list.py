from contextlib import suppress
from random import Random

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from tests.games.empire.pupils.reading import read
from tests.support import INPUTS

CLASS = ["Żaneta Bąk", "Jiří Černý", "Ola de Vries"]


def test_the_sample_has_five_pupils_and_neither_header_nor_numbers():
    names = read(INPUTS / "class-list.csv").names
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
        'Name\n"Bąk, Żaneta"\n"Černý, Jiří"\n"de Vries, Ola"',
        "Name,Mark\nŻaneta Bąk,5\nJiří Černý,4\nSurname,First name\nde Vries,Ola",
        "No.,Name,No.,Name\n1,Żaneta Bąk,2,Jiří Černý\n3,Ola de Vries",
        "Żaneta,Bąk,F,A\nJiří,Černý,M,B+\nOla,de Vries,F,C",
        "Żaneta Bąk;good\nJiří Černý;excellent\nOla de Vries;absent",
        "Who,Born\nŻaneta Bąk,2017-03-01\nJiří Černý,2017-04-01\nOla de Vries,2017-05-01",
        "First name,Middle name,Surname\nŻaneta,Maria,Bąk\nJiří,,Černý\nOla,,de Vries",
        "Full name,First name\nŻaneta Bąk,Żaneta\nJiří Černý,Jiří\nOla de Vries,Ola",
        "```\n| Name | Mark |\n|---|---|\n| Żaneta Bąk | 5 |\n| Jiří Černý | 4 |\n| Ola de Vries | |\n```",
        "Name          Level\nŻaneta Bąk    easy\nJiří Černý    hard\nOla de Vries",
        "Names: Żaneta Bąk, Jiří Černý and Ola de Vries",
        "Room,12\nSubject,Art\nPeriod,Two\nFirst name,Surname\nŻaneta,Bąk\nJiří,Černý\nOla,de Vries",
        "Hill School\nSpring 2027\nŻaneta Bąk\nJiří Černý\nOla de Vries\n3 pupils\nPage 1 of 1",
    ],
)
def test_lists_as_people_keep_them(text):
    assert read(text).names == CLASS


def test_a_workbook_with_a_title_and_numbers(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Class 3"], [], ["No.", "Surname", "First name"]]:
        book.active.append(row)
    for number, name in enumerate(CLASS, 1):
        book.active.append([number, *name.split(" ", 1)[::-1]])
    book.save(tmp_path / "3.xlsx")
    assert read(tmp_path / "3.xlsx").names == CLASS


def test_a_word_processors_file_is_told_how_to_become_a_list(tmp_path):
    (tmp_path / "3.DOCX").write_bytes(b"PK\3\4")
    with pytest.raises(InputError, match="Copy the names into a spreadsheet"):
        read(tmp_path / "3.DOCX")


def test_two_pupils_of_one_name_are_both_kept():
    assert read("Ola\nJan\nOla").names == ["Ola (1)", "Jan", "Ola (2)"]


@pytest.mark.parametrize("name", ["Żak", "Žák", "Zak", "Child", "Schüler"])
def test_a_pupil_whose_name_is_also_a_heading_is_a_pupil(name):
    assert read(f"Bąk;Ola\n{name};Jan\nLis;Ewa").names == ["Bąk Ola", f"{name} Jan", "Lis Ewa"]
    assert read(f"Ola\n{name}\nEwa").names == ["Ola", name, "Ewa"]


LISTS = INPUTS / "class-lists"
TWO = ["Anna Nowak", "Jan Kos"]
EXPORTS = {
    "Google Classroom": "Last Name,First Name,Email Address,Quiz\n,,Date,1-Sep\nPoints,,,100\n"
    "Class average,,,85\n"
    "Nowak,Anna,a@example.org,90\nKos,Jan,j@example.org,80",
    "Canvas": "Student,ID,SIS User ID,Section,Quiz (7)\n,,,,Manual Posting\n    Points Possible,,,,10\n"
    '"Nowak, Anna",51,U1,3B,9\n"Kos, Jan",52,U2,3B,8\n"Student, Test",53,,3B,',
    "Moodle": '"First name","Last name","ID number",Institution,"Email address","Course total (Real)"\n'
    "Anna,Nowak,,Hill,a@example.org,56.00\nJan,Kos,,Hill,j@example.org,-\nOverall average,,,,,56.00",
    "a line for each task": "Full Name,First Name,Last Name,Email Address,Assignments,Points\n"
    "Anna Nowak,Anna,Nowak,a@example.org,Sums,9\nJan Kos,Jan,Kos,j@example.org,Sums,8\n"
    "Anna Nowak,Anna,Nowak,a@example.org,Shapes,7\nJan Kos,Jan,Kos,j@example.org,Shapes,6",
    "OneRoster": "sourcedId,status,role,username,givenName,familyName,middleName,grades\n"
    "t1,active,teacher,t,Eva,Lis,,\nu1,active,student,a,Anna,Nowak,Maria,03\n"
    "u2,active,student,j,Jan,Kos,,03\n"
    "u3,tobedeleted,student,o,Ola,Bąk,,03",
    "legal names": "Legal Surname,Legal Forename,Gender,Reg Group,Year\n"
    "Nowak,Anna,F,3B,Year 3\nKos,Jan,M,3B,Year 3",
    "Pronote": "Nom;Prénom;Né(e) le;Prénom d'usage;Sexe;Classe\nNowak;Anna;13/04/2017;;F;CE2\n"
    "Kos;Jan;07/11/2017;;G;CE2\nMoyenne de la classe;;;;;",
    "ONDE": "Nom élève;Nom d'usage élève;Prénom élève;Niveau;Libellé classe\n"
    "Nowak;;Anna;CE2;CE2 A\nKos;;Jan;CE2;CE2 A",
    "WebUntis": "name\tlongName\tforeName\tgender\nNowakAnn\tNowak\tAnna\tFEMALE\nKosJan\tKos\tJan\tMALE",
    "Polish": "Szkoła Podstawowa nr 1\nKlasa:;3b\nLp.;Nazwisko;Imię;Drugie imię;Średnia\n"
    "1;Nowak;Anna;Maria;5,0\n"
    "2;Kos;Jan;;4,5\n;Średnia klasy;;;4,75",
    "Spanish": 'Alumno/a,Unidad\n"Nowak, Anna",3º A\n"Kos, Jan",3º A',
}


@pytest.mark.parametrize("text", EXPORTS.values(), ids=EXPORTS)
def test_registers_and_gradebooks(text):
    assert read(text).names == TWO


@pytest.mark.parametrize(
    ("file", "boards", "said"),
    [
        ("pairs.csv", ["Amelia v Oliver", "Jo v Tom"], "Each line is a board"),
        ("partner.csv", ["Amelia v Oliver", "Jo v Tom"], "no lines of their own"),
        ("groups.txt", ["Amelia v Oliver", "Jo v Tom"], "Line 5, `Group 2`, is read as a heading"),
        ("title.txt", ["Anna v Jan+Tom"], "Line 1, `Mrs Smith's class`, is read as a heading"),
        ("gclass.csv", ["Anna Nowak v Jan Kowalski"], "Line 3, `Points`"),
        ("gender.csv", ["Anna v Jan", "Tom v Ewa"], "Column B is passed over"),
        ("es.csv", ["Ana García López v Luis Ruiz Díaz"], "`Nombre`, `Apellido 1` and `Apellido 2`"),
    ],
)
def test_lists_that_lose_or_invent_pupils_when_read_plainly(file, boards, said):
    found = read(LISTS / file)
    assert (found.boards(), found.warnings) == (boards, [])
    assert said in found.account


@pytest.mark.parametrize("header", ["Name", "Pupils", "Name,Level", "First name,Surname"])
@pytest.mark.parametrize("above", [5, 22])
def test_names_above_a_header_are_pupils_too(header, above):
    names = [f"Ola {first}{second}" for first in "BCDEF" for second in "aeiou"]
    found = read("\n".join(["Class 3B", *names[:above], header, *names[above:]]))
    assert found.names == names
    assert f"line {above + 2}" in found.warnings[0]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Primer apellido;Segundo apellido;Nombre\nGil;Paz;Ana", ["Ana Gil Paz"]),
        ("Nombre 1;Nombre 2;Apellido 1;Apellido 2\nAna;Luz;Gil;Paz", ["Ana Gil Paz"]),
        ("Прізвище;Ім'я;По батькові\nБойко;Олена;Петрівна", ["Олена Бойко"]),
        ("Бойко;Олена;Петрівна\nМороз;Тарас;Іванович", ["Бойко Олена Петрівна", "Мороз Тарас Іванович"]),
        ("姓,名\n王,小明", ["王小明"]),
        ("राम\nनीमा\nसीता", ["राम", "नीमा", "सीता"]),
        ("**Jo**\n*Tom*\n{star}\n*Ann", ["**Jo**", "*Tom*", "{star}", "Ann"]),
        ("Anna,K.\nAnna,M.", ["Anna K.", "Anna M."]),
        ('Name,Age\n"Tom King, Jr.",9', ["Tom King, Jr."]),
        (
            "Mesa Ana\nAnna List\nMax\nJosé Ortega y Gasset",
            ["Mesa Ana", "Anna List", "Max", "José Ortega y Gasset"],
        ),
        ("Pupil 1\nPupil 2\nPupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
        ("Violet,Green\nLila,Blue", ["Violet Green", "Lila Blue"]),
        ("Ola\nJan,K\nJan,M\nEwa", ["Ola", "Jan K", "Jan M", "Ewa"]),
        ("Name,Email\nOla,-\nOla,-", ["Ola (1)", "Ola (2)"]),
        ("Date Raksha\nRok Novak", ["Date Raksha", "Rok Novak"]),
        ("Pupil 1, Pupil 2", ["Pupil 1", "Pupil 2"]),
        ("Ola,Bąk,student\nJan,Kos,student", ["Ola Bąk", "Jan Kos"]),
        ("Ola\nOla (1)\nola", ["Ola (2)", "Ola (1)", "ola (3)"]),
        ("Name,Email\nOla,a@example.org\nOla,b@example.org", ["Ola (1)", "Ola (2)"]),
    ],
)
def test_names_stay_whole(text, names):
    assert read(text).names == names


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Sunflowers\n1. Ola\n2. Jan", "Sunflowers"),
        ("Sunflowers\nName\nOla\nJan", "Sunflowers"),
        ("Name,Mark\nOla,good\n,fair\nJan,good", "fair"),
        ("Miss Ewa Lis\nOla\nJan", "Miss Ewa Lis"),
        ("Žák\nOla\nJan", "Žák"),
        ("Ola\nJan\nTeacher: Someone", "Teacher: Someone"),
        ("Ola\newa@example.org\nJan", "ewa@example.org"),
        ("Name,Age\nOla,9,Ewa\nJan,8", "Ewa"),
        ("Name,Age,Name\nOla,9,Ewa\nJan,8,Tom", "second column"),
    ],
)
def test_words_that_may_be_a_pupil_are_left_out_with_a_warning(text, line):
    found = read(text)
    assert found.names == ["Ola", "Jan"]
    (warning,) = found.warnings
    assert line in warning


@pytest.mark.parametrize(
    ("text", "first", "doubt"),
    [
        ("Ola, Jan\nEwa, Tom", "Ola Jan", "read as one pupil each"),
        ("Ola Bąk;Jan Kos\nAda Lis;Iga Żak", "Ola Bąk", "read as partners"),
        ("Sunflowers\n\nOla\nJan\nEwa\nTom", "Sunflowers", "stands apart"),
        ('Name\n"Ola\nJan"\nEwa', "Ola Jan", "several lines"),
        ("Nmae,Level\nOla,easy\nJan,easy", "Ola", "taken from the column `Nmae`"),
    ],
)
def test_a_list_that_reads_two_ways_says_which_was_taken(text, first, doubt):
    found = read(text)
    assert found.names[0] == first
    (warning,) = found.warnings
    assert doubt in warning


def test_lines_with_no_words_are_counted_out():
    assert "Lines 2 and 4 have no words" in read("Name,Age\n101,9\nOla,8\n😀,9\nJan,8").account


def test_the_sheet_with_the_names_is_read_and_the_others_are_named(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active.append(["Fill in one sheet for each class, and send it to the office."])
    for title, names in (("3A", TWO), ("3B", CLASS)):
        sheet = book.create_sheet(title)
        for name in names:
            sheet.append([name])
    book.save(tmp_path / "3.xlsx")
    found = read(tmp_path / "3.xlsx")
    assert found.names == TWO
    assert "only the sheet `3A` is read, and not `Notes` and `3B`" in found.said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nr;Nazwisko;Imię\n", "no names"),
        ("Ola,Jan,Ewa\nAda,Iga,Leo", "not clear"),
        ("Ola\n" + "word " * 30, "too long"),
    ],
)
def test_a_list_that_cannot_be_read_safely_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


PIECES = [
    *'\n\n\n;,,\t"1. -:@&',
    "Ola",
    "Jan",
    "Imię",
    "Surname",
    "Klasa ",
    "\u200b",
    "Name",
    "Partner",
    "Level",
    "easy",
]


@given(st.lists(st.sampled_from(PIECES)) | st.text())
def test_any_text_gives_distinct_names_or_our_own_error(pieces):
    with suppress(InputError):
        names = read("".join(pieces)).names
        assert all(map(str.strip, names)) and len(set(names)) == len(names)


def test_no_line_is_lost_in_silence():
    others = [
        "Name",
        "Name,Level",
        "Surname,First name",
        "Group 2",
        "Total 9",
        "Class 3B",
        "Boys:",
        "easy",
        "",
    ]
    forms = ["{}", "{}", "{}", "3. {}", "{},easy", "{},F", "{},Kos", ",{}", "{}:", "Teacher: {}"]
    for seed in range(300):
        chance = Random(seed)
        names = [f"Zo{letter}ia" for letter in "bcdfghk"[: chance.randint(1, 7)]]
        lines = [chance.choice(forms).format(name) for name in names] + chance.sample(
            others, chance.randint(0, 3)
        )
        chance.shuffle(lines)
        with suppress(InputError):
            found = read("\n".join(lines))
            assert [name for name in names if name not in " ".join(found.names) + found.said] == [], lines
