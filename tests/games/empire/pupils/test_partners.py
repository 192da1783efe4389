import pytest

from generator.core.errors import InputError
from tests.games.empire.pupils.reading import read

FOUR = "Name;Partner\nOla Bąk;{}\nJan Kos;{}\nEwa Lis;{}\nJan Gil;{}"


@pytest.mark.parametrize("named", ["Ewa Lis", "ewa", "LIS Ewa", "Lis, Ewa", "Ewa L."])
@pytest.mark.parametrize("in_return", ["", "Ola Bak"])
def test_a_partner_by_any_name_that_fits_one_pupil(named, in_return):
    assert read(FOUR.format(named, "-", in_return, "")).boards() == ["Ola Bąk v Ewa Lis", "Jan Kos v Jan Gil"]


def test_a_first_name_is_not_the_pupils_own_and_is_sought_in_their_group():
    assert read(FOUR.format("", "Jan", "", "")).pupils[1].partners == ("Jan Gil",)
    found = read("Name,Class,Partner\nJan,3A,\nEwa,3A,\nJan,3B,\nTom,3B,\nOla,3B,Jan\nIga,3B,")
    assert found.boards() == ["Jan (1) v Ewa", "Jan (2) v Ola", "Tom v Iga"]


@pytest.mark.parametrize(
    ("partners", "error"),
    [
        (("", "Ewa Lys", "", ""), ":3: the partner `Ewa Lys` is not in the list\n.*Ewa Lis"),
        (("Jan", "", "", ""), ":2: the partner `Jan` could be any of Jan Kos and Jan Gil"),
        (("Ola", "", "", ""), ":2: Ola Bąk is given as their own partner"),
        (
            ("Ewa", "", "Jan Kos", ""),
            ":4: .*Ola Bąk is to play with Ewa Lis; Ewa Lis is to play with Jan Kos",
        ),
        (("Ewa", "Ewa", "", ""), ":3: these partners do not fit a board for 2"),
    ],
)
def test_an_unknown_ambiguous_or_contradictory_partner_is_an_error_with_its_line(partners, error):
    with pytest.raises(InputError, match=error):
        read(FOUR.format(*partners)).boards()


@pytest.mark.parametrize(
    "text",
    [
        "Player 1,Player 2\nOla,\nJan,Ewa\nTom,Iga\n,Ada",
        "Red,Blue\nOla,\nJan,Ewa\nTom,Iga\nAda,",
        "Board;Gracz A;Gracz B\n1;Ola\n2;Jan;Ewa\n3;Tom;Iga\n4;Ada",
        "Partner 1,Partner 2\nOla\nJan,Ewa\nTom,Iga\nAda",
        "Name,Partner\nOla,\nJan,Ewa\nEwa,Jan\nTom,Iga\nIga,\nAda,",
        "Ola\nJan & Ewa\nTom vs Iga\nAda",
        "Name,Pair\nOla,1\nJan,2\nEwa,2\nTom,3\nIga,3\nAda,1",
        "Name,Group\nOla,A\nAda,\nJan,B\nEwa,\nTom,C\nIga,",
        "Pair 1: Ola, Ada\nPair 2: Jan, Ewa\nPair 3: Tom, Iga",
        "Pairs\nOla, Ada\nJan, Ewa\nTom, Iga",
        "Pupil,Player 2\nOla,Ada\nJan,Ewa\nTom,Iga",
        "Player,Player\nOla,Ada\nJan,Ewa\nTom,Iga",
        "Ola - Ada\nJan / Ewa\nTom i Iga",
        "Pupil,Partner\nOla,Ada\nJan,Ewa\nTom,Iga\nIga,Tom\nAda,Ola\nEwa,",
        "Pupil 1,Level 1,Pupil 2,Level 2\nOla,easy,Ada,easy\nJan,easy,Ewa,easy\nTom,easy,Iga,easy",
        "Group 1,Group 2,Group 3\nOla,Jan,Tom\nAda,Ewa,Iga",
    ],
)
def test_pairs_as_people_write_them(text):
    assert read(text).boards() == ["Ola v Ada", "Jan v Ewa", "Tom v Iga"]


@pytest.mark.parametrize(
    "text",
    [
        "Player 1,Player 2,Player 3\nOla,Jan,Ewa\nTom,Iga,Ada",
        "Pupil,Partner 1,Partner 2\nOla,Jan,Ewa\nTom,Iga,Ada",
        "Pupil,Partner\nOla,Jan,Ewa\nTom,Iga & Ada",
        "Name;Partners\nOla;Jan, Ewa\nTom;Iga and Ada\nJan\nIga\nEwa\nAda",
    ],
)
def test_three_who_are_named_together_share_a_board_even_for_two(text):
    assert read(text).boards(3) == ["Ola v Jan v Ewa", "Tom v Iga v Ada"]
    assert read(text).boards(2) == ["Ola v Jan+Ewa", "Tom v Iga+Ada"]


@pytest.mark.parametrize(
    "headings",
    [
        ("Group 1", "Group 2"),
        ("Girls:", "Boys"),
        ("3A", "3B"),
        ("-- Red table --", "2. skupina"),
        ("第一组", "第二组"),
    ],
)
def test_pairs_stay_inside_the_groups_that_headings_begin(headings):
    found = read("{}\nOla\nEwa\nIga\n{}\nJan\nTom\nLeo".format(*headings))
    assert found.boards() == ["Ola v Ewa+Iga", "Jan v Tom+Leo"]
