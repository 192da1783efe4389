"""Dice and times tables, as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.games.empire.model.dice import dice_text, die
from generator.games.empire.model.tables import parse_tables
from generator.games.empire.model.typed_dice import parse_typed_dice
from generator.games.empire.options import DICE as DICE_OPTION

TABLES = {
    (2, 5, 10): [
        "2,5,10", "2 5 10", "2;5;10", "10, 2, 5, 5", "2, 5 and 10", "2, 5, and 10", "x2 x5 x10",
        "2x, 5x, 10x", "×2×5×10", "２，５、１０", "٢، ٥ و١٠", "२, ५ और १०", "2、5和10", "2, 5 i 10",
        "2, 5 a 10", "2, 5 und 10", "2, 5 і 10", "the 2s, 5s & 10s", "2, 5 and 10 times tables",
        "2.5.10", "2-5-10", "[2, 5, 10]", "\u200f2,\u00a05\n10 ", "2010-05-02", "2/5/2010",
        "02-May-10",
    ],
    (2, 3, 4, 5): ["2-5", "2 – 5", "5-2", "2 to 5", "x2-x5", "2..5", "2 bis 5", "2-4, 5", "2到5"],
    (6, 7, 8): ["6/7/8", "06/07/08", "6.7.2008", "2008-07-06 00:00:00", "2008年7月6日", "6+7+8"],
    (3, 4): [
        "3,4", "3.4", "03-Apr", "4-Mar", "2026-03-04", "04/03/2026", "04.03.26", "03.04.", "3月4日",
    ],
    (7,): ["7", "×7", "x 7", "7x", "7.0", "7,00", "７", "'7"],
    (2, 10): ["2,10", "2.10"],
    (1, 5): ["1,5", "5, 1"],
}  # fmt: skip
REFUSED = {
    "is a date": [
        "2026-02-05", "05/02/2026", "05-Feb", "Feb-05", "05.lut", "02.05.", "46058", "2月5日",
        "2/5/26",
    ],
    "decimal": ["5.1", "2,1"],
    "no table of": ["0", "13", "2-20", "2,510", "678"],
    "not a list": [
        "", "all", "-3", "2-", "10x10", "up to 5", "2 a 5", "2:05", "d6", "not 7", "1" * 5000,
    ],
}  # fmt: skip


@pytest.mark.parametrize(("tables", "texts"), TABLES.items(), ids=str)
def test_tables_are_read(tables, texts):
    assert {text: parse_tables(text) for text in texts} == dict.fromkeys(texts, tables)


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_not_certain_is_refused_with_its_cause(cause):
    for text in REFUSED[cause]:
        with pytest.raises(InputError, match=cause):
            pytest.fail(f"{text} was read as {parse_tables(text)}")


@given(st.text() | st.text("0125 ,./-x²٢a", max_size=12))
def test_any_tables_are_sound_or_refused(text):
    with suppress(InputError):
        assert set() < set(parse_tables(text)) <= set(range(1, 13))


DICE = {
    (die(6), die(10)): [
        "[d6, d10]", "[d6,d10]", "d6,d10", "d6 d10", "d6+d10", "(d6, d10)", "d6 and d10",
        "1-6 1-10",
    ],
    ((2, 3, 4), (1, 5)): [
        "[[2,3,4],[1,5]]", "[[2, 3, 4], [1, 5]]", "[2,3,4],[1,5]", "[2 3 4] x [1 5]",
        "(2,3,4)(1,5)", "2,3,4/1,5", "2,3,4 1,5", "2,3,4;1,5", "2, 3, 4; 1, 5", "2 3 4 / 1 5",
        "2,3,4 x 1,5", "2,3,4 and 1,5", "2-4 1,5",
    ],
    ((6, 7, 8), die(6)): ["[[6, 7, 8], d6]", "6,7,8,d6", "6,7,8 d6", "6,7,8/d6", "6-8,1-6"],
    ((2, 5, 10), (2, 5, 10)): [
        "2,5,10", "2, 5, 10", "2 5 10", "2;5;10", "2+5+10", "2/5/10", "[2,5,10]", "2, 5 and 10",
    ],
    ((7,), die(6)): ["[[7], d6]", "7/1-6", "7 x d6"],
    (die(6), die(6)): ["d6", "[d6]", "2d6", "2 d6", "1-6"],
}  # fmt: skip


@pytest.mark.parametrize(("dice", "texts"), DICE.items(), ids=str)
def test_dice_are_read(dice, texts):
    texts = [*texts, dice_text(dice)]
    assert {text: parse_typed_dice(text) for text in texts} == dict.fromkeys(texts, dice)


@pytest.mark.parametrize(
    "text", ["[d6, d10", "[[1,2],[3,4],[5,6]]", "[]", "6", "6,6", "6x6", "8-6", "d6,d6,d6"]
)
def test_dice_that_are_not_certain_are_refused(text):
    with pytest.raises(InputError):
        parse_typed_dice(text)


def test_the_command_line_reads_what_its_advice_says_to_write(boardpress):
    advised = boardpress("blank", "--dice", "6").err.split("`")[1::2]
    assert [DICE_OPTION.read(text)[1] for text in advised] == [die(6), die(10), (1, 2, 3)]


@given(st.text("dk0126 ,;/x[]+²-", max_size=12))
def test_any_typed_dice_are_sound_or_refused(text):
    with suppress(InputError):
        assert all(faces and 1 <= min(faces) <= max(faces) <= 20 for faces in parse_typed_dice(text))
