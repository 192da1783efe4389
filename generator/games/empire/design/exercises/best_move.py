"""A position of a game with one best answer, proved against every placement that the rules allow."""

from collections.abc import Container, Sequence
from math import prod
from random import Random
from typing import NamedTuple, TypeVar

from generator.games.empire.design.exercises.facts import box_of
from generator.games.empire.model.board import Board, Rectangle
from generator.games.empire.model.dice import shapes
from generator.games.empire.model.rules import GameState, Move, Roll

_CHOICES = 3
_MOST_POSITIONS = 10  # of each kind, to try in one game
_ACROSS, _DOWN = 11, 8  # squares: three such pictures stand side by side
_REACH = 100  # points: the most that we would have a pupil work out
_NEAR = 3  # squares, from the best roll's rectangle to those of the others
_MOST_TOO_LARGE = 4  # rolls, to try in one position
# A place is a better question than a roll; then come a good product, and a good picture or a real catch.
_PLACE, _GOOD_PRODUCT, _GOOD_CHOICES = 4, 2, 1
_GOOD_ROLL = _GOOD_PRODUCT + _GOOD_CHOICES

Choice = TypeVar("Choice")


class Place(NamedTuple):
    rectangle: Rectangle
    times: int

    @property
    def points(self) -> int:
        return self.rectangle.area * self.times


class BestPlace(NamedTuple):
    """Where does this roll score most? No other legal placement, marked or not, scores as much."""

    index: int  # of the move, in its game
    seat: int
    roll: Roll
    choices: tuple[Place, ...]
    shown: Rectangle  # the choices, and the whole of each field that they touch

    @property
    def answer(self) -> Place:
        return max(self.choices, key=lambda place: place.points)

    @property
    def answers(self) -> set[int]:
        return {prod(self.roll), *(place.points for place in self.choices)}

    @property
    def merit(self) -> int:
        product = _GOOD_PRODUCT if min(self.roll) > 1 and self.answer.points <= _REACH else 0
        small = self.shown.width <= _ACROSS and self.shown.height <= _DOWN
        return _PLACE + product + (_GOOD_CHOICES if small and len(self.choices) == _CHOICES else 0)

    @property
    def ideal(self) -> bool:
        return self.merit == _PLACE + _GOOD_PRODUCT + _GOOD_CHOICES


class BestRoll(NamedTuple):
    """Which of these rolls fits and scores most? One with a larger area fits nowhere on the board."""

    index: int
    seat: int
    choices: tuple[Roll, ...]
    roll: Roll
    answer: Place  # where the game put it: there may be other places
    shown: Rectangle  # a place for each roll that fits, and the squares round them
    for_want_of_a_place: bool

    @property
    def answers(self) -> set[int]:
        return {prod(self.roll)}

    @property
    def too_large(self) -> list[Roll]:
        return [roll for roll in self.choices if prod(roll) > prod(self.roll)]

    @property
    def merit(self) -> int:
        product = _GOOD_PRODUCT if min(self.roll) > 1 else 0
        return product + (_GOOD_CHOICES if self.too_large and len(self.choices) == _CHOICES else 0)

    @property
    def ideal(self) -> bool:
        return self.merit == _GOOD_ROLL and not self.for_want_of_a_place


def best_move(
    board: Board, turns: int | None, moves: Sequence[Move], printed: Container[int], random: Random
) -> BestPlace | BestRoll | None:
    """Replays the whole game by the rules. No answer is among the numbers `printed`."""
    usable = [
        (index, move)
        for index, move in enumerate(moves)
        if move.roll and move.rectangle and move.rectangle.area > 1
        if move.rectangle.area not in printed and move.points not in printed
    ]
    with_bonus = [index for index, move in usable if move.times > 1][:_MOST_POSITIONS]
    crowded = [index for index, move in usable if move.times == 1][-_MOST_POSITIONS:]
    game = GameState(board, turns=turns)
    found: list[BestPlace | BestRoll] = []
    for index, move in enumerate(moves):
        question: BestPlace | BestRoll | None = None
        if index in with_bonus:
            question = _best_place(game, move, printed, random)
        elif index in crowded and game.has_begun and not any(one.merit >= _GOOD_ROLL for one in found):
            question = _best_roll(game, move, random)
        if question:
            found.append(question)
        game.apply(move.roll, move.rectangle)
    return max(found, key=lambda question: (question.merit, prod(question.roll)), default=None)


