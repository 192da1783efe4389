"""One fair board from a stream of recipes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from math import exp
from random import Random

import numpy as np

from generator.core.progress import Progress, no_progress
from generator.games.empire.board import Board
from generator.games.empire.codes import code_of
from generator.games.empire.design.confirming import Confirmation, is_playable
from generator.games.empire.design.fair_board import FairBoard, NoFairBoard
from generator.games.empire.design.landscape.drawing import draw_board
from generator.games.empire.design.recipe import MOST_EDITS, MOST_HEAD_STEPS, Edit, Recipe
from generator.games.empire.design.tuning.candidate import Candidate, Goal
from generator.games.empire.design.tuning.search import Search
from generator.games.empire.design.tuning.survey import Survey, by_seat, by_turn
from generator.games.empire.design.tuning.variant import Freedom
from generator.games.empire.styles import CHILD, JUDGES, PROSPECTOR, draw_style

# The rest of the judges are kept back, so that a board meets them first when it is confirmed.
SEARCHED = tuple(style for style in JUDGES if style not in (PROSPECTOR, CHILD))
ORGANIC_BIAS = 0.04

_MOST_LANDSCAPES = 400
_SCREENS = (80, 160, 240)  # games in each style, one after another
_MOST_EDGE_TO_OFFSET = 0.05  # a larger edge differs too much by style for one head start to cure
_MOST_TUNING = 600_000  # games in each style
_USUAL_TUNING = 25_000
_FIRST_LANDSCAPES = 16
_GAMES_A_LANDSCAPE = 1200  # another landscape joins the search after each so many games


def find_symmetric(recipes: Iterator[Recipe]) -> FairBoard:
    """Symmetry leaves only the order of play to even out."""
    for recipe, board in _landscapes(recipes):
        head_start = _screened(recipe, board)
        if head_start is not None:
            found = replace(recipe, head_start=head_start)
            board = replace(board, head_start=head_start)
            trial = Confirmation(board, recipe.seed, 20_000 * recipe.players**2, mirrored=recipe.players == 2)
            trial.run(1, no_progress)
            if trial.passed:
                return trial.fair_board(code_of(found), SEARCHED)
    raise _failure()


def find_tuned(recipes: Iterator[Recipe], threads: int | None, progress: Progress) -> FairBoard:
    """Race many landscapes, and move or renumber a few fields and starts of the fairest."""
    first = next(recipes)
    random = Random(first.seed)
    drawn = [draw_style(random, f"drawn-{number}") for number in range(1, 5)]
    searched, strangers = (*SEARCHED, *drawn[:2]), drawn[2:]
    freedom = Freedom(
        moves=frozenset({"start", "field"}),
        numbers=first.rules.numbers,
        most_pieces=MOST_EDITS,
        every_number=True,
    )
    goal = Goal(100 * ORGANIC_BIAS, 7.5, _head_starts(first))
    search = Search(searched, goal, freedom, is_playable, first.seed, threads)
    landscapes, origins = _landscapes(recipes), {}

    def add_landscapes(count: int) -> None:
        for recipe, board in islice(landscapes, count):
            origins[board] = recipe
            search.begin_from(board)
            progress(1 - exp(-search.spent / _USUAL_TUNING), 1)

    add_landscapes(_FIRST_LANDSCAPES)
    for candidate in search.steps():
        add_landscapes(max(0, _FIRST_LANDSCAPES + search.spent // _GAMES_A_LANDSCAPE - len(origins)))
        progress(done := 1 - exp(-search.spent / _USUAL_TUNING), 1)
        if candidate:
            recipe = _edited(origins[candidate.variant.origin], candidate)
            strict = dict.fromkeys(searched, ORGANIC_BIAS)
            seed = recipe.seed + search.spent
            trial = Confirmation(draw_board(recipe), seed, 200_000, strangers=strangers, strict=strict)
            trial.run(threads, lambda *_, done=done: progress(done, 1))  # type: ignore[misc]
            if trial.passed:
                return trial.fair_board(code_of(recipe), searched)
            search.turn_down(candidate)
        if search.spent > _MOST_TUNING:
            break
    raise _failure()


def _landscapes(recipes: Iterator[Recipe]) -> Iterator[tuple[Recipe, Board]]:
    """Those that can be played, with every kind of field and terrain that their size has room for."""
    for recipe in islice(recipes, _MOST_LANDSCAPES):
        board = draw_board(recipe)
        squares_each = recipe.width * recipe.height // recipe.players
        kinds = {field.kind for field in board.fields}
        terrains = {obstacle.terrain for obstacle in board.obstacles}
        rich = len(kinds) >= min(4, squares_each // 24) and len(terrains) >= min(3, squares_each // 60)
        if rich and is_playable(board):
            yield recipe, board


def _head_starts(recipe: Recipe) -> range:
    step = recipe.rules.head_step
    return range(0, MOST_HEAD_STEPS * step + 1, step)


def _screened(recipe: Recipe, board: Board) -> int | None:
    """The head start that evens the game, unless a few games show that the board will not do."""
    survey, even = Survey(board, SEARCHED, recipe.seed), 1 / board.players
    for games in _SCREENS:
        survey.extend(games, 1)
        error = 0.5 / np.sqrt(survey.games)
        if by_turn(survey.shares(0))[:, 0].mean() - even > _MOST_EDGE_TO_OFFSET + error / 3:
            return None

    def lead(points: int) -> float:
        by_order = by_turn(survey.shares(points)).mean(axis=0)
        return float(by_order[0] - by_order[-1])

    choices = _head_starts(recipe)
    low, high = 0, len(choices) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if lead(choices[middle]) > 0 else (low, middle)
    shares = survey.shares(choices[low]) - even
    worst = max(np.abs(by_turn(shares)).max(), np.abs(by_seat(shares)).max() * (board.players > 2))
    return choices[low] if worst < 0.01 + 1.7 * error else None


def _edited(recipe: Recipe, candidate: Candidate) -> Recipe:
    pieces = {index: candidate.variant.pieces[index] for index in candidate.variant.changed}
    edits = tuple(
        Edit(index, *piece.corner, int(piece.letter) if piece.kind == "field" else 2)
        for index, piece in pieces.items()
    )
    return replace(recipe, edits=edits, head_start=candidate.head_start)


def _failure() -> NoFairBoard:
    return NoFairBoard(
        "No board of this kind could be shown to be fair, so none is printed. "
        "Try a --size nearer to the level's own, or another --seed."
    )
