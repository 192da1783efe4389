"""Which of these rolls fits and scores most? For a game in which no bonus field makes a question."""

from math import prod
from random import Random
from typing import NamedTuple

from generator.games.empire.design.exercises.best_place import CHOICES, Place, places, shuffled, with_foothold
from generator.games.empire.design.exercises.facts import box_of
from generator.games.empire.model.board import Board, Rectangle, box_round, steps_from
from generator.games.empire.model.dice import shapes
from generator.games.empire.model.rules import GameState, Move, Roll

_ACROSS, _DOWN = 22, 11  # squares of the picture, unless the roll needs more
_MOST_TRIED = 4  # larger rolls, and smaller ones


class BestRoll(NamedTuple):
    """A choice with a larger area than `roll` fits nowhere on the board. The others fit in `shown`."""

    played: int  # moves of the game before this one
    seat: int
    roll: Roll
    choices: tuple[Roll, ...]
    answer: Place  # where the game put it: there may be other places
    shown: Rectangle
    whole_gap: bool  # whether `shown` has all the free land round the answer

    @property
    def answers(self) -> set[int]:
        return {prod(self.roll)}

    @property
    def too_large(self) -> list[Roll]:
        return [roll for roll in self.choices if prod(roll) > prod(self.roll)]

    @property
    def virtues(self) -> tuple[bool, ...]:
        """The weightiest first."""
        return bool(self.too_large), min(self.roll) > 1, len(self.choices) == CHOICES, self.whole_gap

    @property
    def ideal(self) -> bool:
        return all(self.virtues)


def best_roll(game: GameState, move: Move, random: Random) -> BestRoll | None:
    """None if there is no other roll to offer, or if a bonus could change the order of their scores."""
    assert move.roll and move.rectangle
    best, roll = move.rectangle, (min(move.roll), max(move.roll))
    if not game.has_begun or any(place.times > 1 for place in places(game, roll)):
        return None
    rolls = [(a, b) for a, b in shapes(game.board.dice) if a <= b]
    larger = [other for other in rolls if prod(other) > best.area][:_MOST_TRIED]
    smaller = [other for other in reversed(rolls) if prod(other) < best.area][:_MOST_TRIED]
    too_large = next((other for other in larger if not game.placements(*other)), None)
    chosen = [roll, too_large] if too_large else [roll]
    gap = _gap_round(game, best)
    whole_gap = _is_small(gap, best)
    shown = gap if whole_gap else _with_margin(game.board, best)
    for other in smaller:
        if len(chosen) == CHOICES or prod(other) in map(prod, chosen):
            continue
        legal = places(game, other)
        boxes = (box_of([shown, with_foothold(game, place.rectangle)]) for place in legal)
        near = [box for box in boxes if _is_small(box, best)]
        if near and all(place.times == 1 for place in legal):
            chosen.append(other)
            shown = min(near, key=lambda box: box.area)
    if len(chosen) < 2:
        return None
    choices = shuffled(chosen, random)
    return BestRoll(len(game.moves), move.seat, roll, choices, Place(best, 1), shown, whole_gap)


def _gap_round(game: GameState, rectangle: Rectangle) -> Rectangle:
    free = game.board.open_squares - game.owners.keys()
    return _with_margin(game.board, box_round(frozenset(steps_from((rectangle.x, rectangle.y), free))))


def _with_margin(board: Board, box: Rectangle) -> Rectangle:
    left, top = max(0, box.x - 1), max(0, box.y - 1)
    right, bottom = min(board.width, box.x + box.width + 1), min(board.height, box.y + box.height + 1)
    return Rectangle(left, top, right - left, bottom - top)


def _is_small(shown: Rectangle, best: Rectangle) -> bool:
    return shown.width <= max(_ACROSS, best.width + 2) and shown.height <= max(_DOWN, best.height + 2)
