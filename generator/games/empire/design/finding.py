"""One fair board from a stream of recipes."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from math import exp
from random import Random
from typing import NamedTuple

import numpy as np

from generator.core.errors import SearchFailed, message
from generator.core.options import Progress, no_progress
from generator.games.empire.checks.exact import exact_faults
from generator.games.empire.checks.rows import learn_rows
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.confirming import ClassConfirmation, validated
from generator.games.empire.design.fair_board import FairBoard
from generator.games.empire.design.landscape import draw_board
from generator.games.empire.design.recipe import MOST_EDITS, Edit, Recipe
from generator.games.empire.design.tuning.candidate import Survey, by_seat, by_turn
from generator.games.empire.design.tuning.search import Search
from generator.games.empire.design.tuning.variant import Freedom, Variant
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import largest_area
from generator.games.empire.model.maps import MapLimits
from generator.games.empire.model.styles import CHILD, JUDGES, PROSPECTOR, Style, draw_style

# The rest of the judges are kept back, so that a board meets them first when it is confirmed.
SEARCHED = tuple(style for style in JUDGES if style not in (PROSPECTOR, CHILD))
ORGANIC_BIAS = 0.04
_SEAT_BIAS = 0.049  # for three: so near the limit that `validate` itself has the last word
_EDGE_GOAL = 0.075  # the limit of `validate`, less the confirmation's margin

_MOST_LANDSCAPES = 2000
_SQUARES_A_FIELD_APART = 48  # of each player's land, however small the dice
_FIRST_ROLLS = 0.75  # must fit at each start, so that long rectangles do not shut a player out
# Of each player's land: a board has a kind of field, and of terrain, for every so many squares.
_SQUARES_A_KIND, _SQUARES_A_TERRAIN, _TERRAINS = 24, 60, 3
_SYMMETRIC_GAMES = 20_000  # times the players squared: the most that confirm a symmetric board
_TUNED_GAMES = 300_000  # and a tuned one
_MOST_RESTARTS, _LANDSCAPES_A_RESTART = 40, 30
GAMES_A_RESTART = {2: 30_000, 3: 60_000, 4: 60_000}  # in each style, by the number of players
_ORGANIC_EDITS = 4  # so that its code stays short
_DRAWN_STYLES, _DRAWN_SEARCHED = 6, 2
_USUAL_STEPS = 250  # of tuning: it only paces the progress bar


class _Bound(NamedTuple):
    """A share of wins, and the standard errors that a figure from few games is allowed beyond it."""

    share: float
    errors: float

    def within(self, error: float) -> float:
        return self.share + self.errors * error


# Screening drops, after few games, the boards that would fail their confirmation after many.
_SCREENS = (100, 260)  # games in each style, one after another
_MEAN_EDGE = _Bound(0.05, 1 / 3)  # a larger edge differs too much by style for one head start to cure
_MEAN_BIAS = _Bound(0.02, 0.5)  # a bias common to all styles shows soonest
_ANY_BIAS = _Bound(0.03, 1.6)
# With its head start. More players give more figures, and the worst of them is worse by chance alone.
_WORST_OF_TWO, _WORST_OF_MORE = _Bound(0.01, 1.7), _Bound(0.025, 1.7)


def find_symmetric(recipes: Iterator[Recipe], threads: int) -> FairBoard:
    """Symmetry leaves only the order of play to even out."""
    for recipe, board in _landscapes(recipes):
        head_start = _screened(recipe, board)
        if head_start is not None:
            board = replace(board, head_start=head_start)
            budget = _SYMMETRIC_GAMES * recipe.players**2
            confirmation = ClassConfirmation(board, recipe.seed, budget, mirrored=recipe.players == 2)
            confirmation.run(threads, no_progress)
            if confirmation.passed:
                found = confirmation.fair_board(code_of(replace(recipe, head_start=head_start)), SEARCHED)
                learn_rows(board, recipe.seed, confirmation.series)
                return found
    raise SearchFailed(message("empire.no-fair-board"))


def find_tuned(recipes: Iterator[Recipe], threads: int | None, progress: Progress) -> FairBoard:
    """Race some landscapes, and tune the fairest. If that drags on, restart with others."""
    landscapes, tick = _landscapes(recipes), ticker(progress)
    for _ in range(_MOST_RESTARTS):
        entrants = {}
        for recipe, board in islice(landscapes, _LANDSCAPES_A_RESTART):
            entrants[board] = recipe
            tick()
        if entrants and (found := _tuned(entrants, threads, tick)):
            return found
    raise SearchFailed(message("empire.no-fair-board"))


def ticker(progress: Progress, usual_steps: int = _USUAL_STEPS) -> Callable[..., None]:
    """Progress for a search of unknown length: each call comes nearer to the end, and none reaches it."""
    steps = count()
    return lambda *_: progress(1 - exp(-next(steps) / usual_steps), 1)


def has_variety(board: Board, numbers: int) -> bool:
    """Whether it has as many of the fields' numbers, and of the terrains, as its size has room for."""
    squares_each = board.width * board.height // board.players
    fields = len({field.times for field in board.fields})
    terrains = len({obstacle.terrain for obstacle in board.obstacles})
    enough_fields = fields >= min(numbers, squares_each // _SQUARES_A_KIND)
    return enough_fields and terrains >= min(_TERRAINS, squares_each // _SQUARES_A_TERRAIN)


def _tuned(entrants: dict[Board, Recipe], threads: int | None, tick: Callable[..., None]) -> FairBoard | None:
    first = next(iter(entrants.values()))
    drawn = _population(Random(first.seed))
    unsearched = drawn[_DRAWN_SEARCHED:]
    if first.players == 2:
        searched, bias, edits = (*SEARCHED, *drawn[:_DRAWN_SEARCHED]), ORGANIC_BIAS, _ORGANIC_EDITS
        strict = dict.fromkeys(searched, bias)
    else:
        searched, bias, edits = SEARCHED, _SEAT_BIAS, MOST_EDITS
        strict = dict.fromkeys(JUDGES, bias)
    limits = landscape_limits(first).model_copy(update={"side_bias": bias, "first_move_edge": _EDGE_GOAL})
    freedom = replace(
        landscape_freedom(first.rules.numbers),
        most_pieces=edits,
        head_starts=first.rules.head_starts,
        fields_apart=first.rules.fields_apart,
    )
    search = Search(searched, limits, freedom, first.seed, threads)
    for board in entrants:
        search.begin_from(board)
        tick()
    for candidate in search.offers(GAMES_A_RESTART[first.players], tick):
        recipe = edited(entrants[candidate.variant.origin], candidate.variant, candidate.head_start)
        board, seed = draw_board(recipe), recipe.seed + search.spent
        confirmation = ClassConfirmation(board, seed, _TUNED_GAMES, unsearched=unsearched, strict=strict)
        confirmation.run(threads, tick)
        if confirmation.passed and (
            first.players == 2 or validated(board, MapLimits(), threads, tick, stops_early=True).passed
        ):
            return confirmation.fair_board(code_of(recipe), searched)
    return None


def landscape_limits(recipe: Recipe) -> MapLimits:
    return MapLimits(first_rectangle=_FIRST_ROLLS) if recipe.own_dice else MapLimits()


def landscape_freedom(numbers: tuple[int, ...]) -> Freedom:
    """Terrain stays as it was drawn. Changes are cheap, since nobody has seen the board without them."""
    return Freedom(frozenset({"start", "field"}), numbers, most_pieces=MOST_EDITS, price=1, every_number=True)


def _population(random: Random) -> list[Style]:
    """Half drop their commandos on turn 3 to 7. No judge does, and it tips a board with two banks."""
    drawn = [draw_style(random, f"drawn-{number}") for number in range(1, _DRAWN_STYLES + 1)]
    drawn[::2] = [
        replace(style, commando_turn=3 + int(5 * random.random()), aims=True) for style in drawn[::2]
    ]
    return drawn


def _numbers_wanted(recipe: Recipe) -> int:
    """Fields that are kept apart each take about twice the largest roll."""
    numbers = len(recipe.rules.numbers)
    if not recipe.rules.fields_apart:
        return numbers
    squares_a_field = max(2 * largest_area(recipe.dice), _SQUARES_A_FIELD_APART)
    return max(1, min(numbers, recipe.width * recipe.height // recipe.players // squares_a_field))


def _landscapes(recipes: Iterator[Recipe]) -> Iterator[tuple[Recipe, Board]]:
    for recipe in islice(recipes, _MOST_LANDSCAPES):
        board = draw_board(recipe)
        if has_variety(board, _numbers_wanted(recipe)) and not exact_faults(board, landscape_limits(recipe)):
            yield recipe, board


def _screened(recipe: Recipe, board: Board) -> int | None:
    """The head start that evens the game, unless a few games show that the board will not do."""
    survey, even = Survey(board, SEARCHED, recipe.seed, watch=False), 1 / board.players
    for games in _SCREENS:
        survey.extend(games, 1)
        error = 0.5 / np.sqrt(survey.games)
        leads = survey.shares(0) - even
        if by_turn(leads)[:, 0].mean() > _MEAN_EDGE.within(error):
            return None
        if board.players > 2:  # symmetry makes only two seats quite alike
            biases = by_seat(leads)
            common, worst = np.abs(biases.mean(axis=0)).max(), np.abs(biases).max()
            if common > _MEAN_BIAS.within(error) or worst > _ANY_BIAS.within(error):
                return None

    def is_enough(points: int) -> bool:
        by_order = by_turn(survey.shares(points)).mean(axis=0)
        return bool(by_order[0] <= by_order[-1])

    choices = recipe.rules.head_starts
    evening = choices[bisect_left(choices, True, hi=len(choices) - 1, key=is_enough)]
    leads = survey.shares(evening) - even
    worst, bound = np.abs(by_turn(leads)).max(), _WORST_OF_TWO
    if board.players > 2:
        worst, bound = max(worst, np.abs(by_seat(leads)).max()), _WORST_OF_MORE
    return evening if worst < bound.within(error) else None


def edited(recipe: Recipe, variant: Variant, head_start: int) -> Recipe:
    pieces = {index: variant.pieces[index] for index in variant.changed}
    edits = tuple(
        Edit(index, *piece.corner, int(piece.letter) if piece.kind == "field" else 2)
        for index, piece in pieces.items()
    )
    return replace(recipe, edits=edits, head_start=head_start)
