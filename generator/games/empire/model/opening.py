"""Red's first two moves with any dice, and a third that is refused, as an example for the pupils' page."""

from itertools import product

from generator.games.empire.model.board import OPEN, SEATS, Board, Rectangle, box_round
from generator.games.empire.model.dice import Dice
from generator.games.empire.model.examples import Example
from generator.games.empire.model.rules import GameState, Move, Roll

_LARGEST_WITH_CORNER = 16  # squares, to the refused move's far side: beyond that they grow too small to see
_FIELD_SHARE = 3  # a field takes a third of its rectangle's width, and leaves the rest to write in


def opening(dice: Dice, times: int | None = None, obstacle: str | None = None) -> Example:
    """The second move shares part of a side with the first, covers a field of `times`, and lies beside an
    obstacle with that letter. The refused one touches it by a corner. Rolls of 1 leave no room for some."""
    first_roll, second_roll = _clearest_rolls(dice, times)
    first = _lying(first_roll, 0, 0)
    second = _lying(second_roll, first.width, first.height // 2)
    low_roll = min((roll for roll in product(*dice) if max(roll) <= first.width), key=_low_and_long)
    corner = _by_a_corner(low_roll, first, second)
    size = box_round(first.squares | second.squares | (corner.squares if corner else frozenset()))
    letters = {(0, 0): SEATS[0]}
    if times and second.width > 1:
        letters |= dict.fromkeys(_field_in(second).squares, str(times))
    if obstacle and second.y == 1:
        letters |= {(second.x + second.width - back, 0): obstacle for back in (1, 2)}
    game = GameState(Board((OPEN * size.width,) * size.height, dice).painted(letters))
    game.place(first, first_roll)
    game.place(second, second_roll)
    refused = corner and game.fault(corner) == "no-shared-side"
    return Example(game.board, tuple(game.moves), (Move(0, low_roll, corner),) if refused else ())


def _clearest_rolls(dice: Dice, times: int | None) -> tuple[Roll, Roll]:
    """Small ones with two unlike sides and no 1. The bonus's number is best not a side as well."""

    def muddle(roll: Roll) -> tuple[bool, bool, int, Roll]:
        a, b = roll
        return 1 in roll, a == b, a * b, (-a, b)

    first, *others = sorted(set(product(*dice)), key=muddle)
    unlike = [roll for roll in others if sorted(roll) != sorted(first)] or [first]
    return first, min(unlike[:2], key=lambda roll: (1 in roll, times in roll))


def _lying(roll: Roll, x: int, y: int) -> Rectangle:
    return Rectangle(x, y, max(roll), min(roll))


def _low_and_long(roll: Roll) -> tuple[int, int]:
    return min(roll), -max(roll)


def _by_a_corner(roll: Roll, first: Rectangle, second: Rectangle) -> Rectangle | None:
    """Under the second rectangle: back towards the first, if that leaves a gap between them."""
    below = second.y + second.height
    x = second.x - max(roll) if below > first.height else second.x + second.width
    reach = max(x + max(roll), below + min(roll))
    return _lying(roll, x, below) if reach <= _LARGEST_WITH_CORNER else None


def _field_in(rectangle: Rectangle) -> Rectangle:
    width = max(1, min(rectangle.height, round(rectangle.width / _FIELD_SHARE)))
    height = min(rectangle.height, max(2, width))
    return Rectangle(rectangle.x + rectangle.width - width, rectangle.y, width, height)
