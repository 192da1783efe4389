"""Cards and tiles: as many as there should be, worth what their colour or cost says, and none redundant."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from statistics import fmean, median
from typing import Any, get_args

from generator.analysis.verdicts import Check
from generator.games.underwater.checks.words import CheckWords, judged, spread, within
from generator.games.underwater.model.effects import Effect
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import CardColour, EraCard, Item, SpecialCard
from generator.games.underwater.model.rates import ERAS, MIDGAME, NUMERALS, Appraiser

COLOURS: tuple[CardColour, ...] = get_args(CardColour)  # the strongest first
Valued = Sequence[tuple[Item, float]]


def card_checks(kit: Kit, say: CheckWords) -> Iterator[Check]:
    appraiser = Appraiser.at(kit.economy.rates)
    limit = kit.economy.tolerances.stands_out

    def valued(items: Sequence[Item], era: int = MIDGAME, from_start: bool = False) -> Valued:
        return [(item, appraiser.effects(item.effects, era, from_start)) for item in items]

    decks = {era: {colour: valued(_deck(kit, era, colour), era) for colour in COLOURS} for era in ERAS}
    costs = sorted({card.cost for card in kit.special_cards})
    specials = {cost: valued([card for card in kit.special_cards if card.cost == cost]) for cost in costs}
    yield _counts(kit, say)
    yield _colour_shares(decks, kit.economy.tolerances.colour_share, say)
    yield _colour_order(decks, say)
    yield _cost_order(specials, say)
    likes = [like for deck in decks.values() for like in deck.values()]
    yield _standing_out("card-values", [*likes, *specials.values()], limit, say)
    yield from _redundancy_checks(kit, say)
    yield _standing_out("assistants", [valued(kit.assistants, 1, from_start=True)], limit, say)
    yield _standing_out("starting-tiles", [valued(kit.starting_tiles, 1, from_start=True)], limit, say)
    yield _standing_out("metropolises", [valued(kit.metropolises)], limit, say)
    yield _standing_out("tokens", [valued(kit.discoveries.tokens)], limit, say)
    if kit.metropolises:
        green, blue = _mean(valued(kit.metropolises)), kit.economy.base_game.blue
        yield _green_and_blue(green, appraiser.effects(blue, MIDGAME) / len(blue), limit, say)


def _deck(kit: Kit, era: int, colour: CardColour) -> list[EraCard]:
    return [card for card in kit.era_cards if (card.era, card.colour) == (era, colour)]


def _mean(items: Valued) -> float:
    return fmean(value for _, value in items)


def _counts(kit: Kit, say: CheckWords) -> Check:
    found: Counter[str] = Counter(f"era-{card.era}" for card in kit.era_cards)
    found.update(f"special-{card.cost}" for card in kit.special_cards)
    found.update({str(building): count for building, count in kit.discs.items()})
    found["assistants"], found["metropolises"] = len(kit.assistants), len(kit.metropolises)
    found["starting-tiles"], found["boards"] = len(kit.starting_tiles), len(kit.boards)
    found["tokens"] = len(kit.discoveries.colours) * len(kit.discoveries.tokens)
    faults = [
        say("counts.fail", part=say.sites([part]), count=found[part], wanted=wanted)
        for part, wanted in kit.counts.items()
        if found[part] != wanted
    ]
    return judged("counts", faults, say("counts.pass"), details={"counts": dict(found)})


def _colour_shares(decks: dict[int, dict[CardColour, Valued]], limit: float, say: CheckWords) -> Check:
    faults, eras, worst = [], [], 0.0
    for era, deck in decks.items():
        counts = [len(cards) for cards in deck.values()]
        eras.append(say("era", era=NUMERALS[era], figures="/".join(map(str, counts))))
        gap = max(abs(count / sum(counts) - 1 / len(COLOURS)) for count in counts) if any(counts) else 0
        worst = max(worst, gap)
        if gap > limit:
            faults.append(say("colour-shares.fail", era=NUMERALS[era]))
    return judged("colour-shares", faults, say("colour-shares.pass"), eras, value=worst, limit=limit)


def _colour_order(decks: dict[int, dict[CardColour, Valued]], say: CheckWords) -> Check:
    faults, eras = [], []
    for era, deck in decks.items():
        means = [_mean(cards) for cards in deck.values() if cards]
        shown = "/".join(say.points(_mean(cards)) if cards else "–" for cards in deck.values())
        eras.append(say("era", era=NUMERALS[era], figures=shown))
        if any(stronger <= weaker for stronger, weaker in pairwise(means)):
            faults.append(say("colour-order.fail", era=NUMERALS[era]))
    return judged("colour-order", faults, say("colour-order.pass"), eras)


def _cost_order(specials: dict[int, Valued], say: CheckWords) -> Check:
    """What a card gives beyond its cost must not fall as the cost rises."""
    nets = [_mean(cards) - cost for cost, cards in specials.items()]
    faults = [say("cost-order.fail")] if any(dear < cheap for cheap, dear in pairwise(nets)) else []
    tiers = [
        say("cost-order.tier", cost=cost, value=say.points(_mean(cards))) for cost, cards in specials.items()
    ]
    return judged("cost-order", faults, say("cost-order.pass"), tiers)


def _standing_out(id: str, likes: Sequence[Valued], limit: float, say: CheckWords) -> Check:
    """An item of ours that lies far from the median of its like fails. A given one is only reported."""
    faults: list[str] = []
    notes: list[str] = []
    furthest = widest = 0.0
    for like in filter(None, likes):
        values = [value for _, value in like]
        usual, widest = median(values), max(widest, spread(values))
        for item, value in like:
            gap = abs(value - usual) / max(usual, 1)
            if item.origin != "given":
                furthest = max(furthest, gap)
            if gap > limit:
                worths = {"value": say.points(value), "usual": say.points(usual)}
                remarks = notes if item.origin == "given" else faults
                remarks.append(say("stands-out", item=say.name(item.name), **worths))
    if notes:
        notes.append(say("given"))
    details = {
        "spread": round(widest, 4),
        "values": {item.name: round(value, 2) for like in likes for item, value in like},
    }
    passed = say(f"alike.{id}", spread=say.percent(widest))
    return judged(id, faults, passed, notes, value=furthest, limit=limit, details=details)


def _green_and_blue(green: float, blue: float, limit: float, say: CheckWords) -> Check:
    """The search values a green space as a blue one, and a Race offers both."""
    gap = spread([green, blue])
    message = say("green-and-blue", green=say.points(green), blue=say.points(blue))
    return within("green-and-blue", gap, limit, message)


def _redundancy_checks(kit: Kit, say: CheckWords) -> Iterator[Check]:
    pairs = [pair for items in kit.items.values() for pair in combinations(items, 2)]
    yield _pairs("duplicates", [(a, b) for a, b in pairs if a.name == b.name or _same(a, b)], say)
    either_way = [pair for a, b in pairs if not _same(a, b) for pair in ((a, b), (b, a))]
    yield _pairs("dominated", [(a, b) for a, b in either_way if _no_dearer(b, a) and _covers(b, a)], say)


def _pairs(id: str, pairs: Sequence[tuple[Item, Item]], say: CheckWords) -> Check:
    faults: list[str] = []
    notes: list[str] = []
    for item, other in pairs:
        message = say(f"{id}.fail", item=say.name(item.name), other=say.name(other.name))
        if item.origin == other.origin == "given":
            notes += [message, say("given")]
        else:
            faults.append(message)
    return judged(id, faults, say(f"{id}.pass"), notes, value=len(faults), limit=0)


def _same(item: Item, other: Item) -> bool:
    return _covers(item, other) and _covers(other, item)


def _no_dearer(item: Item, other: Item) -> bool:
    """A stronger colour is a price too: it goes with the weaker action slots."""
    if isinstance(item, EraCard) and isinstance(other, EraCard):
        return item.era == other.era and COLOURS.index(item.colour) >= COLOURS.index(other.colour)
    if isinstance(item, SpecialCard) and isinstance(other, SpecialCard):
        return item.cost <= other.cost
    return True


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
