"""How many digits a game's numbers have, so that each blank is wide enough and no wider."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.games.empire.model.board import Board, BonusField, Square, box_round, within_one_roll
from generator.games.empire.model.dice import largest_area, mean_area

_MOST_FIELDS = 120  # to look at: their groups grow as the square
_LARGEST_BONUS = 99  # fields can multiply to more, on too few rolls to widen every row for it
# A lucky player takes this many times an even share of the board, covers its fields with rolls of this many
# times the mean, and makes this share of the best move that there is.
_LUCKY_SHARE, _LUCKY_ROLL, _LUCKY_MOVE = 1.5, 1.1, 0.5


class Digits(NamedTuple):
    face: int = 0
    area: int = 0
    bonus: int = 0  # 0 on a board without fields
    points: int = 0
    total: int = 0
    head_start: int = 0  # 0 where there is none


def digits_for(board: Board) -> Digits:
    area, bonus = largest_area(board.dice), _largest_bonus(board)
    head_start = max(board.opening_scores(0))
    extra = sum(field.times - 1 for field in board.fields) * _LUCKY_ROLL * mean_area(board.dice)
    total = min(1, _LUCKY_SHARE / board.players) * (len(board.open_squares) + extra)
    total += head_start + _LUCKY_MOVE * area * (bonus - 1)
    return Digits(
        face=_count(max(map(max, board.dice))),
        area=_count(area),
        bonus=_count(bonus) if board.fields else 0,
        points=_count(area * bonus),
        total=_count(max(round(total), area * bonus)),
        head_start=max(2, _count(head_start)) if head_start else 0,  # so that a set's boards are alike
    )


def _count(number: int) -> int:
    return len(str(number))


def _largest_bonus(board: Board) -> int:
    largest = max((field.times for field in board.fields), default=1)
    for bonus in _bonuses(board, frozenset(), 1, board.fields[:_MOST_FIELDS]):
        if bonus >= _LARGEST_BONUS:
            return _LARGEST_BONUS
        largest = max(largest, bonus)
    return largest


def _bonuses(
    board: Board, covered: frozenset[Square], times: int, others: Sequence[BonusField]
) -> Iterator[int]:
    """Of every group of fields that one rectangle can cover, among those that begin with `covered`."""
    near = [field for field in others if _coverable(board, covered | field.squares)]
    for index, field in enumerate(near, 1):
        yield times * field.times
        yield from _bonuses(board, covered | field.squares, times * field.times, near[index:])


def _coverable(board: Board, squares: frozenset[Square]) -> bool:
    return within_one_roll(board.dice, squares) and box_round(squares).squares <= board.open_squares
