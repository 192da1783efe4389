"""What a table of players needs from the box, and whether the box holds it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from generator.games.underwater.model.board import Board, Group, TileColour
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import LARGE_SPECIAL_COST, Side
from generator.games.underwater.options import MOST_PLAYERS, VariantName

ASSISTANTS_EACH = 2
TILE_COLOURS: tuple[TileColour, ...] = ("brown", "blue", "green")


@dataclass(frozen=True)
class Configuration:
    """All that is settled before anything is dealt."""

    variant: VariantName
    players: int
    quick_start: bool
    group: Group
    side: Side | None


class Shortage(NamedTuple):
    part: str
    needed: int
    held: int


def configurations_of(kit: Kit, name: VariantName) -> Iterator[Configuration]:
    """Every way to play a variant, the fewest players first."""
    variant = kit.variants[name]
    players = (1,) if variant.solo_goal else range(1, MOST_PLAYERS + 1)
    quick_starts = (True,) if variant.solo_goal else (False, True)
    sides: list[Side | None] = [*kit.museum.sides] if variant.museum else [None]
    return (Configuration(name, *rest) for rest in product(players, quick_starts, variant.groups, sides))


def sheets_of(kit: Kit, group: Group) -> list[list[Board]]:
    """For each sheet that has any, its boards of the group: only one of them can be face up."""
    sheets = ([board for board in sheet if board.spec.group == group] for sheet in kit.sheets)
    return [boards for boards in sheets if boards]


def tiles_for(kit: Kit, config: Configuration, board: Board) -> Counter[TileColour]:
    """The metropolises that the player of a board is given."""
    dealing = kit.variants[config.variant].metropolises
    if dealing == "race":
        return Counter({"brown": board.spaces["brown"]})
    return Counter(board.draw) if dealing == "choice" else board.spaces


def on_offer(kit: Kit, config: Configuration) -> int:
    """Blue metropolises laid out for a Race, and as many green."""
    return config.players + 1 if kit.variants[config.variant].metropolises == "race" else 0


def in_museum(kit: Kit, config: Configuration) -> Counter[str]:
    """A tile or card for each display case that gives one: brown, green, small-special, large-special."""
    rows = kit.museum.sides[config.side].values() if config.side else ()
    return Counter(part for row in rows for case in row for part in case.laid_out)


def shortages(kit: Kit, config: Configuration) -> list[Shortage]:
    needed, base = _needed(kit, config), kit.economy.base_game
    held = {
        "boards": len(sheets_of(kit, config.group)),
        "colours": len(set(kit.discoveries.colours)),
        "brown": len(base.brown),
        "blue": base.blue_count,
        "green": len(kit.metropolises),
        "small-special": base.small_specials
        + sum(card.cost < LARGE_SPECIAL_COST for card in kit.special_cards),
        "large-special": sum(card.cost == LARGE_SPECIAL_COST for card in kit.special_cards),
        "tokens": len(kit.discoveries.tokens),
        "assistants": len(kit.assistants),
        "starting-tiles": len(kit.starting_tiles),
    }
    return [Shortage(part, needed[part], count) for part, count in held.items() if needed[part] > count]


def _needed(kit: Kit, config: Configuration) -> Counter[str]:
    """With the boards that ask for the most."""
    sheets, offer = sheets_of(kit, config.group), on_offer(kit, config)
    needed = in_museum(kit, config) + Counter(
        boards=config.players, colours=config.players, blue=offer, green=offer
    )
    for colour in TILE_COLOURS:
        asked = sorted(max(tiles_for(kit, config, board)[colour] for board in sheet) for sheet in sheets)
        needed[colour] += sum(asked[-config.players :])
    if config.side:
        needed["tokens"] = max((len(board.discoveries) for sheet in sheets for board in sheet), default=0)
    if config.quick_start:
        needed["assistants"] = ASSISTANTS_EACH * config.players
        needed["starting-tiles"] = config.players + 1
    return needed
