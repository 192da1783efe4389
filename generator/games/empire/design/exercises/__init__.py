"""Exercises from one game on a board. The same board, play and turns always give the same ones."""

from collections.abc import Iterator
from math import prod
from random import Random
from typing import NamedTuple

from generator.core.options import Play
from generator.games.empire.design.exercises.best_move import BestPlace, BestRoll, best_move
from generator.games.empire.design.exercises.ending import Ending, Goals, dullness, ending, last_scores
from generator.games.empire.design.exercises.facts import MissingSide, areas_and_sides, variety
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import shapes
from generator.games.empire.model.goals import as_played, star_goals
from generator.games.empire.model.rules import Move
from generator.games.empire.model.styles import RACER

_SEED = "worksheet"
_GAMES = 60  # to choose from
_MOST_REPLAYED = 8000  # squares rolled, in all: the reference engine is slow on a large board
_ENOUGH_AREAS, _ENOUGH_SIDES = 3, 2
_PRODUCTS_FOR_ENOUGH = 8  # dice with fewer have to do with any question of each kind
_LETTERS = "ABCDEFGHJKL"  # an I would be read as 1


class Exercises(NamedTuple):
    """Any of the four is left out if no game gave it."""

    board: Board  # as it is played
    moves: tuple[Move, ...]  # the whole game; A moves first
    areas: tuple[Move, ...]
    sides: tuple[MissingSide, ...]
    best: BestPlace | BestRoll | None
    ending: Ending | None

    @property
    def area_letters(self) -> str:
        return _LETTERS[: len(self.areas)]

    @property
    def side_letters(self) -> str:
        return _LETTERS[len(self.areas) :][: len(self.sides)]

    @property
    def choice_letters(self) -> str:
        return _LETTERS[len(self.areas) + len(self.sides) :][: len(self.best.choices) if self.best else 0]


class _Merit(NamedTuple):
    """Of a game's exercises. Earlier fields count before later ones."""

    tasks: int
    enough: bool
    best_move: int
    questions: int


def exercises_for(board: Board, play: Play = "versus", turns: int | None = None) -> Exercises:
    """From the first game that gives a full page or, if none does, from the one that gives most."""
    board = as_played(board, play)
    goals = None if play == "versus" else star_goals(board, turns)
    tried, replayed = [], 0
    games = _games(board, turns)
    for moves in sorted(games, key=lambda moves: (dullness(board, moves, goals), -variety(moves))):
        tried.append(_exercises(board, turns, moves, goals))
        replayed += sum(prod(move.roll) for move in moves if move.roll)
        if _is_full(tried[-1]):
            return tried[-1]
        if replayed > _MOST_REPLAYED:
            break
    return max(tried, key=_merit)


def _games(board: Board, turns: int | None) -> Iterator[tuple[Move, ...]]:
    from generator.games.empire.engine.play import record  # it loads numpy

    for game in range(_GAMES):
        yield tuple(record(board, RACER, seed=_SEED, game=game, turns=turns))


def _exercises(
    board: Board, turns: int | None, moves: tuple[Move, ...], goals: Goals | None
) -> Exercises:
    """No two ask about one product, and none prints a product that another asks for."""
    random = Random(f"{board.grid}{board.dice}")
    printed = {scores[-1] for scores in last_scores(board, moves) if scores}
    best = best_move(board, turns, moves, printed, random)
    answers = best.answers if best else set()
    areas, sides = areas_and_sides(board, moves, printed, answers, random)
    answers |= {move.rectangle.area for move in areas if move.rectangle}
    return Exercises(board, moves, areas, sides, best, ending(board, moves, goals, answers))


def _is_full(exercises: Exercises) -> bool:
    return bool(_has_enough(exercises) and exercises.ending and exercises.best and exercises.best.ideal)


def _has_enough(exercises: Exercises) -> bool:
    if len(set(map(prod, shapes(exercises.board.dice)))) < _PRODUCTS_FOR_ENOUGH:
        return bool(exercises.areas and exercises.sides)
    return len(exercises.areas) >= _ENOUGH_AREAS and len(exercises.sides) >= _ENOUGH_SIDES


def _merit(exercises: Exercises) -> _Merit:
    tasks = [task for task in (exercises.areas, exercises.sides, exercises.best, exercises.ending) if task]
    best = exercises.best.merit if exercises.best else 0
    return _Merit(len(tasks), _has_enough(exercises), best, len(exercises.areas) + len(exercises.sides))
