"""The base game's costs, the exchange rates drawn from them, and the validator's limits."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from generator.games.underwater.model.effects import RULES, Amounts, Counted, Deed, Effect, Event, Rule
from generator.spec.model import Model, Number

Rate = Literal[
    "kelp", "steelplast", "science", "credit", "biomatter", "card", "productions", "build", "discovery"
]
Budget = Literal["small", "middle", "full"]
StructureName = Literal["farm", "desalination", "laboratory", "tunnel", "city", "symbiotic-city"]
Figure = Annotated[Number, Field(ge=0, le=100)]


def _require(key: str, given: Iterable[str], names: Any) -> None:
    if missing := [name for name in names if name not in given]:
        raise ValueError(f"`{key}` lacks {', '.join(missing)}")


class Structure(Model):
    cost: Amounts = Field(description="To build it.")
    produces: Amounts = Field({}, description="In each production.")
    upgraded: Amounts = Field({}, description="More, once it is upgraded.")
    pair: Amounts = Field({}, description="More again, for two upgraded at one city.")


class BaseGame(Model):
    structures: dict[StructureName, Structure] = Field(description="What can be built.")
    upgrade: Amounts = Field(description="The cost of an upgrade.")
    feeding: Amounts = Field(description="What a connected city eats after each production.")
    city_points: tuple[int, int, int, int] = Field(description="For a city with 0 to 3 kinds of building.")
    brown: tuple[Effect, ...] = Field(min_length=1, description="The brown metropolises.")
    blue: tuple[Effect, ...] = Field(min_length=1, description="The blue metropolises that we know of.")
    blue_count: int = Field(ge=0, description="Blue metropolises in the box.")
    small_specials: int = Field(ge=0, description="One- and two-credit Special cards in the box.")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        _require("structures", self.structures, get_args(StructureName))
        return self


class Rates(Model):
    worth: dict[Rate, Figure] = Field(description="In points; `productions` is how many a structure sees.")
    budgets: dict[Budget, Annotated[int, Field(ge=1, le=200)]] = Field(
        description="Resources spent on a board, a biomatter counting as two."
    )
    deeds: dict[Literal[Deed, Rule], dict[Literal[Rate, "point"], Figure]] = Field(
        description="What a deed is as good as; for a lasting rule, in each era."
    )
    events: dict[Event, Figure] = Field(description="How often each happens to a player in one era.")
    counts: dict[Counted, Figure] = Field(description="How many a player has at the end of the game.")
    growth: tuple[Figure, Figure, Figure] = Field(description="The share of that at each production.")
    action_use: Figure = Field(le=1, description="The share of eras in which an action card gets used.")
    lead: Figure = Field(le=1, description="The chance to have the most of something that you aim for.")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        _require("worth", self.worth, get_args(Rate))
        _require("budgets", self.budgets, get_args(Budget))
        _require("deeds", self.deeds, (*get_args(Deed), *RULES))
        _require("events", self.events, get_args(Event))
        _require("counts", self.counts, get_args(Counted))
        return self


class Tolerances(Model):
    board_spread: Figure = Field(description="Best less worst board of a group, as a share of their mean.")
    rate_shift: Figure = Field(lt=1, description="How far each rate is moved to try the verdict.")
    discovery_gap: int = Field(ge=0, description="Resources by which boards may differ to a discovery.")
    useless: Figure = Field(description="A museum reward at this share of the others' mean is useless.")
    outweighs: Figure = Field(description="One above so many times the others' mean outweighs its row.")
    side_gap: Figure = Field(description="Between the museum's sides, as a share of their mean.")
    first_pick: Figure = Field(description="Points gained by picking first in every row, over the mean.")
    colour_share: Figure = Field(description="How far a colour's share of an era may lie from a third.")
    stands_out: Figure = Field(description="How far an item may lie from the median of its like, as a share.")
