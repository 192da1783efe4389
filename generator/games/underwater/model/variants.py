"""The ways to play, as data."""

from typing import Literal

from pydantic import Field

from generator.games.underwater.model.board import Group
from generator.spec.model import Model

VariantName = Literal["standard", "race", "choice", "museum", "museum-race", "solo"]
MOST_PLAYERS = 4


class Variant(Model):
    groups: tuple[Group, ...] = Field(min_length=1, description="All play on boards of one of these groups.")
    metropolises: Literal["dealt", "race", "choice"] = Field(
        description="Dealt to each; blue and green laid out for a race; or drawn as the board shows."
    )
    museum: bool = Field(False, description="Uses the museum and the discovery tokens.")
    solo_goal: int | None = Field(None, description="Makes it a Quick Start for one, to reach these points.")
