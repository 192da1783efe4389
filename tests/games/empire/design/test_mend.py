from dataclasses import replace
from pathlib import Path

import pytest

from generator.games.empire.checks.exact import exact_faults
from generator.games.empire.design.landscape.land import SplitMix
from generator.games.empire.design.mending.mend import scattered_starts
from generator.games.empire.design.mending.repairs import repaired
from generator.games.empire.design.mending.rewriting import rewritten
from generator.games.empire.design.tuning.variant import Freedom, changed_squares
from generator.games.empire.model.board import Board, Rectangle
from generator.games.empire.model.maps import MapLimits, load_map
from generator.spec.yaml_reader import parse_yaml
from tests.games.empire.engine.boards import sample


def plain(painted, **changes):
    board = Board(("A" + "." * 11, *["." * 12] * 10, "." * 11 + "B"), **changes)
    for box, letter in painted:
        board = board.painted(dict.fromkeys(Rectangle(*box).squares, letter))
    return board


@pytest.mark.parametrize(
    ("board", "most"),
    [
        (sample("walled-in").board, 3),
        (sample("field-too-long").board, 4),
        (plain([((4, 4, 3, 3), "F"), ((5, 5, 1, 1), ".")]), 1),
        (plain([((5, 0, 2, 12), "M")]), 2),
        (plain([((4, 4, 2, 2), "3"), ((5, 5, 1, 1), "#")]), 1),
        (plain([((11, 11, 1, 1), "."), ((1, 1, 1, 1), "B")]), 2),
        (plain([((5, 1, 1, 11), "M")], dice=((2, 3, 4), (2, 3, 4))), 1),
    ],
)
def test_exact_faults_are_repaired_with_few_squares(board, most):
    mended = repaired(board, MapLimits(), Freedom(), lambda: None)
    assert exact_faults(board) and not exact_faults(mended)
    assert len(changed_squares(board, mended)) <= most


def test_a_locked_wall_is_not_dug_through():
    board = plain([((5, 0, 2, 12), "M")])
    locked = Rectangle(5, 0, 2, 11).squares
    mended = repaired(board, MapLimits(), Freedom(locked=locked), lambda: None)
    assert changed_squares(board, mended) == {(5, 11), (6, 11)}


def test_rewriting_keeps_case_spacing_and_comments_and_retires_the_code():
    text = "kind: empire-map\ncode: X\nhead_start: 4 # was 2\ngrid: |\n  a...\n\n  . f f .\n  ….\n  ...b\n"
    source = parse_yaml(text, Path("map.yaml"))
    old = load_map(source).board
    new = replace(old.painted({(1, 1): ".", (1, 2): "F"}), head_start=12)
    assert rewritten(text, source, old, new).splitlines()[1:] == [
        "# code: X  (of the board before it was changed)",
        "head_start: 12 # was 2",
        *("grid: |", "  a...", "", "  . . f .", "  .F..", "  ...b"),
    ]


BOARD = Board(("." * 12,) * 12).painted({(0, 0): "A", (11, 11): "B", (1, 1): "F"})


def scattered(freedom):
    return [variant.board.starts for variant in scattered_starts(BOARD, freedom, 3, SplitMix(1))]


def test_scattered_starts_land_on_open_squares_within_reach():
    places = {first for first, _ in scattered(Freedom())}
    assert len(places) > 5 and places <= Rectangle(0, 0, 4, 4).squares - {(1, 1)}


def test_locked_starts_are_not_scattered():
    assert scattered(Freedom(moves=frozenset({"field"}))) == []
    locked = Rectangle(0, 0, 1, 1).squares | Rectangle(8, 8, 4, 2).squares
    assert all(
        first == (0, 0) and second not in locked for first, second in scattered(Freedom(locked=locked))
    )
