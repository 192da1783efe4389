"""All that decides a generated board. A board's code is its recipe, written short."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.core.errors import InputError
from generator.core.suggest import quoted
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


def parse_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,4})\s*[x×*·,х]\s*([0-9]{1,4})\s*", text.lower())
    if not size:
        raise InputError(f"{quoted(text)} is not a size", "Give the squares across and down, as in 24x20.")
    return int(size[1]), int(size[2])
