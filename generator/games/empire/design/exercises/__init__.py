"""Exercises from one game on a board. The same board, play and turns always give the same ones."""

from collections.abc import Iterable
from functools import partial
from math import prod
from random import Random
from typing import NamedTuple

from generator.core.options import Play
from generator.games.empire.checks.goals import star_goals
from generator.games.empire.design.exercises.best_move import BestMove, Question, best_move, gets_crowded
from generator.games.empire.design.exercises.best_roll import BestRoll
from generator.games.empire.design.exercises.ending import Ending, Goals, dullness, ending, last_scores
from generator.games.empire.design.exercises.facts import MissingSide, areas_and_sides, variety
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import shapes
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.rules import GameState, Move
from generator.games.empire.model.styles import RACER

_SEED = "worksheet"
_GAMES = 60  # to choose from
_MOST_REPLAYED = 14000  # squares rolled, in all: the reference engine is slow on a large board
_ENOUGH_AREAS, _ENOUGH_SIDES = 3, 2
_ENOUGH_LAST = 2  # scores to add, for each player
_FEW_PRODUCTS = 7  # dice that give no more cannot be expected to give enough of each
_LETTERS = "ABCDEFGHJKL"  # an I would be read as 1


class Exercises(NamedTuple):
    """Any of the four is left out if no game gave it."""

    board: Board  # as it is played
    moves: tuple[Move, ...]  # the whole game; A moves first
    areas: tuple[Move, ...]
    sides: tuple[MissingSide, ...]
    best: BestMove | None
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
    best_move: tuple[bool, ...]
    questions: int


def exercises_for(board: Board, play: Play = "versus", turns: int | None = None) -> Exercises:
    """The best move is a place on a bonus field if any game has one, and a roll if not."""
    from generator.games.empire.engine.play import record  # it loads numpy

    board = as_played(board, play)
    goals = None if play == "versus" else star_goals(board, turns)
    games = [tuple(record(board, RACER, seed=_SEED, game=game, turns=turns)) for game in range(_GAMES)]
    games.sort(key=lambda moves: (dullness(board, moves, goals), -variety(moves)))
    search = partial(_exercises, board, turns, goals)
    found = _fullest(search("place", moves) for moves in games) if board.fields else None
    if not (found and found.best):
        found = _fullest(search("roll", moves) for moves in games)
    game = GameState(board, turns=turns)
    for move in found.moves:  # it raises for any that the rules do not allow
        game.apply(move.roll, move.rectangle)
    return found


def _fullest(candidates: Iterable[Exercises]) -> Exercises:
    """The first that makes a full page or, if none does soon enough, the one that comes nearest."""
    tried, replayed = [], 0
    for exercises in candidates:
        if _is_full(exercises):
            return exercises
        tried.append(exercises)
        replayed += sum(prod(move.roll) for move in exercises.moves if move.roll)
        if replayed > _MOST_REPLAYED:
            break
    return max(tried, key=_merit)


def _exercises(
    board: Board, turns: int | None, goals: Goals | None, question: Question, moves: tuple[Move, ...]
) -> Exercises:
    """No two ask about one product, and none prints a product that another asks for."""
    random = Random(f"{board.grid}{board.dice}")
    printed = last_scores(board, moves)
    best = best_move(GameState(board, turns=turns), moves, question, printed, random)
    answers = best.answers if best else set()
    areas, sides = areas_and_sides(board, moves, printed, answers, random)
    answers |= {move.rectangle.area for move in areas if move.rectangle}
    return Exercises(board, moves, areas, sides, best, ending(board, moves, goals, answers))


def _is_full(exercises: Exercises) -> bool:
    if not (exercises.best and exercises.ending and _has_enough(exercises)):
        return False
    # While there is room for every roll, no position offers one that is too large.
    return exercises.best.ideal or (
        isinstance(exercises.best, BestRoll) and not gets_crowded(exercises.moves)
    )


def _has_enough(exercises: Exercises) -> bool:
    if len(set(map(prod, shapes(exercises.board.dice)))) <= _FEW_PRODUCTS:
        return bool(exercises.areas and exercises.sides)
    if exercises.ending and exercises.ending.last < _ENOUGH_LAST:
        return False
    return len(exercises.areas) >= _ENOUGH_AREAS and len(exercises.sides) >= _ENOUGH_SIDES


def _merit(exercises: Exercises) -> _Merit:
    tasks = [task for task in (exercises.areas, exercises.sides, exercises.best, exercises.ending) if task]
    best = exercises.best.virtues if exercises.best else ()
    return _Merit(len(tasks), _has_enough(exercises), best, len(exercises.areas) + len(exercises.sides))
