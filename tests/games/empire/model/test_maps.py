from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError, Position, collected_warnings
from generator.games.empire.model.dice import die, parse_dice
from generator.games.empire.model.grid import parse_grid
from generator.games.empire.model.maps import EmpireMap, load_map, map_yaml
from generator.spec.yaml_reader import parse_yaml
from tests.games.empire.engine.boards import board, boards, sample

CLEAN = ("A..F", ".22.", "#.D.", "M..B")


def read(*rows, keys=""):
    """The grid's first row is line 3, or one lower for each line of `keys`."""
    text = f"kind: empire-map\n{keys}grid: |\n" + "".join(f"  {row}\n" for row in rows)
    return load_map(parse_yaml(text, Path("my map.yaml")))


def faults(*rows, keys=""):
    with pytest.raises(InputError) as raised:
        read(*rows, keys=keys)
    return [(problem.where.line, problem.cause) for problem in raised.value.problems]


@pytest.mark.parametrize(
    "rows",
    [
        ("a..f", ".22.", "#.d.", "m..b"),
        ("A . . F", ". 2 2 .", "# . D .", "M . . B"),
        ("A\u00a0.\u00a0.\u00a0F", ".\t2\t2\t.", "#.D.  ", "\u200bM..B"),
        ("A..F", "", ".22.", "", "#.D.", "  M..B", ""),
    ],
)
def test_a_grid_as_people_type_it_is_the_clean_grid(rows):
    assert read(*rows).board.grid == CLEAN


def test_three_dots_that_a_word_processor_joined_are_three_squares():
    assert read("A…", "….", "....", "…B").board.grid == ("A...", "....", "....", "...B")


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("ragged", 7, "7 squares where the others have 8"),
        ("typo", 3, "`head_start`"),
        ("no-bar", 3, "grid: |"),
    ],
)
def test_the_bad_samples_are_refused_at_their_line(name, line, words):
    with pytest.raises(InputError) as raised:
        sample(name)
    (problem,) = raised.value.problems
    assert problem.where.line == line
    assert words in str(problem)


def test_all_the_faults_of_a_file_come_at_once():
    found = faults("A..x", "", "..A.", "...", "....", keys="dice: d7000\nhed_start: 1\n")
    assert [line for line, _ in found] == [2, 3, 5, 5, 7, 8]
    for words in ("not a die", "hed_start", "`x` in column 4", "B is missing", "second start A", "3 squares"):
        assert any(words in cause for _, cause in found), words


def test_a_duplicate_key_is_refused():
    assert faults(*CLEAN, keys="name: a\nname: b\n") == [(3, "duplicate key `name`, first on line 2")]


@pytest.mark.parametrize(
    "rows", [("A..", "...", "...", "..B"), ("A" + "." * 59 + "B",) * 4, ("....",) * 61, ()]
)
def test_a_grid_of_the_wrong_size_is_refused(rows):
    assert faults(*rows)


def test_rows_in_a_quoted_string_are_read():
    text = 'kind: empire-map\ngrid: "' + "\\n".join(CLEAN) + '"'
    assert load_map(parse_yaml(text, Path("a.yaml"))).board.grid == CLEAN


def terrain(land, square):
    return next(obstacle.terrain for obstacle in land.obstacles if square in obstacle.squares)


def test_without_a_third_start_d_is_desert():
    found = read(*CLEAN).board
    assert (found.players, terrain(found, (2, 2))) == (2, "desert")


def test_beside_a_third_start_a_single_d_is_the_fourth_unless_the_map_says_three():
    rows = "A..C", "....", "..S.", "D..B"
    assert read(*rows).board.starts == ((0, 0), (3, 3), (3, 0), (0, 3))
    three = read(*rows, keys="players: 3\n").board
    assert (three.players, terrain(three, (0, 3))) == (3, "desert")


