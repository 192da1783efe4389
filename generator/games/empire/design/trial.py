"""A few games on a pattern's first landscapes, so that dice which give no game are refused at once."""

from collections import Counter
from dataclasses import replace

from generator.core.errors import bad_input
from generator.core.options import no_progress
from generator.games.empire.checks.exact import exact_faults
from generator.games.empire.design.confirming import Screening
from generator.games.empire.design.finding import landscape_limits
from generator.games.empire.design.landscape import draw_board
from generator.games.empire.design.recipe import Recipe
from generator.games.empire.model.dice import largest_roll

_LANDSCAPES, _GAMES = 40, 4_000


def check_playable(pattern: Recipe) -> None:
    """One landscape of which only the balance is in doubt is enough."""
    failures: Counter[str] = Counter()
    limits = landscape_limits(pattern)
    for seed in range(_LANDSCAPES):
        board = draw_board(replace(pattern, seed=seed, head_start=1))  # an odd point parts most equal sums
        if not (failed := list(exact_faults(board, limits))):
            screening = Screening(board, limits, seed, _GAMES)
            screening.run(1, no_progress)
            if not (failed := screening.other_failures):
                return
        failures.update(failed)
    ((check, _),) = failures.most_common(1)
    size = {"width": pattern.width, "height": pattern.height}
    raise bad_input("empire.dice-give-no-game", **size, roll=largest_roll(pattern.dice), check=check)
