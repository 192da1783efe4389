"""The base game's costs, the exchange rates drawn from them, and what an effect is worth at those rates."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from generator.core.errors import message
from generator.games.underwater.model.effects import (
    RULES,
    Amounts,
    Condition,
    Counted,
    Deed,
    Effect,
    Event,
    Rule,
)
from generator.spec.model import Model, Number

Rate = Literal[
    "kelp", "steelplast", "science", "credit", "biomatter", "card", "productions", "build", "discovery"
]
Budget = Literal["small", "middle", "full"]
StructureName = Literal["farm", "desalination", "laboratory", "tunnel", "city", "symbiotic-city"]
Figure = Annotated[Number, Field(ge=0, le=100)]

ERAS = (1, 2, 3)
NUMERALS = {1: "I", 2: "II", 3: "III"}
MIDGAME = 2  # when a metropolis, a Special card or a museum reward is taken to arrive
# A player who aims for as many as are usual gets there three times in four.
_CHANCE_AT_PAR = 0.75
# A biomatter counts as two resources. Cards and points come out of no budget.
_BUDGET_WEIGHTS = {"biomatter": 2, "card": 0, "point": 0}


def _require(key: str, given: Iterable[str], names: Iterable[str]) -> None:
    if missing := [name for name in names if name not in given]:
        raise ValueError(message("underwater.incomplete", name=key, names=", ".join(missing)))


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


@dataclass(frozen=True)
class Economy:
    """All that judging a board takes."""

    base_game: BaseGame
    rates: Rates
    tolerances: Tolerances


def budget_spent(cost: Mapping[Any, int]) -> int:
    return sum(number * _BUDGET_WEIGHTS.get(name, 1) for name, number in cost.items())


@dataclass(frozen=True)
class Appraiser:
    rates: Rates
    prices: Mapping[str, float]

    @classmethod
    def at(cls, rates: Rates) -> "Appraiser":
        return cls(rates, {"point": 1.0, **{str(name): price for name, price in rates.worth.items()}})

    def moved(self, rate: str, factor: float) -> "Appraiser":
        return Appraiser(self.rates, {**self.prices, rate: self.prices[rate] * factor})

    def amounts(self, amounts: Mapping[Any, float]) -> float:
        """Resources and deeds, had once."""
        return sum(
            number * (self.prices[name] if name in self.prices else self.amounts(self.rates.deeds[name]))
            for name, number in amounts.items()
        )

    def effects(self, effects: Iterable[Effect], era: int, from_start: bool = False) -> float:
        """An item that arrives in the middle of `era`, in a game of several players."""
        return sum(
            times * self.once(effect, self._usual_count(effect, when))
            for effect in effects
            if not (effect.condition and effect.condition.solo)
            for when, times in self._occasions(effect, era, from_start)
        )

    def once(self, effect: Effect, count: float, certain: bool = False) -> float:
        """One use, with `count` of what its condition counts: on average, or for `certain`."""
        net = max(self.amounts(effect.gain), self.amounts(effect.or_gain)) - self.amounts(effect.cost)
        net = max(net, 0)  # nobody has to pay
        if effect.steps:
            points, last = 0.0, effect.gain.get("point", 0)
            for need, step in effect.steps.items():
                points += (step - last) * _chance(count, need, certain)
                last = step
            return net + points * self.prices["point"]
        return net * self._times(effect.condition, count, certain) if effect.condition else net

    def _times(self, condition: Condition, count: float, certain: bool) -> float:
        if condition.most:
            return self.rates.lead
        if condition.at_least:
            return _chance(count, condition.at_least, certain)
        if certain:
            return count // condition.every
        return max(count - (condition.every - 1) / 2, 0) / condition.every  # less the mean remainder

    def _usual_count(self, effect: Effect, era: int) -> float:
        if not effect.condition:
            return 0
        return self.rates.counts[effect.condition.count] * self.rates.growth[era - 1]

    def _occasions(self, effect: Effect, era: int, from_start: bool) -> list[tuple[int, float]]:
        """The eras in which an effect is used, and how often in each."""
        if effect.trigger in ("instant", "start"):
            return [(era, 1)]
        if effect.trigger == "end":
            return [(ERAS[-1], 1)]
        eras = ERAS[era - 1 :]
        if effect.trigger in ("production", "action"):
            return [(when, self.rates.action_use if effect.trigger == "action" else 1) for when in eras]
        often = next((n for event, n in self.rates.events.items() if event == effect.trigger), 1)
        return [(when, often / 2 if when == era and not from_start else often) for when in eras]


def _chance(count: float, need: int, certain: bool) -> float:
    if certain or not count:
        return 1 if count >= need else 0
    return min(max(_CHANCE_AT_PAR + (count - need) / count, 0), 1)
