"""A board for each table at each level: how long it takes to find and to play, and how large its sums are."""

from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.harness import target
from generator.games.empire.design.class_set import class_set
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.design.recipe import LEVELS, Recipe
from generator.games.empire.engine.play import record
from generator.games.empire.model.board import Board
from generator.games.empire.model.styles import CHILD

GAMES = 100  # on each board
HARD_BOARDS = 5
SETS = [*((table,) for table in range(2, 13)), (2, 5, 10), (3, 4, 8), (6, 7, 8), tuple(range(2, 13))]


class Played(NamedTuple):
    rectangles: float  # for each player
    typical: float  # the median of the games' largest moves
    largest: int
    practice: float  # the share of rectangles with a side of 6, 7 or 8

    def __str__(self) -> str:
        return f"{self.rectangles:10.1f} {self.typical:8.0f} {self.largest:8} {self.practice:9.0%}"


def played(boards: list[Board]) -> Played:
    games = [record(board, CHILD, seed="tables", game=game) for board in boards for game in range(GAMES)]
    rolls = [move.roll for moves in games for move in moves if move.roll and move.rectangle]
    largest = [max(move.points for move in moves) for moves in games]
    practice = [roll for roll in rolls if {6, 7, 8} & set(roll)]
    return Played(len(rolls) / len(games) / 2, median(largest), max(largest), len(practice) / len(rolls))


def row(name: str, pattern: Recipe, boards: int = 1) -> Played:
    began = process_time()
    found = [fair.board for fair in class_set([pattern] * boards, threads=1)]
    seconds, figures = (process_time() - began) / boards, played(found)
    print(f"{name:34} {pattern.width}x{pattern.height} {seconds:6.1f} {figures}", flush=True)
    return figures


def main() -> bool:
    class_set([recipe_for("easy")])  # loads the engine
    print(f"{'':34}  size  CPU s rectangles  typical  largest  6, 7 or 8")
    row("hard, as in version 1 codes", Recipe(level="hard", width=32, height=28), HARD_BOARDS)
    rows = [row("hard", recipe_for("hard"), HARD_BOARDS)]
    for level in LEVELS:
        rows += [row(f"{level} {','.join(map(str, own))}", recipe_for(level, tables=own)) for own in SETS]
    return target("the largest move", max(figures.largest for figures in rows), at_most=200)