@pytest.mark.parametrize(("last", "players"), [("D..B", 4), ("...B", 3)])
def test_a_likely_reading_of_d_is_announced(last, players):
    with collected_warnings() as heard:
        found = read("A..C", ".DD.", "....", last).board
    assert (found.players, terrain(found, (1, 1))) == (players, "desert")
    assert f"players: {players}" in heard[0].advice
    assert read("A..C", ".DD.", "....", last, keys=f"players: {players}\n").board == found


def test_an_unclear_d_is_refused():
    assert "which `D`" in faults("A..C", "..D.", "....", "D..B")[0][1]
    assert "D is missing" in faults("A..C", "....", "....", "...B", keys="players: 4\n")[0][1]


def test_equal_digits_that_share_sides_are_one_field():
    fields = board("A22. .23. 2..3 ...B").fields
    assert [(field.times, len(field.squares)) for field in fields] == [(2, 3), (3, 1), (2, 1), (3, 1)]


def test_fields_have_a_kind_by_number_unless_the_map_says():
    assert read(*CLEAN).board.fields[0].kind == "fertile"
    assert read(*CLEAN, keys="field_kinds: {2: science}\n").board.fields[0].kind == "science"


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("d8", (die(8), die(8))),
        ("2D10", (die(10), die(10))),
        ("k4 + k12", (die(4), die(12))),
        ("[d6, [3, 2, 2]]", (die(6), (2, 2, 3))),
        ("[2, 5, 10]", ((2, 5, 10), (2, 5, 10))),
    ],
)
def test_dice(text, dice):
    assert read(*CLEAN, keys=f"dice: {text}\n").board.dice == dice


@pytest.mark.parametrize(
    "text", ["d20", "3d6", "[6, 6]", "[d6, d6, d6]", "[0, 1, 2]", "[[], d6]", "{a: b}", "''"]
)
def test_dice_that_cannot_be_meant_are_refused(text):
    assert [line for line, _ in faults(*CLEAN, keys=f"dice: {text}\n")] == [2]


def test_a_limit_is_a_share_or_a_percentage_and_never_guessed():
    limits = read(*CLEAN, keys="limits: {side-bias: 3%, first_move_edge: 0.1}\n").limits
    assert (limits.side_bias, limits.first_move_edge) == (0.03, 0.1)
    assert "more than the whole" in faults(*CLEAN, keys="limits: {side-bias: 3}\n")[0][1]


@given(boards(), st.text(st.characters(codec="utf-8", exclude_categories=["M"]), min_size=1, max_size=12))
def test_a_written_map_reads_back(drawn, name):
    keys = "limits: {draws: 2%}\nlocked: [starts, {row: 2, column: 1}]\n"
    settings = read(*CLEAN, keys=keys)
    dice = tuple(tuple(sorted(faces)) for faces in drawn.dice)
    named = type(drawn)(drawn.grid, dice, drawn.head_start, name, ((3, "science"),))
    written = EmpireMap(named, settings.limits, settings.locked, "1K7M-Q2XD")
    assert load_map(parse_yaml(map_yaml(written), Path("a.yaml"))) == written


@given(
    st.text() | st.lists(st.text("....ABCDdS#29 x", min_size=4, max_size=5), max_size=6).map("\n".join),
    st.sampled_from([None, 2, 3, 4]),
)
def test_any_grid_is_sound_or_refused(text, players):
    with suppress(InputError), collected_warnings():
        found = board(" ".join(parse_grid(text, Position("a.yaml", 1), players)))
        assert found.players == players or (players is None and found.players >= 2)
        assert len(set(map(len, found.grid))) == 1


@given(st.recursive(st.text("dk0126 ,+²-", max_size=6), lambda inner: st.lists(inner, max_size=4)))
def test_any_dice_are_sound_or_refused(value):
    with suppress(InputError):
        assert all(faces and 1 <= min(faces) <= max(faces) <= 20 for faces in parse_dice(value))
