from dataclasses import replace
from pathlib import Path

import pytest

import generator
from generator.api.designing import fix_file, fix_text
from generator.core.options import CheckOptions
from generator.games.empire.design.confirming import is_playable
from generator.games.empire.design.mending.repairs import repaired
from generator.games.empire.design.mending.rewriting import rewritten
from generator.games.empire.design.tuning.variant import Freedom, changed_squares
from generator.games.empire.model.board import Board, Rectangle
from generator.games.empire.model.map_limits import MapLimits
from generator.games.empire.model.maps import load_map
from generator.spec.yaml_reader import parse_yaml
from tests.support import INPUTS

# Wide limits keep the proof short.
LOPSIDED = """\
# Our own map
kind: empire-map
limits: {side-bias: 12%, first-move-edge: 15%, coverage: 0, skill: 0}  # generous
locked: [starts, {row: 2, column: 3}]
dice: d4
grid: |
  A . . . . . . . .
  . . 4 . . . . . .
  . . . . . . . . .
  . 4 . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . B
name: Last  # stays last
"""


def board_of(path):
    return generator.load(path)[0].content.board


def test_a_lopsided_map_is_mended_keeping_locks_and_comments(boardpress):
    Path("map.yaml").write_text(LOPSIDED)
    outcome = boardpress("fix", "map.yaml", "-o", "fair.yaml")
    assert outcome.status == 0
    assert "field at row 4, column 2" in outcome.out and "side-bias" in outcome.out
    assert [boardpress("validate", name).status for name in ("map.yaml", "fair.yaml")] == [1, 0]
    before, after = board_of("map.yaml"), board_of("fair.yaml")
    assert after.starts == before.starts and after.grid[1][2] == "4"
    assert len(changed_squares(before, after)) <= 2
    kept = [line for line in LOPSIDED.splitlines() if not line.startswith(" ")]
    assert [line for line in Path("fair.yaml").read_text().splitlines() if line in kept] == kept
    assert Path("map.yaml").read_text() == LOPSIDED


def test_the_result_is_the_same_on_any_number_of_threads_and_then_stays_as_it_is():
    first, second = (fix_text(LOPSIDED, "map.yaml", CheckOptions(threads=threads)).text for threads in (1, 3))
    assert first == second != LOPSIDED
    again = fix_text(first, "map.yaml")
    assert again == (first, ["The map passes as it is, so nothing was changed."])


def test_with_everything_locked_nothing_is_found_or_written(boardpress):
    Path("map.yaml").write_text(LOPSIDED.replace("[starts,", "[starts, fields,"))
    outcome = boardpress("fix", "map.yaml", "-o", "fair.yaml")
    assert outcome.status == 1 and "Unlock" in outcome.err
    assert not Path("fair.yaml").exists()


def test_a_map_is_not_replaced_unasked_nor_by_a_search_that_is_stopped(boardpress):
    Path("map.yaml").write_text(LOPSIDED)
    assert "--force" in boardpress("fix", "map.yaml", "-o", "map.yaml").err

    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fix_file("map.yaml", "map.yaml", CheckOptions(progress=stop), force=True)
    assert [path.read_text() for path in Path().iterdir()] == [LOPSIDED]


def plain(painted, **changes):
    board = Board(("A" + "." * 11, *["." * 12] * 10, "." * 11 + "B"), **changes)
    for box, letter in painted:
        board = board.painted(dict.fromkeys(Rectangle(*box).squares, letter))
    return board


@pytest.mark.parametrize(
    ("board", "most"),
    [
        (board_of(INPUTS / "map-walled-in.yaml"), 3),
        (board_of(INPUTS / "map-field-too-long.yaml"), 4),
        (plain([((4, 4, 3, 3), "F"), ((5, 5, 1, 1), ".")]), 1),
        (plain([((5, 0, 2, 12), "M")]), 2),
        (plain([((4, 4, 2, 2), "3"), ((5, 5, 1, 1), "#")]), 1),
        (plain([((11, 11, 1, 1), "."), ((1, 1, 1, 1), "B")]), 2),
        (plain([((5, 1, 1, 11), "M")], dice=((2, 3, 4), (2, 3, 4))), 1),
    ],
)
def test_exact_faults_are_repaired_with_few_squares(board, most):
    mended = repaired(board, MapLimits(), Freedom(), lambda: None)
    assert not is_playable(board) and is_playable(mended)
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
