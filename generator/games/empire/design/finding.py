"""One fair board from a stream of recipes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from math import exp
from random import Random

import numpy as np

from generator.core.progress import Progress, no_progress
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.confirming import Confirmation, is_playable, validated
from generator.games.empire.design.fair_board import FairBoard, NoFairBoard
from generator.games.empire.design.landscape.drawing import draw_board
from generator.games.empire.design.recipe import MOST_EDITS, MOST_HEAD_STEPS, Edit, Recipe
from generator.games.empire.design.tuning.candidate import Goal
from generator.games.empire.design.tuning.search import Search
from generator.games.empire.design.tuning.survey import Survey, by_seat, by_turn
from generator.games.empire.design.tuning.variant import Freedom, Variant
from generator.games.empire.model.board import Board
from generator.games.empire.model.map_limits import MapLimits
from generator.games.empire.model.styles import CHILD, JUDGES, PROSPECTOR, Style, draw_style

# The rest of the judges are kept back, so that a board meets them first when it is confirmed.
SEARCHED = tuple(style for style in JUDGES if style not in (PROSPECTOR, CHILD))
ORGANIC_BIAS = 0.04
_SEAT_BIAS = 0.049  # for three: so near the limit that `validate` itself has the last word

_MOST_LANDSCAPES = 2000
_SCREENS = (100, 260)  # games in each style, one after another
_MOST_EDGE_TO_OFFSET = 0.05  # a larger edge differs too much by style for one head start to cure
_MOST_HEATS, _LANDSCAPES_A_HEAT = 40, 30
_GAMES_A_HEAT = {2: 30_000, 3: 60_000}  # in each style, by the number of players
_TUNED_PROOF = 300_000  # the most games that go to confirming a tuned board
_USUAL_STEPS = 250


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
    """Race some landscapes, and tune the fairest. If that drags on, others are likelier to work."""
    landscapes, steps = _landscapes(recipes), count()

    def tick(*_: float) -> None:
        progress(1 - exp(-next(steps) / _USUAL_STEPS), 1)

    for _ in range(_MOST_HEATS):
        heat = {}
        for recipe, board in islice(landscapes, _LANDSCAPES_A_HEAT):
            heat[board] = recipe
            tick()
        if found := heat and _tuned(heat, threads, tick):
            return found
    raise _failure()


def _tuned(heat: dict[Board, Recipe], threads: int | None, tick: Callable[..., None]) -> FairBoard | None:
    first = next(iter(heat.values()))
    two = first.players == 2
    drawn = _population(Random(first.seed))
    searched, strangers = (*SEARCHED, *drawn[: 2 * two]), drawn[2:]
    strict = dict.fromkeys(searched, ORGANIC_BIAS) if two else dict.fromkeys(JUDGES, _SEAT_BIAS)
    freedom = Freedom(
        moves=frozenset({"start", "field"}),
        numbers=first.rules.numbers,
        most_pieces=4 if two else MOST_EDITS,
        price=1,
        every_number=True,
    )
    goal = Goal(100 * ORGANIC_BIAS if two else 4.9, 7.5, _head_starts(first))
    search = Search(searched, goal, freedom, is_playable, first.seed, threads)
    for board in heat:
        search.begin_from(board)
        tick()
    for candidate in search.steps():
        tick()
        if candidate:
            recipe = edited(heat[candidate.variant.origin], candidate.variant, candidate.head_start)
            seed = recipe.seed + search.spent
            trial = Confirmation(draw_board(recipe), seed, _TUNED_PROOF, strangers=strangers, strict=strict)
            trial.run(threads, tick)
            if trial.passed and (two or validated(trial.board, MapLimits(), threads, tick).passed):
                return trial.fair_board(code_of(recipe), searched)
            search.turn_down(candidate)
        if search.spent > _GAMES_A_HEAT[first.players]:
            break
    return None


def _population(random: Random) -> list[Style]:
    """Every other one drops its commando in mid-game. No judge does, and it tips a board with two banks."""
    drawn = [draw_style(random, f"drawn-{number}") for number in range(1, 7)]
    drawn[::2] = [
        replace(style, commando_turn=3 + int(5 * random.random()), aims=True) for style in drawn[::2]
    ]
    return drawn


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
        leads = survey.shares(0) - even
        if by_turn(leads)[:, 0].mean() > _MOST_EDGE_TO_OFFSET + error / 3:
            return None
        # Symmetry makes only two seats quite alike. A bias common to all styles shows soonest.
        biases = by_seat(leads) * (board.players > 2)
        if np.abs(biases.mean(axis=0)).max() > 0.02 + error / 2 or np.abs(biases).max() > 0.03 + 1.6 * error:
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
    # With more players there are more figures, and the worst of them is worse by chance alone.
    return choices[low] if worst < (0.01 if board.players == 2 else 0.025) + 1.7 * error else None


def edited(recipe: Recipe, variant: Variant, head_start: int) -> Recipe:
    pieces = {index: variant.pieces[index] for index in variant.changed}
    edits = tuple(
        Edit(index, *piece.corner, int(piece.letter) if piece.kind == "field" else 2)
        for index, piece in pieces.items()
    )
    return replace(recipe, edits=edits, head_start=head_start)


def _failure() -> NoFairBoard:
    return NoFairBoard(
        "No board of this kind could be shown to be fair, so none is printed. "
        "Try a --size nearer to the level's own, or another --seed."
    )
