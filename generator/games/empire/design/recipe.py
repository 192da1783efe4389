"""All that decides a generated board. A board's code is its recipe, written short."""

from dataclasses import dataclass
from math import isqrt
from typing import Literal, NamedTuple

from generator.core.errors import bad_input
from generator.games.empire.model.board import LARGEST
from generator.games.empire.model.dice import Dice, die

Level = Literal["easy", "standard", "hard"]
Layout = Literal["symmetric", "organic"]


class LevelRules(NamedTuple):
    """Printed codes rely on all of these but `size`."""

    sides: int  # of both dice
    numbers: tuple[int, ...]  # on the fields: one for each kind
    head_step: int  # a head start is a multiple of this
    size: tuple[int, int]  # unless the teacher asks for another

    @property
    def dice(self) -> Dice:
        return die(self.sides), die(self.sides)


LEVELS: dict[Level, LevelRules] = {
    "easy": LevelRules(4, (2, 3, 4, 5), 1, (14, 12)),
    "standard": LevelRules(6, (2, 3, 4, 5), 1, (24, 20)),
    "hard": LevelRules(8, (6, 7, 8, 9), 5, (32, 28)),
}
MOST_HEAD_STEPS = 127
MOST_EDITS = 6
SEEDS = 1 << 21
NARROWEST = 8  # squares: a landscape needs so many each way
_LONGEST = 3  # times its width
_LEAST_SQUARES_EACH: dict[Level, int] = {"easy": 32, "standard": 48, "hard": 96}  # four to five rolls


class Edit(NamedTuple):
    """A start or a field, moved or renumbered after the landscape was drawn."""

    piece: int  # counts the starts, then the fields in reading order
    x: int  # its new top left square
    y: int
    times: int  # a field's new number; 2 for a start


@dataclass(frozen=True, kw_only=True)
class Recipe:
    level: Level = "standard"
    layout: Layout = "symmetric"
    players: int = 2
    width: int = 24
    height: int = 20
    seed: int = 0
    edits: tuple[Edit, ...] = ()
    head_start: int = 0

    @property
    def rules(self) -> LevelRules:
        return LEVELS[self.level]

    @property
    def symmetric(self) -> bool:
        return self.layout == "symmetric"

    @property
    def tuned(self) -> bool:
        """Whether its seats differ, so that it takes edits to make it fair."""
        return not self.symmetric or self.players == 3


def check_size(recipe: Recipe) -> None:
    """Refuse a size that has no room for a landscape, or for a game with the level's dice."""
    width, height = recipe.width, recipe.height
    short, long = sorted((width, height))
    least = _LEAST_SQUARES_EACH[recipe.level] * recipe.players
    if recipe.tuned:
        least += least // 2  # room to move the fields in
    if recipe.players > 2 and not recipe.symmetric:
        raise bad_input("empire.organic-for-two")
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
