"""From what a teacher asks for to the pattern of a board: its dice, and a size that suits them."""

from dataclasses import replace
from math import isqrt

from generator.core.errors import bad_input
from generator.games.empire.design.packing import SHORT_SIZES
from generator.games.empire.design.recipe import LEVELS, NARROWEST, Layout, Level, Recipe
from generator.games.empire.model.board import LARGEST
from generator.games.empire.model.dice import Dice, Die, die, mean_area

_LONGEST = 3  # times its width
_LEAST_SQUARES_EACH: dict[Level, int] = {"easy": 32, "standard": 48, "hard": 96}  # four to five rolls


def recipe_for(
    level: Level = "standard",
    *,
    tables: Die | None = None,
    dice: Dice | None = None,
    size: tuple[int, int] | None = None,
    layout: Layout = "symmetric",
    players: int = 2,
    small: bool = False,
) -> Recipe:
    """Refuses what can give no fair game. With `small`, the usual size is one for half a page."""
    if tables and dice:
        raise bad_input("empire.tables-and-dice")
    if players > 2 and layout == "organic":
        raise bad_input("empire.organic-for-two")
    if tables:
        dice = tuple(sorted(set(tables))), die(LEVELS[level].sides)
    elif not dice and level == "hard":
        dice = LEVELS[level].dice
    recipe = Recipe(level=level, layout=layout, players=players, own_dice=dice)
    width, height = size or _usual_size(recipe, small)
    recipe = replace(recipe, width=width, height=height)
    _check_size(recipe)
    return recipe


def _usual_size(recipe: Recipe, small: bool) -> tuple[int, int]:
    if not recipe.own_dice and (not small or recipe.level == "easy"):
        return LEVELS[recipe.level].size
    wanted = 18 * recipe.players * mean_area(recipe.dice)
    sizes = SHORT_SIZES[12:] if small else SHORT_SIZES[:11]
    return next((size for size in sizes if size[0] * size[1] >= wanted), sizes[-1])


def _check_size(recipe: Recipe) -> None:
    """Refuse a size that has no room for a landscape, or for a game with the level's dice."""
    width, height = recipe.width, recipe.height
    short, long = sorted((width, height))
    least = _LEAST_SQUARES_EACH[recipe.level] * recipe.players
    if recipe.tuned:
        least += least // 2  # room to move the fields in
    if long > LARGEST:
        raise bad_input("empire.landscape-too-large", width=width, height=height, most=LARGEST)
    if short < NARROWEST or short * long < least:
        side = max(NARROWEST, isqrt(least - 1) + 1)
        raise bad_input(
            "empire.landscape-too-small",
            width=width, height=height, players=recipe.players, level=recipe.level, side=side,
        )  # fmt: skip
    if long > _LONGEST * short:
        raise bad_input("empire.landscape-too-narrow", width=width, height=height, most=_LONGEST)
