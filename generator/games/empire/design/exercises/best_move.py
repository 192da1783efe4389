"""A position of a game with one best answer, proved against every placement that the rules allow."""

from collections.abc import Container, Sequence
from math import prod
from random import Random
from typing import Literal

from generator.games.empire.design.exercises.best_place import BestPlace, best_place
from generator.games.empire.design.exercises.best_roll import BestRoll, best_roll
from generator.games.empire.design.exercises.facts import REACH
from generator.games.empire.model.rules import GameState, Move

_MOST_POSITIONS = 10  # to try in one game
_OPEN_POSITIONS = 2  # in one that stops before any roll has failed to fit

BestMove = BestPlace | BestRoll
Question = Literal["place", "roll"]


def best_move(
    game: GameState, moves: Sequence[Move], question: Question, printed: Container[int], random: Random
) -> BestMove | None:
    """The moves are made on `game`, from its beginning. No answer is among `printed`."""
    positions = _positions(moves, question, printed)
    found: list[BestMove] = []
    for index, move in enumerate(moves[: max(positions, default=-1) + 1]):
        if index in positions:
            one: BestMove | None = None
            if question == "place":
                one = best_place(game, move, printed, random)
            elif not any(earlier.ideal for earlier in found):
                one = best_roll(game, move, random)
            found += filter(None, [one])
        game.apply(move.roll, move.rectangle)
    return max(found, key=lambda one: (one.virtues, prod(one.roll)), default=None)


def gets_crowded(moves: Sequence[Move]) -> bool:
    return any(move.rectangle is None for move in moves)


def _positions(moves: Sequence[Move], question: Question, printed: Container[int]) -> list[int]:
    """Those in which a field was taken or, for a roll, the last ones, which have least room."""
    usable = [
        (index, move)
        for index, move in enumerate(moves)
        if move.rectangle and move.rectangle.area > 1
        if move.rectangle.area not in printed and move.points not in printed
    ]
    if question == "place":
        bonuses = [(index, move) for index, move in usable if move.times > 1]
        within_reach = [(index, move) for index, move in bonuses if move.points <= REACH]
        return [index for index, _ in within_reach or bonuses][:_MOST_POSITIONS]
    count = _MOST_POSITIONS if gets_crowded(moves) else _OPEN_POSITIONS
    return [index for index, move in usable if move.times == 1][-count:]
