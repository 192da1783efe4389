"""Where does this roll score most? The answer covers a bonus field, and no other placement scores as much."""

from collections.abc import Container, Sequence
from math import prod
from random import Random
from typing import NamedTuple, TypeVar

from generator.games.empire.design.exercises.facts import REACH, box_of
from generator.games.empire.model.board import Rectangle, neighbours
from generator.games.empire.model.rules import GameState, Move, Roll

CHOICES = 3
_SIDE = 8  # squares: three such pictures stand side by side, even in large print
_BEYOND = 2  # squares: by so many a picture may be larger than that, or than the roll

Choice = TypeVar("Choice")


class Place(NamedTuple):
    rectangle: Rectangle
    times: int

    @property
    def points(self) -> int:
        return self.rectangle.area * self.times


class BestPlace(NamedTuple):
    played: int  # moves of the game before this one
    seat: int
    roll: Roll
    choices: tuple[Place, ...]
    shown: (
        Rectangle  # the choices, the land that each grows from, and the whole of each field that they touch
    )

    @property
    def answer(self) -> Place:
        return max(self.choices, key=lambda place: place.points)

    @property
    def answers(self) -> set[int]:
        return {prod(self.roll), *(place.points for place in self.choices)}

    @property
    def virtues(self) -> tuple[bool, ...]:
        """The weightiest first."""
        return (
            self.answer.points <= REACH,
            min(self.roll) > 1,
            len(self.choices) == CHOICES,
            not _overhang(self.shown),
        )

    @property
    def ideal(self) -> bool:
        return all(self.virtues)


def best_place(game: GameState, move: Move, printed: Container[int], random: Random) -> BestPlace | None:
    """None unless the move is the one best. No choice takes two fields, or scores one of `printed`."""
    assert move.roll
    best, *others = sorted(places(game, move.roll), key=lambda place: -place.points)
    if not others or others[0].points == best.points or best.rectangle != move.rectangle:
        return None
    plain = [place for place in (best, *others) if len(game.whole_fields(place.rectangle)) < 2]
    if best not in plain:
        return None
    views = {place: _view(game, place.rectangle) for place in plain if place.points not in printed}
    chosen, longest = [best], max(_SIDE, *move.roll) + _BEYOND

    def shown(*more: Place) -> Rectangle:
        return box_of(views[place] for place in (*chosen, *more))

    def fits(box: Rectangle) -> bool:
        return max(box.width, box.height) <= longest

    touches = {place: bool(_touched(game, place.rectangle)) for place in views}

    def weakness(place: Place) -> tuple[int, ...]:
        """A good wrong answer takes a lesser field or only part of one, and is unlike the others."""
        repeats = any((other.times, touches[other]) == (place.times, touches[place]) for other in chosen)
        shared = max(len(place.rectangle.squares & other.rectangle.squares) for other in chosen)
        return _overhang(shown(place)), repeats, -place.times, not touches[place], shared, shown(place).area

    while len(chosen) < CHOICES and (
        left := [one for one in views if one not in chosen and fits(shown(one))]
    ):
        chosen.append(min(left, key=weakness))
    if len(chosen) < 2:
        return None
    return BestPlace(len(game.moves), move.seat, move.roll, shuffled(chosen, random), shown())


def places(game: GameState, roll: Roll) -> list[Place]:
    """Every legal placement."""
    return [
        Place(rectangle, prod(field.times for field in game.whole_fields(rectangle)))
        for rectangle in game.placements(*roll)
    ]


def shuffled(choices: Sequence[Choice], random: Random) -> tuple[Choice, ...]:
    # Of Random's methods, only random() is promised to give the same numbers in every Python.
    return tuple(sorted(choices, key=lambda _: random.random()))


def with_foothold(game: GameState, rectangle: Rectangle) -> Rectangle:
    """With a square of the player's beside it, so that a picture shows why it is allowed."""
    beside = {near for square in rectangle.squares for near in neighbours(square)}
    own = sorted(square for square in beside if game.owners.get(square) == game.player)
    boxes = (box_of([rectangle, Rectangle(*square, 1, 1)]) for square in own)
    return min(boxes, key=lambda box: box.height, default=rectangle)


def _view(game: GameState, rectangle: Rectangle) -> Rectangle:
    return box_of([with_foothold(game, rectangle), *_touched(game, rectangle)])


def _touched(game: GameState, rectangle: Rectangle) -> list[Rectangle]:
    covered = rectangle.squares
    return [field.box for field in game.board.fields if not field.squares.isdisjoint(covered)]


def _overhang(shown: Rectangle) -> int:
    return max(0, shown.width - _SIDE) + max(0, shown.height - _SIDE)
