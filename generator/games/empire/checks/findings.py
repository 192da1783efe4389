"""What the games showed, as data: the messages and the report are both written from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.analysis.intervals import Estimate
from generator.games.empire.model.board import Board, BonusField, Obstacle

if TYPE_CHECKING:
    from generator.games.empire.checks.balance import Balance


@dataclass(frozen=True)
class Lean:
    """The worst lean of one kind. `who` is a seat, or for `first-move-edge` a place in the order of play."""

    style: str
    who: int
    figure: Estimate  # its share of wins, less an even share; below zero only among three or four


@dataclass(frozen=True)
class Cause:
    """What makes a lean, found by playing the map without it."""

    features: tuple[BonusField | Obstacle, ...]  # the weightiest first
    without: float  # the lean once they are all gone
    bare: bool  # it leans even with no fields and no obstacles: the starts, or the board's size, are to blame


@dataclass(frozen=True)
class Cure:
    head_start: int
    edge: Estimate  # what is left, either way, under the worst style
    cures: bool


@dataclass(frozen=True)
class Findings:
    board: Board
    games: int
    balances: Mapping[str, "Balance"]  # by style
    ladder: Mapping[tuple[str, str], Estimate]  # what one player of the first style wins against the second
    leans: Mapping[str, Lean]  # by check: `side-bias` and `first-move-edge`
    causes: Mapping[str, Cause]  # by check, where it fails
    cure: Cure | None  # where the first-move edge does not pass
