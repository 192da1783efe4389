"""Empty boards with the starts in the corners, in sizes that let every player begin."""

from itertools import count

from generator.core.errors import Position, bad_input, message, warn
from generator.core.options import Play
from generator.games.empire.checks.room import CRAMPED, HOPELESS, ShutOut, is_roomy, shut_out
from generator.games.empire.model.board import OPEN, SEATS, Board
from generator.games.empire.model.dice import Dice
from generator.games.empire.model.goals import as_played

_SMALL_SIDE, _LARGE_SIDE = 10, 20  # unless the dice need more
_LARGEST_SIDE = 30  # of a second board that is chosen for large dice: its squares can still be written in


def blank_board(size: tuple[int, int], players: int, dice: Dice, head_start: int = 0) -> Board:
    width, height = size
    corners = (0, 0), (width - 1, height - 1), (width - 1, 0), (0, height - 1)
    board = Board((OPEN * width,) * height, dice, head_start)
    return board.painted(dict(zip(corners, SEATS[:players], strict=False)))


def blank_sizes(players: int, dice: Dice, play: Play = "versus") -> list[tuple[int, int]]:
    """A small board and a larger one."""

    def working(side: int) -> int:
        cramped = shut_out(as_played(blank_board((side, side), players, dice), play)).share > CRAMPED
        return _roomy_side(side, players, dice) if cramped else side

    small = working(_SMALL_SIDE)
    large = working(max(_LARGE_SIDE, min(small * 3 // 2, _LARGEST_SIDE)))
    return [(small, small), (large, large)] if large > small else [(small, small)]


def check_room(board: Board, play: Play = "versus") -> None:
    """Refuse a blank board on which a player would mostly never begin; warn if that would be common."""
    found = shut_out(as_played(board, play))
    if found.share > CRAMPED:
        side = _roomy_side(min(board.width, board.height), board.players, board.dice)
        advice = message("empire.room-by-size", side=side)
        if found.share > HOPELESS:
            raise bad_input("empire.no-room", **_in_words(board, found), advice=advice)
        warn("empire.no-room", **_in_words(board, found), advice=advice)


def warn_of_no_room(board: Board, play: Play, where: Position | None) -> None:
    """An author's own map is printed as it is."""
    if (found := shut_out(as_played(board, play))).share > CRAMPED:
        warn("empire.no-room", where, **_in_words(board, found), advice=message("empire.room-by-hand"))


def _in_words(board: Board, found: ShutOut) -> dict[str, object]:
    games = (
        message("empire.any-game")
        if found.share == 1
        else message("empire.some-games", n=round(10 * found.share))
    )
    return {"width": board.width, "height": board.height, "seat": SEATS[found.seat], "games": games}


def _roomy_side(least: int, players: int, dice: Dice) -> int:
    """Twice the highest face always does: each player has a quarter of the board for the first roll."""
    sides = count(max(least, *map(max, dice)))
    return next(side for side in sides if is_roomy(blank_board((side, side), players, dice)))
