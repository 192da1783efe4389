"""Which sites make a board richer or poorer: search it again with one mark taken away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.games.underwater.model.board import Board
from generator.games.underwater.search.best import best_values
from generator.games.underwater.search.prices import Prices
from generator.spec.source import KeyPath

_NO_GIFTS = {"bonus": {}, "multiplier": 1, "discovery": False}


class Cause(NamedTuple):
    board: Board
    site: str  # a site or a metropolis space
    points: float  # what it adds to the board's best value, or takes from it


def causes_by_budget(board: Board, rich: bool, prices: Prices, budgets: Sequence[int]) -> list[list[Cause]]:
    """The gifts of a rich board, or the surcharges of a poor one, the weightiest first."""
    before = best_values(board, prices, budgets).values[:, 0]
    found: list[dict[str, float]] = [{} for _ in budgets]
    for names, keys, change in _gifts(board) if rich else _surcharges(board):
        without = replace(board, spec=_changed(board.spec, keys, change))
        for points, gap in zip(
            found, before - best_values(without, prices, budgets).values[:, 0], strict=True
        ):
            points |= {name: points.get(name, 0) + float(gap) / len(names) for name in names if gap}
    if not rich:
        # Surcharges may be so many that lifting any one opens no better way.
        dear = {name: -float(prices.of(site.marks.surcharge)[0]) for name, site in board.sites.items()}
        found = [points or {name: cost for name, cost in dear.items() if cost} for points in found]
    return [
        sorted((Cause(board, *cause) for cause in points.items()), key=lambda c: -abs(c.points))
        for points in found
    ]


def _gifts(board: Board) -> Iterator[tuple[list[str], KeyPath, dict[str, Any]]]:
    for site in board.sites.values():
        if site.marks.bonus or site.marks.multiplier > 1 or site.marks.discovery:
            yield [site.name], site.keys, _NO_GIFTS
    for index, zone in enumerate(board.spec.zones):
        yield [site.name for site in board.zone_sites(zone)], ("zones", index), {"reward": {}}
    for name, space in board.spec.metropolises.items():
        if space.doubled:
            yield [name], ("metropolises", name), {"doubled": False}


def _surcharges(board: Board) -> Iterator[tuple[list[str], KeyPath, dict[str, Any]]]:
    return (
        ([site.name], site.keys, {"surcharge": {}}) for site in board.sites.values() if site.marks.surcharge
    )


def _changed(part: Any, keys: KeyPath, change: dict[str, Any]) -> Any:
    """A copy of a model, with new values in the model that lies at `keys`."""
    if not keys:
        return part.model_copy(update=change)
    key, rest = keys[0], keys[1:]
    if isinstance(key, int):
        return (*part[:key], _changed(part[key], rest, change), *part[key + 1 :])
    if isinstance(part, dict):
        return part | {key: _changed(part[key], rest, change)}
    return part.model_copy(update={key: _changed(getattr(part, key), rest, change)})
