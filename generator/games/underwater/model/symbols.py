"""An effect as a row of icons."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from generator.games.underwater.model.effects import EVENTS, Condition, Effect


class Symbol(NamedTuple):
    """An icon with its number and small badges; or, with no icon, a sign such as `/`."""

    icon: str | None
    text: str = ""
    badges: tuple[str, ...] = ()


ARROW, OR, THEN, EACH = Symbol("arrow"), Symbol(None, "/"), Symbol(None, ":"), Symbol(None, "×")

# The icon and badges of all that has no icon of its own name.
_PICTURES = {
    "play-card": "card matching",
    "reuse-action": "action twice",
    "wild-slot": "always-slot matching",
    "city-discount": "city discount",
    "tunnel-discount": "tunnel discount",
    "expansion-access": "expansion-site",
    "free-upgraded-tunnel": "tunnel free upgrade",
    "free-expansion-building": "expansion-site free",
    "upgraded-laboratory": "laboratory free upgrade",
    "upgrade-building": "building upgrade",
    "upgrade-tunnel": "tunnel upgrade",
    "draft-special": "special-card free",
    "take-small-special": "special-card free",
    "take-large-special": "large-special free",
    "double-large-special": "large-special twice",
    "take-brown": "metropolis-brown free",
    "take-green": "metropolis-green free",
    "double-brown": "metropolis-brown twice",
    "repeat-blue": "metropolis-blue twice",
    "upgraded-tunnel": "tunnel upgrade",
    "upgraded-building": "building upgrade",
    "upgraded-set": "structure-set upgrade",
    "city-built": "city build",
    "tunnel-turn": "tunnel build",
    "farm-built": "farm build",
    "desalination-built": "desalination build",
    "laboratory-built": "laboratory build",
    "upgraded": "upgrade",
    "metropolis-connected": "metropolis build",
    "special-played": "special-card",
    "science-slot": "slot science",
    "federation-slot": "slot federation",
}


def symbols(effect: Effect) -> list[Symbol]:
    """The row that follows the effect's own symbol, whose icon is `effect.timing`."""
    row = [_symbol(effect.trigger), THEN] if effect.trigger in EVENTS else []
    gain = amount_symbols(effect.gain)
    if effect.or_gain:
        gain += [OR, *amount_symbols(effect.or_gain)]
    if effect.cost:
        gain = [*amount_symbols(effect.cost), ARROW, *gain]
    return row + (_conditional(effect, effect.condition, gain) if effect.condition else gain)


def amount_symbols(amounts: Mapping[Any, int]) -> list[Symbol]:
    """One of anything needs no number, but for points, whose icon holds it."""
    return [
        _symbol(name, str(number) if number > 1 or name == "point" else "")
        for name, number in amounts.items()
        if number
    ]


def _conditional(effect: Effect, condition: Condition, gain: list[Symbol]) -> list[Symbol]:
    row = [Symbol("solo")] if condition.solo else []
    if effect.steps:
        steps = ({0: effect.gain["point"]} if effect.gain else {}) | effect.steps
        counts, points = ("/".join(map(str, figures)) for figures in (steps, steps.values()))
        return [*row, _symbol(condition.count, counts), THEN, Symbol("point", points)]
    if condition.most:
        return [*row, Symbol("most"), _symbol(condition.count), THEN, *gain]
    if condition.at_least:
        return [*row, _symbol(condition.count, f"{condition.at_least}+"), THEN, *gain]
    return [*row, *gain, EACH, _symbol(condition.count, str(condition.every) if condition.every > 1 else "")]


def _symbol(name: str, text: str = "") -> Symbol:
    if name not in _PICTURES and name.startswith(("build-", "free-")):
        badge, icon = name.split("-")
        return Symbol(icon, text, (badge,))
    icon, *badges = _PICTURES.get(name, name).split()
    return Symbol(icon, text, tuple(badges))
