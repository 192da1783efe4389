"""Items that repeat another, or that nobody would take over another."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any, get_args

from generator.analysis.verdicts import Check
from generator.games.underwater.checks.voice import Voice, judged
from generator.games.underwater.model.effects import Effect
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import CardColour, EraCard, Item, SpecialCard

Pair = tuple[Item, Item]


def rival_checks(kit: Kit, say: Voice) -> Iterator[Check]:
    sorts: list[Sequence[Item]] = [
        kit.era_cards,
        kit.special_cards,
        kit.assistants,
        kit.metropolises,
        kit.starting_tiles,
        kit.discoveries.tokens,
    ]
    pairs = [pair for items in sorts for pair in combinations(items, 2)]
    yield _pairs("duplicates", [(a, b) for a, b in pairs if a.name == b.name or _same(a, b)], say)
    either_way = [pair for a, b in pairs if not _same(a, b) for pair in ((a, b), (b, a))]
    yield _pairs("dominated", [(a, b) for a, b in either_way if _no_dearer(b, a) and _covers(b, a)], say)


def _pairs(id: str, pairs: Sequence[Pair], say: Voice) -> Check:
    faults: list[str] = []
    notes: list[str] = []
    for item, other in pairs:
        told = say(f"{id}.fail", item=say.name(item.name), other=say.name(other.name))
        if item.origin == other.origin == "given":
            notes += [told, say("given")]
        else:
            faults.append(told)
    return judged(id, faults, say(f"{id}.pass"), notes, value=len(faults), limit=0)


def _same(item: Item, other: Item) -> bool:
    return _covers(item, other) and _covers(other, item)


def _no_dearer(item: Item, other: Item) -> bool:
    """A stronger colour is a price too: it goes with the weaker action slots."""
    if isinstance(item, EraCard) and isinstance(other, EraCard):
        strength = get_args(CardColour)[::-1].index
        return item.era == other.era and strength(item.colour) <= strength(other.colour)
    return not (isinstance(item, SpecialCard) and isinstance(other, SpecialCard)) or item.cost <= other.cost


def _covers(item: Item, other: Item) -> bool:
    return all(any(_does_as_much(own, effect) for own in item.effects) for effect in other.effects)


def _does_as_much(effect: Effect, other: Effect) -> bool:
    return (
        effect.trigger == other.trigger
        and effect.condition == other.condition
        and _at_least(other.cost, effect.cost)
        and all(
            _at_least(effect.gain, gain) or _at_least(effect.or_gain, gain)
            for gain in (other.gain, other.or_gain)
        )
    )


def _at_least(amounts: Mapping[Any, int], others: Mapping[Any, int]) -> bool:
    return all(amounts.get(name, 0) >= number for name, number in others.items())
