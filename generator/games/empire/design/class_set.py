"""A set of different boards, each searched for and then confirmed."""

from collections.abc import Iterator
from dataclasses import replace

from generator.analysis.workers import each_in_threads
from generator.core import limits
from generator.core.errors import SearchFailed, message
from generator.core.options import Progress, no_progress
from generator.games.empire.design.fair_board import FairBoard, are_alike
from generator.games.empire.design.landscape import SCENERY
from generator.games.empire.design.landscape.land import SplitMix
from generator.games.empire.design.recipe import LEVELS, SEEDS, Layout, Level, Recipe, check_size

_MOST_LOOKALIKES = 20  # in a row, before the size is taken to have no more boards


def class_set(
    boards: int,
    *,
    level: Level = "standard",
    size: tuple[int, int] | None = None,
    layout: Layout = "symmetric",
    players: int = 2,
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> list[FairBoard]:
    """A larger set begins with the boards of a smaller one that has the same seed."""
    # These import numpy, which the command's other work can spare.
    from generator.analysis.sampling import stage
    from generator.games.empire.design.finding import find_symmetric, find_tuned

    limits.BOARDS.check(boards)
    width, height = size or LEVELS[level].size
    pattern = Recipe(level=level, layout=layout, players=players, width=width, height=height)
    check_size(pattern)

    def find(number: int, again: int = 0) -> FairBoard:
        recipes = _recipes(pattern, SplitMix(seed, number, again), number)
        if not pattern.tuned:
            return find_symmetric(recipes)
        watcher = stage(progress, number, 1, boards) if not again else lambda *_: progress(boards, boards)
        return find_tuned(recipes, threads, watcher)

    # A symmetric board is quick, so each has a thread; one that needs tuning has all the threads in turn.
    found = each_in_threads(find, range(boards), 1 if pattern.tuned else threads, progress)
    for number in range(boards):
        again = 0
        while any(are_alike(found[number].board, other.board) for other in found[:number]):
            if (again := again + 1) > _MOST_LOOKALIKES:
                raise SearchFailed(message("empire.too-few-different", found=number))
            found[number] = find(number, again)
    return found


def _recipes(pattern: Recipe, random: SplitMix, number: int) -> Iterator[Recipe]:
    """The boards of a set take the kinds of scenery in turn, or the easiest to make fair would win."""
    kinds = len(SCENERY)
    while True:
        yield replace(pattern, seed=random.below(SEEDS // kinds) * kinds + number % kinds)
