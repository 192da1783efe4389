"""The `limits:` block of a map: how much each check lets through."""

from typing import Annotated

from pydantic import ConfigDict, Field, WithJsonSchema

from generator.core.errors import InputError
from generator.core.suggest import quoted
from generator.core.units import parse_number
from generator.spec.model import Model, Number, from_text


def _parse_share(text: str) -> float:
    if text.endswith("%"):
        return parse_number(text[:-1].strip()) / 100
    share = parse_number(text)
    if share > 1:
        raise InputError(f"{quoted(text)} is more than the whole", f"For points in 100, write `{share:g}%`.")
    return share


Share = Annotated[
    float, Field(ge=0, le=1), from_text(_parse_share), WithJsonSchema({"type": ["number", "string"]})
]


class MapLimits(Model):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), populate_by_name=True)

    first_rectangle: Share = Field(
        default=0.4, description="The least share of rolls that fit at each start: `40%`."
    )
    reach: Share = Field(
        default=0, description="The largest share of the squares that may lie out of a player's reach."
    )
    side_bias: Share = Field(default=0.05, description="The most that a start may add to its share of wins.")
    first_move_edge: Share = Field(
        default=0.08, description="The most that moving first may add to a share of wins."
    )
    draws: Share = Field(default=0.15, description="The largest share of games that may be drawn.")
    min_length: Number = Field(
        default=2, ge=0, description="The fewest rectangles that a player draws, on average."
    )
    max_length: Number = Field(
        default=200, ge=0, description="The most rectangles that a player draws, on average."
    )
    coverage: Share = Field(
        default=0.5, description="The least share of the open squares that a game covers."
    )
    choice: Share = Field(
        default=0.2, description="The least share of turns that offer more than one placement."
    )
    lost_turns: Number = Field(
        default=16, ge=0, description="The most turns that a player loses at the end, on average."
    )
    skill: Share = Field(
        default=0.52,
        description="The least share that good play wins against random play, where 50% is an even share.",
    )
