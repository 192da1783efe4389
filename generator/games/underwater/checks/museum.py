"""Whether every display case is worth having, and the two sides are alike."""

from collections.abc import Callable, Iterator
from statistics import fmean
from typing import get_args

from generator.analysis.verdicts import Check
from generator.games.underwater.checks.words import CheckWords, judged, spread, within
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import Row, Side
from generator.games.underwater.model.rates import MIDGAME, Appraiser
from generator.games.underwater.options import MOST_PLAYERS

Worths = dict[Side, dict[Row, list[float]]]


def museum_checks(kit: Kit, say: CheckWords) -> Iterator[Check]:
    rows = _rows(kit, say)
    yield rows
    if rows.verdict != "pass":
        return  # the rest compare whole rows
    appraiser, limits = Appraiser.at(kit.economy.rates), kit.economy.tolerances
    worths: Worths = {
        side: {
            row: [appraiser.effects(case.effects, MIDGAME) for case in cases] for row, cases in by_row.items()
        }
        for side, by_row in kit.museum.sides.items()
    }
    yield _odd_rewards("useless", kit, worths, lambda own, others: own <= limits.useless * others, say)
    yield _odd_rewards("outweighs", kit, worths, lambda own, others: own > limits.outweighs * others, say)
    totals = {side: sum(map(fmean, by_row.values())) for side, by_row in worths.items()}
    yield _sides(totals, limits.side_gap, say)
    yield _first_pick(worths, limits.first_pick, say)
    yield _discovery_rate(kit, appraiser, fmean(totals.values()), say)


def _rows(kit: Kit, say: CheckWords) -> Check:
    counts = {
        (side, row): len(kit.museum.sides.get(side, {}).get(row, ()))
        for side in get_args(Side)
        for row in get_args(Row)
    }
    faults = [
        say("rows.fail", side=side, row=row, count=count)
        for (side, row), count in counts.items()
        if count != MOST_PLAYERS
    ]
    return judged("rows", faults, say("rows.pass"))


def _odd_rewards(
    id: str, kit: Kit, worths: Worths, is_odd: Callable[[float, float], bool], say: CheckWords
) -> Check:
    faults: list[str] = []
    notes: list[str] = []
    for side, by_row in worths.items():
        for row, values in by_row.items():
            for index, value in enumerate(values):
                others = fmean(values[:index] + values[index + 1 :])
                if is_odd(value, others):
                    place = {"side": side, "row": row, "case": str(index + 1)}
                    message = say(f"{id}.fail", **place, value=say.points(value), others=say.points(others))
                    if kit.museum.sides[side][row][index].origin == "given":
                        notes += [message, say("given")]
                    else:
                        faults.append(message)
    return judged(id, faults, say(f"{id}.pass"), notes)


def _sides(totals: dict[Side, float], limit: float, say: CheckWords) -> Check:
    gap = spread(list(totals.values()))
    a, b = say.points(totals["A"]), say.points(totals["B"])
    message = say("sides", a=a, b=b, gap=say.percent(gap), limit=say.percent(limit))
    return within("sides", gap, limit, message)


def _first_pick(worths: Worths, limit: float, say: CheckWords) -> Check:
    edges = {side: sum(max(row) - fmean(row) for row in by_row.values()) for side, by_row in worths.items()}
    message = say("first-pick", a=say.points(edges["A"]), b=say.points(edges["B"]), limit=say.points(limit))
    edge = max(edges.values())
    return within("first-pick", edge, limit, message)


def _discovery_rate(kit: Kit, appraiser: Appraiser, rows: float, say: CheckWords) -> Check:
    """The boards were judged with one rate for a discovery, which must be what this museum pays."""
    token = fmean(appraiser.effects(token.effects, MIDGAME) for token in kit.discoveries.tokens)
    paid = token + (appraiser.effects(kit.museum.entrance.effects, MIDGAME) + rows) / (1 + len(get_args(Row)))
    rate, limit = kit.economy.rates.worth["discovery"], kit.economy.tolerances.rate_shift
    gap = abs(paid - rate) / max(rate, 1)
    message = say("discovery-rate", paid=say.points(paid), rate=say.points(rate))
    return within("discovery-rate", gap, limit, message)
