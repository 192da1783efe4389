from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.games.empire.model.dice import HIGHEST_FACE, MOST_FACES, die
from generator.games.empire.model.ordinary_dice import roll_table


def chances(table):
    """Of each face, over all 36 pairs of rolls. To start again is to leave that pair out."""
    found = Counter()
    for first, second in product(range(1, 7), repeat=2):
        (row,) = [index for index, pips in enumerate(table.rows) if first in pips]
        (column,) = [index for index, pips in enumerate(table.columns) if second in pips]
        found[table.cells[row][column]] += 1
    del found[None]
    assert found.total() >= 18  # a child is not kept rolling
    return {face: Fraction(count, found.total()) for face, count in found.items()}


@pytest.mark.parametrize("faces", range(1, MOST_FACES + 1))
def test_every_number_of_faces_is_rolled_exactly_fairly(faces):
    table = roll_table(die(faces))
    assert chances(table) == dict.fromkeys(die(faces), Fraction(1, faces))
    assert (len(table.rows) == 1) == (faces <= 6)


@given(st.lists(st.integers(1, HIGHEST_FACE), min_size=1, max_size=MOST_FACES))
def test_a_face_that_is_repeated_comes_up_that_much_more_often(faces):
    expected = {face: Fraction(count, len(faces)) for face, count in Counter(faces).items()}
    assert chances(roll_table(tuple(sorted(faces)))) == expected


def test_three_tables_need_one_roll_and_never_another():
    for faces in ((2, 5, 10), (2, 2, 2, 5, 5, 5, 10, 10, 10)):
        assert roll_table(faces)[1:] == (((1, 2), (3, 4), (5, 6)), ((2, 5, 10),))
