"""What the games showed, as data: the verdicts and the report are both made from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from generator.analysis.intervals import Estimate
from generator.games.empire.model.board import Board, BonusField, Obstacle, Square, reading_order

if TYPE_CHECKING:  # it imports numpy, which drawing a map can spare
    from generator.analysis.bias import Bias, Outcomes

Feature = BonusField | Obstacle
BIAS_CHECKS = ("side-bias", "first-move-edge")


def first_square(feature: Feature) -> Square:
    """The square by which it is named."""
    return min(feature.squares, key=reading_order)


def place_json(square: Square) -> dict[str, int]:
    x, y = square
    return {"row": y + 1, "column": x + 1}


class Cause(NamedTuple):
    """What makes a bias, found by playing the map without it."""

    features: tuple[Feature, ...]  # the weightiest first
    without: float  # the gain once they are all gone
    bare: bool  # it is there with no fields and no obstacles: the starts, or the board's size, are to blame


class Cure(NamedTuple):
    head_start: int
    edge: Estimate  # what is left, either way, under the worst style
    cures: bool


@dataclass(frozen=True)
class Findings:
    board: Board
    games: int
    biases: Mapping[str, "Bias"]  # by check, under its worst style
    balances: Mapping[str, "Outcomes"]  # by style
    causes: Mapping[str, Cause] = field(default_factory=dict)  # by check, where it fails
    cure: Cure | None = None  # where the first-move edge does not pass
