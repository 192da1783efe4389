"""What an effect is worth, in points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from generator.games.underwater.model.effects import Condition, Effect
from generator.games.underwater.model.rates import Rates

ERAS = (1, 2, 3)
MIDGAME = 2  # when a metropolis, a Special card or a museum reward is taken to arrive
# A player who aims for as many as are usual gets there three times in four.
_CHANCE_AT_PAR = 0.75


def budget_spent(cost: Mapping[Any, int]) -> int:
    """Resources, a biomatter counting as two. Cards and points come out of no budget."""
    return sum(number * {"biomatter": 2, "card": 0, "point": 0}.get(name, 1) for name, number in cost.items())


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
            times * self.once(effect, self._usual(effect, when))
            for effect in effects
            if not (effect.condition and effect.condition.solo)
            for when, times in self._occasions(effect, era, from_start)
        )

    def once(self, effect: Effect, count: float, certain: bool = False) -> float:
        """One use, with `count` of what its condition counts: on average, or for `certain`."""
        net = max(self.amounts(effect.gain), self.amounts(effect.or_gain)) - self.amounts(effect.cost)
        net = max(net, 0)  # nobody has to pay
        if effect.steps:
            below = [effect.gain.get("point", 0), *effect.steps.values()]
            rises = zip(effect.steps.items(), below, strict=False)
            points = sum((step - last) * _chance(count, need, certain) for (need, step), last in rises)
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

    def _usual(self, effect: Effect, era: int) -> float:
        return (
            self.rates.counts[effect.condition.count] * self.rates.growth[era - 1] if effect.condition else 0
        )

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
        return float(count >= need)
    return min(max(_CHANCE_AT_PAR + (count - need) / count, 0), 1)
