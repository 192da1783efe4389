import json
import re

import pytest

from generator.core.errors import InputError, collected_warnings
from generator.games.empire.checks.room import shut_out
from generator.games.empire.design.blanks import blank_board, blank_sizes, check_room
from generator.games.empire.engine.play import play
from generator.games.empire.model.dice import TWO_D6, parse_dice
from generator.games.empire.model.styles import GREEDY, RANDOM
from tests.support import INPUTS, names_in


def never_begins(size, players, dice, style=RANDOM):
    """By the compiled engine, which the check does not use."""
    board = blank_board(size, players, dice)
    return max((play(board, style, first, 600).points == 0).mean(axis=0).max() for first in range(players))


@pytest.mark.parametrize(
    ("size", "players", "dice"),
    [
        ((6, 6), 2, "d6"),
        ((6, 6), 4, "d6"),
        ((12, 12), 2, "6,7,8"),
        ((14, 11), 3, "d10"),
        ((9, 20), 4, "2,5,10"),
    ],
)
def test_openings_agree_with_the_engine(size, players, dice):
    found = shut_out(blank_board(size, players, parse_dice(dice)))
    assert found.share == pytest.approx(never_begins(size, players, parse_dice(dice)), abs=0.08)


@pytest.mark.parametrize(
    ("size", "players", "dice"),
    [
        ((10, 10), 2, "6,7,8"),
        ((12, 12), 2, "6,7,8"),
        ((5, 5), 2, "6,7,8"),
        ((40, 5), 2, "6,7,8"),
        ((12, 12), 3, "6,7,8"),
        ((5, 5), 4, "d12"),
    ],
)
def test_a_board_on_which_a_player_seldom_begins_is_refused_with_a_size_that_works(size, players, dice):
    dice = parse_dice(dice)
    with pytest.raises(InputError, match="no room") as refusal:
        check_room(blank_board(size, players, dice))
    side = int(re.search(r"--size (\d+)x\1", str(refusal.value))[1])
    with collected_warnings() as heard:
        check_room(blank_board((side, side), players, dice))
    assert not heard and never_begins((side, side), players, dice, GREEDY) < 0.08


def test_a_small_board_with_ordinary_dice_is_at_most_warned_of():
    with collected_warnings() as heard:
        check_room(blank_board((6, 6), 2, TWO_D6))
        check_room(blank_board((10, 10), 2, parse_dice("6,7,8")), "solo")
        assert not heard
        check_room(blank_board((4, 4), 4, TWO_D6))
    assert len(heard) == 1


@pytest.mark.parametrize(("players", "dice"), [(2, "11,12,12"), (4, "6,7,8")])
def test_the_usual_sizes_grow_only_for_dice_that_need_it(players, dice):
    assert blank_sizes(players, TWO_D6) == [(10, 10), (20, 20)]
    small, large = blank_sizes(players, parse_dice(dice))
    assert (
        small < large and max(never_begins(size, players, parse_dice(dice)) for size in (small, large)) < 0.08
    )


def test_the_command_refuses_and_its_advice_prints(boardpress, tmp_path):
    refused = boardpress("blank", "--dice", "6,7,8", "--size", "10x10")
    assert refused.status == 2 and "in any game" in refused.err and not (tmp_path / "output").exists()
    size = re.search(r"--size (\w+)", refused.err)[1]
    printed = boardpress("blank", "--dice", "6,7,8", "--scores", "none")
    assert (printed.status, printed.err) == (0, "") and f"blank-{size}.pdf" in names_in(tmp_path / "output")


def test_a_map_with_no_room_fails_for_that_cause_and_is_built_with_a_warning(boardpress):
    judged = boardpress("validate", INPUTS / "map-no-room.yaml", "--games", "3000", "--json")
    starts = json.loads(judged.out)["components"][0]["checks"][0]
    assert (judged.status, starts["id"], starts["verdict"]) == (1, "starts", "fail")
    assert "cannot draw a first rectangle in 100% of games" in starts["message"]
    assert "head start cures" not in judged.out
    built = boardpress("build", INPUTS / "map-no-room.yaml", "--scores", "none")
    assert built.status == 0 and "map-no-room.yaml:4" in built.err and "no room" in built.err
