"""Exercises of every form, written out, so that translators' specimens need no engine."""

from collections.abc import Iterator

from generator.games.empire.design.exercises import Exercises
from generator.games.empire.design.exercises.best_place import BestPlace, Place
from generator.games.empire.design.exercises.best_roll import BestRoll
from generator.games.empire.design.exercises.ending import Ending, Tally
from generator.games.empire.design.exercises.facts import MissingSide
from generator.games.empire.model.board import Board, Rectangle
from generator.games.empire.model.rules import Move

_BOARD = Board(("A.....3.", "........", "........", "........", "........", ".......B"), head_start=4)
_MOVES = Move(0, (4, 2), Rectangle(0, 0, 4, 2)), Move(1, (3, 3), Rectangle(5, 3, 3, 3))
_SIDES = MissingSide(2, 5), MissingSide(3, 4), MissingSide(4, 5), MissingSide(6, 4)
_TALLIES = Tally(0, 212, (12, 5, 2)), Tally(4, 208, (15, 4, 1))
_GOALS = 200, 300, 400


def specimen_exercises() -> Iterator[Exercises]:
    whole = Rectangle(0, 0, _BOARD.width, _BOARD.height)
    places = Place(Rectangle(4, 0, 3, 2), 3), Place(Rectangle(4, 0, 2, 3), 1), Place(Rectangle(0, 2, 3, 2), 1)
    place = BestPlace(len(_MOVES), 0, (3, 2), places, whole)
    answer = Place(Rectangle(0, 2, 5, 4), 1)
    roll = BestRoll(len(_MOVES), 0, (4, 5), ((5, 6), (4, 5), (4, 4)), answer, whole, True)
    yield Exercises(_BOARD, _MOVES, _MOVES, _SIDES, place, Ending(_TALLIES, None))
    yield Exercises(_BOARD, _MOVES, (), (), roll, Ending(_TALLIES, _GOALS))
    yield Exercises(_BOARD, _MOVES, (), (), None, Ending(_TALLIES[:1], _GOALS))
