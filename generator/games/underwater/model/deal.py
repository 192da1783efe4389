"""Dealing a game: who gets what, by seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TypeVar

from generator.core.errors import InputError, Problems
from generator.core.suggest import did_you_mean, quoted
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.effects import Effect
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import Item, PlayerColour
from generator.games.underwater.model.supply import (
    ASSISTANTS_EACH,
    Table,
    in_museum,
    on_offer,
    sheets_of,
    shortages,
    tables_for,
    tiles_for,
)
from generator.games.underwater.model.variants import MOST_PLAYERS, VariantName

T = TypeVar("T")


@dataclass(frozen=True)
class Tiles:
    """Blue metropolises are only counted: most of their faces are unknown to us."""

    brown: tuple[Effect, ...]
    blue: int
    green: tuple[Item, ...]


@dataclass(frozen=True)
class Seat:
    colour: PlayerColour
    board: Board
    tiles: Tiles
    assistants: tuple[Item, ...]


@dataclass(frozen=True)
class Deal:
    table: Table
    seats: tuple[Seat, ...]  # in turn order
    offer: Tiles
    museum: Tiles
    starting_tiles: tuple[Item, ...]


def deal(
    kit: Kit, variant: str, players: int, quick_start: bool, seed: int, group: str | None, side: str | None
) -> Deal:
    """A group of boards or a side of the museum that is not asked for is dealt too."""
    random = Random(seed)
    name = _variant_named(kit, variant)
    table = random.choice(_in_supply(kit, _tables(kit, name, players, quick_start, group, side)))
    brown, green = _shuffled(kit.economy.base_game.brown, random), _shuffled(kit.metropolises, random)

    def draw(browns: int, blues: int, greens: int) -> Tiles:
        return Tiles(tuple(islice(brown, browns)), blues, tuple(islice(green, greens)))

    offer = draw(0, on_offer(kit, table), on_offer(kit, table))
    museum = draw(in_museum(kit, table)["brown"], 0, in_museum(kit, table)["green"])
    colours = _shuffled(list(dict.fromkeys(kit.discoveries.colours)), random)
    assistants = _shuffled(kit.assistants if table.quick_start else (), random)
    seats = []
    for sheet in random.sample(sheets_of(kit, table.group), players):
        board = random.choice(sheet)
        asked = tiles_for(kit, table, board)
        tiles = draw(asked["brown"], asked["blue"], asked["green"])
        seats.append(Seat(next(colours), board, tiles, tuple(islice(assistants, ASSISTANTS_EACH))))
    starting_tiles = random.sample(kit.starting_tiles, players + 1) if table.quick_start else ()
    return Deal(table, tuple(seats), offer, museum, tuple(starting_tiles))


def _shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    return iter(random.sample(items, len(items)))


def _variant_named(kit: Kit, variant: str) -> VariantName:
    for name in kit.variants:
        if name == variant.strip().lower():
            return name
    raise InputError(f"no variant is called {quoted(variant)}", did_you_mean(variant, kit.variants))


def _tables(
    kit: Kit, name: VariantName, players: int, quick_start: bool, group: str | None, side: str | None
) -> list[Table]:
    variant, problems = kit.variants[name], Problems()
    group, side = group and group.lower(), side and side.upper()
    if not 1 <= players <= MOST_PLAYERS:
        cause = f"the game is for 1 to {MOST_PLAYERS} players, not {players}"
        problems.add(cause, f"There are {MOST_PLAYERS} colours, and as many boards in a group.")
    elif variant.solo_goal and players > 1:
        problems.add(f"`{name}` is for one player, not {players}", "`choice` uses the same boards.")
    if group and group not in variant.groups:
        advice = f"Its boards are {' or '.join(variant.groups)}."
        problems.add(f"`{name}` is not played on {quoted(group)} boards", advice)
    if side and not variant.museum:
        problems.add(f"`{name}` has no museum, so no side of it", "Drop --side, or play `museum`.")
    elif side and side not in kit.museum.sides:
        problems.add(f"the museum has no side {quoted(side)}", did_you_mean(side, kit.museum.sides))
    problems.raise_if_any()
    quick_start = quick_start or bool(variant.solo_goal)
    return [
        table
        for table in tables_for(kit, name)
        if (table.players, table.quick_start) == (players, quick_start)
        and (table.group, table.side) == (group or table.group, side or table.side)
    ]


def _in_supply(kit: Kit, tables: Sequence[Table]) -> list[Table]:
    problems = Problems()
    for table in tables:
        for part, needed, held in shortages(kit, table):
            cause = f"`{table.variant}` for {table.players} needs {needed} of `{part}`, and there are {held}"
            problems.add(cause, "Play with fewer, or add to the kit.")
    possible = [table for table in tables if not shortages(kit, table)]
    if not possible:
        problems.raise_if_any()
    return possible
