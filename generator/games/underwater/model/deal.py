"""Dealing a game: who gets what, by seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import TypeVar

from generator.core.errors import Problems, located
from generator.core.messages import message
from generator.core.suggest import did_you_mean, quoted
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.effects import Effect
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import Item, PlayerColour
from generator.games.underwater.model.supply import (
    ASSISTANTS_EACH,
    Configuration,
    configurations_of,
    in_museum,
    on_offer,
    sheets_of,
    shortages,
    tiles_for,
)
from generator.games.underwater.options import PLAYERS, VARIANT, VariantName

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
    config: Configuration
    seats: tuple[Seat, ...]  # in turn order
    offer: Tiles
    museum: Tiles
    starting_tiles: tuple[Item, ...]


def deal(
    kit: Kit, variant: str, players: int, quick_start: bool, seed: int, group: str | None, side: str | None
) -> Deal:
    """A group of boards or a side of the museum that is not asked for is dealt too."""
    random = Random(seed)
    with located(None, PLAYERS.name):
        players = PLAYERS.read(players)
    with located(None, VARIANT.name):
        name = VARIANT.read(variant)
    config = random.choice(_in_supply(kit, _matching(kit, name, players, quick_start, group, side)))
    brown, green = _shuffled(kit.economy.base_game.brown, random), _shuffled(kit.metropolises, random)

    def draw(browns: int, blues: int, greens: int) -> Tiles:
        return Tiles(tuple(islice(brown, browns)), blues, tuple(islice(green, greens)))

    offer = draw(0, on_offer(kit, config), on_offer(kit, config))
    museum = draw(in_museum(kit, config)["brown"], 0, in_museum(kit, config)["green"])
    colours = _shuffled(list(dict.fromkeys(kit.discoveries.colours)), random)
    assistants = _shuffled(kit.assistants if config.quick_start else (), random)
    seats = []
    for sheet in random.sample(sheets_of(kit, config.group), players):
        board = random.choice(sheet)
        asked = tiles_for(kit, config, board)
        tiles = draw(asked["brown"], asked["blue"], asked["green"])
        seats.append(Seat(next(colours), board, tiles, tuple(islice(assistants, ASSISTANTS_EACH))))
    starting_tiles = random.sample(kit.starting_tiles, players + 1) if config.quick_start else ()
    return Deal(config, tuple(seats), offer, museum, tuple(starting_tiles))


def _shuffled(items: Sequence[T], random: Random) -> Iterator[T]:
    return iter(random.sample(items, len(items)))


def _matching(
    kit: Kit, name: VariantName, players: int, quick_start: bool, group: str | None, side: str | None
) -> list[Configuration]:
    variant, problems = kit.variants[name], Problems()
    group = group.lower() if group else None
    side = side.upper() if side else None
    if variant.solo_goal and players > 1:
        problems.add("underwater.solo-only", variant=name, players=players)
    if group and group not in variant.groups:
        problems.add(
            "underwater.wrong-group", variant=name, group=quoted(group), groups=_either(*variant.groups)
        )
    if side and not variant.museum:
        problems.add("underwater.no-museum", variant=name)
    elif side and side not in kit.museum.sides:
        problems.add(
            "underwater.unknown-side", side=quoted(side), advice=did_you_mean(side, kit.museum.sides)
        )
    problems.raise_if_any()
    quick_start = quick_start or bool(variant.solo_goal)
    return [
        config
        for config in configurations_of(kit, name)
        if (config.players, config.quick_start) == (players, quick_start)
        and group in (None, config.group)
        and side in (None, config.side)
    ]


def _either(first: str, *others: str) -> str:
    return message("underwater.either", first=first, second=_either(*others)) if others else first


def _in_supply(kit: Kit, configs: Sequence[Configuration]) -> list[Configuration]:
    problems = Problems()
    for config in configs:
        for lack in shortages(kit, config):
            asked = {"variant": config.variant, "players": config.players}
            problems.add("underwater.shortage", **asked, part=lack.part, needed=lack.needed, held=lack.held)
    possible = [config for config in configs if not shortages(kit, config)]
    if not possible:
        problems.raise_if_any()
    return possible
