"""Cards, tiles, tokens and the museum."""

from typing import Literal, get_args

from pydantic import Field

from generator.games.underwater.model.board import Origin
from generator.games.underwater.model.effects import Effect
from generator.spec.model import Model, Text

CardColour = Literal["green", "red", "yellow"]
PlayerColour = Literal["black", "blue", "orange", "purple"]
Building = Literal["farm", "desalination", "laboratory"]
BUILDINGS: tuple[Building, ...] = get_args(Building)
Side = Literal["A", "B"]
Row = Literal["II", "III", "IV", "V"]


class Reward(Model):
    origin: Origin = Field(
        "original",
        description="`given` by the expansion's rulebook, or `original`, which prints a small mark.",
    )
    effects: tuple[Effect, ...] = Field(min_length=1, max_length=3, description="What it does.")


class Item(Reward):
    name: Text = Field(min_length=1, max_length=60, description="Its name, in English for a bundled one.")


class EraCard(Item):
    era: int = Field(ge=1, le=3, description="The deck that it joins.")
    colour: CardColour = Field(description="Green cards are the strongest, yellow the weakest.")


class SpecialCard(Item):
    cost: int = Field(ge=1, le=3, description="Credits to play it.")
    colour: CardColour = Field(description="The colour of slot that it matches.")


class Discoveries(Model):
    colours: tuple[PlayerColour, ...] = Field(min_length=1, description="Each gets one set of the tokens.")
    tokens: tuple[Item, ...] = Field(min_length=1, max_length=20, description="One player's tokens.")


class Museum(Model):
    entrance: Reward = Field(description="Case I, which takes everyone's first discovery.")
    sides: dict[Side, dict[Row, tuple[Reward, ...]]] = Field(
        min_length=1, description="The rewards of rows II to V."
    )


def needs_setting_up(reward: Reward) -> bool:
    """Whether cards or tiles are laid out for this display case, which makes it green."""
    return any(name.startswith("take-") for effect in reward.effects for name in effect.gain)
