"""The sizes at which there is room for a landscape, and for a game with a level's dice."""

from math import isqrt

from generator.core.errors import InputError
from generator.games.empire.design.landscape.drawing import NARROWEST
from generator.games.empire.design.recipe import Level, Recipe
from generator.games.empire.model.board import LARGEST

_LEAST_SQUARES_EACH: dict[Level, int] = {"easy": 32, "standard": 48, "hard": 96}
_LONGEST = 3  # times its width


def check_size(recipe: Recipe) -> None:
    short, long = sorted((recipe.width, recipe.height))
    board = f"a board of {recipe.width}×{recipe.height} squares"
    least = _LEAST_SQUARES_EACH[recipe.level] * recipe.players * (3 if recipe.tuned else 2) // 2
    if recipe.players > 2 and not recipe.symmetric:
        advice = "Leave out --layout organic. To make a map of your own fair for more players, use `fix`."
        raise InputError("organic boards are for two players: for more, too few can be shown fair", advice)
    if long > LARGEST:
        raise InputError(f"{board} is too large", f"A board has at most {LARGEST} squares each way.")
    if short < NARROWEST or short * long < least:
        side = max(NARROWEST, isqrt(least - 1) + 1)
        raise InputError(
            f"{board} is too small for a landscape with {recipe.players} players at the {recipe.level} level",
            f"Use --size {side}x{side} or more. `boardpress blank` prints plain boards of any size.",
        )
    if long > _LONGEST * short:
        raise InputError(f"{board} is too narrow", f"Make it at most {_LONGEST} times as long as it is wide.")