def _best_place(game: GameState, move: Move, printed: Container[int], random: Random) -> BestPlace | None:
    assert move.roll
    places = sorted(_places(game, move.roll), key=lambda place: -place.points)
    best, *others = places
    if not others or others[0].points == best.points or best.rectangle != move.rectangle:
        return None
    if len(game.whole_fields(best.rectangle)) > 1:
        return None
    others = [
        place for place in others if place.points not in printed and len(game.whole_fields(place.rectangle)) < 2
    ]
    chosen = [best]
    while others and len(chosen) < _CHOICES:
        chosen.append(min(others, key=lambda place: _weakness(game.board, place, chosen)))
        others.remove(chosen[-1])
    if not _is_small(_shown(game.board, chosen), best.rectangle):
        chosen.pop()
    shown = _shown(game.board, chosen)
    if len(chosen) < 2 or not _is_small(shown, best.rectangle):
        return None
    return BestPlace(len(game.moves), move.seat, move.roll, _shuffled(chosen, random), shown)


def _places(game: GameState, roll: Roll) -> list[Place]:
    return [
        Place(rectangle, prod(field.times for field in game.whole_fields(rectangle)))
        for rectangle in game.placements(*roll)
    ]


def _weakness(board: Board, place: Place, chosen: Sequence[Place]) -> tuple[int, ...]:
    """As a wrong answer. A good one is in the picture, and takes a lesser field or only part of one."""
    shown = _shown(board, [*chosen, place])
    outside = max(0, shown.width - _ACROSS) + max(0, shown.height - _DOWN)
    touches = bool(_touched(board, [place]))
    repeats = any((other.times, bool(_touched(board, [other]))) == (place.times, touches) for other in chosen)
    shared = max(len(place.rectangle.squares & other.rectangle.squares) for other in chosen)
    return outside, repeats, -place.times, not touches, shared, shown.area


def _touched(board: Board, places: Sequence[Place]) -> list[Rectangle]:
    covered = frozenset().union(*(place.rectangle.squares for place in places))
    return [field.box for field in board.fields if not field.squares.isdisjoint(covered)]


def _shown(board: Board, places: Sequence[Place]) -> Rectangle:
    return box_of([*(place.rectangle for place in places), *_touched(board, places)])


def _is_small(shown: Rectangle, best: Rectangle) -> bool:
    side = max(best.width, best.height) + _NEAR
    return shown.width <= max(_ACROSS, side) and shown.height <= max(_DOWN, side)


def _best_roll(game: GameState, move: Move, random: Random) -> BestRoll | None:
    assert move.roll and move.rectangle
    best = move.rectangle
    if any(place.times > 1 for place in _places(game, move.roll)):
        return None
    rolls = [(a, b) for a, b in shapes(game.board.dice) if a <= b]
    larger = [roll for roll in rolls if prod(roll) > best.area][:_MOST_TOO_LARGE]
    chosen = [move.roll, *[roll for roll in larger if not game.placements(*roll)][:1]]
    drawn = [best]
    for roll in reversed([roll for roll in rolls if prod(roll) < best.area]):
        if len(chosen) == _CHOICES:
            break
        places = _places(game, roll)
        near = [place.rectangle for place in places if _is_small(box_of([*drawn, place.rectangle]), best)]
        if near and prod(roll) not in map(prod, chosen) and all(place.times == 1 for place in places):
            chosen.append(roll)
            drawn.append(min(near, key=lambda rectangle: box_of([*drawn, rectangle]).area))
    if len(chosen) < 2:
        return None
    board, (x, y, width, height) = game.board, box_of(drawn)
    left, top = max(0, x - 1), max(0, y - 1)
    right, bottom = min(board.width, x + width + 1), min(board.height, y + height + 1)
    shown = Rectangle(left, top, right - left, bottom - top)
    choices = _shuffled([(min(roll), max(roll)) for roll in chosen], random)
    roll = min(move.roll), max(move.roll)
    return BestRoll(len(game.moves), move.seat, choices, roll, Place(best, 1), shown, bool(board.fields))


def _shuffled(choices: Sequence[Choice], random: Random) -> tuple[Choice, ...]:
    # Of Random's methods, only random() is promised to give the same numbers in every Python.
    return tuple(sorted(choices, key=lambda _: random.random()))
