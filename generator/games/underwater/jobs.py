"""Setting up a game: a deal, and the steps that lay it out, in the rulebook's order."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.core.markup import Markup, plain
from generator.core.options import PrintOptions
from generator.games.underwater.model.deal import Deal, Seat, Tiles, deal, in_museum
from generator.games.underwater.model.kit import Kit, bundled_kit
from generator.games.underwater.model.pieces import Item
from generator.games.underwater.model.wording import bundled_name, sentence
from generator.i18n.catalogue import Catalogue, open_catalogue

_FRESH_SEEDS = 100_000  # short enough to read out


class Step(NamedTuple):
    id: str
    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Setup:
    title: str
    seed: int
    lang: str
    deal: Deal
    steps: tuple[Step, ...]

    def as_json(self) -> dict[str, Any]:
        """Only `title` and `steps` are in the chosen language, so that scripts may rely on the names."""
        config = self.deal.config
        seats = [
            {
                "colour": seat.colour,
                "board": seat.board.spec.number,
                "board_name": seat.board.name,
                "metropolises": _tiles_json(seat.tiles),
                "assistants": [assistant.name for assistant in seat.assistants],
            }
            for seat in self.deal.seats
        ]
        return {
            "title": self.title,
            "variant": config.variant,
            "players": config.players,
            "quick_start": config.quick_start,
            "seed": self.seed,
            "lang": self.lang,
            "group": config.group,
            "seats": seats,
            "offer": _tiles_json(self.deal.offer) if self.deal.offer.blue else None,
            "museum": {"side": config.side, **_tiles_json(self.deal.museum)} if config.side else None,
            "starting_tiles": [tile.name for tile in self.deal.starting_tiles],
            "steps": [{"id": step.id, "title": step.title, "lines": list(step.lines)} for step in self.steps],
        }


def setup(
    players: int,
    variant: str = "standard",
    *,
    quick_start: bool = False,
    seed: int | None = None,
    group: str | None = None,
    side: str | None = None,
    options: PrintOptions | None = None,
) -> Setup:
    """Deal a game, and word its steps in `options.lang`. With no seed, a fresh one is drawn and told."""
    kit, words = bundled_kit(), open_catalogue("underwater", options or PrintOptions())
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None else seed
    dealt = deal(kit, variant, players, quick_start, seed, group, side)
    heading = "setup.title-quick" if dealt.config.quick_start else "setup.title"
    title = words(heading, variant=words(f"variant.{dealt.config.variant}"), n=players, seed=str(seed))
    return Setup(plain(title), seed, words.lang, dealt, tuple(steps(kit, dealt, words)))


def _tiles_json(tiles: Tiles) -> dict[str, Any]:
    """A brown tile goes by what it counts."""
    return {
        "brown": [effect.condition.count if effect.condition else "point" for effect in tiles.brown],
        "blue": tiles.blue,
        "green": [tile.name for tile in tiles.green],
    }


def steps(kit: Kit, deal: Deal, words: Catalogue) -> list[Step]:
    writer = _StepWriter(kit, deal, words)
    parts: dict[str, Iterable[str]] = {
        "lay-out": writer.lay_out(),
        "boards": writer.boards(),
        "metropolises": writer.metropolises(),
        "turn-order": writer.turn_order(),
        "cards": [words("setup.cards.deal")],
        "assistants": writer.assistants(),
        "starting-tiles": writer.starting_tiles(),
        "first-turn": writer.first_turn(),
    }
    written = (Step(id, plain(words(f"setup.{id}")), tuple(map(plain, lines))) for id, lines in parts.items())
    return [step for step in written if step.lines]


class _StepWriter:
    def __init__(self, kit: Kit, deal: Deal, words: Catalogue) -> None:
        self.kit, self.deal, self.words = kit, deal, words
        self.config = deal.config
        self.variant = kit.variants[deal.config.variant]

    def lay_out(self) -> Iterator[str]:
        yield self.words("setup.lay-out.base")
        if self.deal.offer.blue:
            yield self.words("setup.lay-out.race", tiles=self._tiles(self.deal.offer))
            yield self.words("setup.lay-out.race-rule")
        if self.config.side:
            yield self.words("setup.lay-out.museum", side=self.config.side)
            if tiles := self._tiles(self.deal.museum):
                yield self.words("setup.lay-out.cases", tiles=tiles)
            for cards, count in in_museum(self.kit, self.config).items():
                if cards.endswith("special"):
                    yield self.words(f"setup.lay-out.{cards}", n=count)

    def boards(self) -> Iterator[str]:
        for seat in self.deal.seats:
            name, number = self._name(seat.board.name), seat.board.spec.number
            if number:
                name = self.words("setup.boards.one", number=number, name=name)
            yield self._for(seat, name)
        if self.config.side:
            yield self.words("setup.boards.tokens" if self.config.players > 1 else "setup.boards.own-tokens")

    def metropolises(self) -> Iterator[str]:
        yield self.words(f"setup.metropolises.{self.variant.metropolises}")
        yield from (self._for(seat, tiles) for seat in self.deal.seats if (tiles := self._tiles(seat.tiles)))

    def turn_order(self) -> Iterator[str]:
        yield self.words("setup.turn-order.order", colours=self._colours(self.deal.seats))
        yield self.words("setup.turn-order.quick" if self.config.quick_start else "setup.turn-order.usual")

    def assistants(self) -> Iterator[str]:
        if self.config.quick_start:
            yield self.words("setup.assistants.deal")
            yield from (self._for(seat, self._names(seat.assistants)) for seat in self.deal.seats)

    def starting_tiles(self) -> Iterator[str]:
        if self.config.quick_start:
            yield self.words("setup.starting-tiles.offer", tiles=self._names(self.deal.starting_tiles))
            if self.config.players > 1:
                yield self.words("setup.starting-tiles.pick", colours=self._colours(self.deal.seats[::-1]))
            yield self.words("setup.starting-tiles.use")

    def first_turn(self) -> Iterator[str]:
        yield self.words("setup.first-turn.discard")
        if self.config.quick_start:
            yield self.words("setup.first-turn.assistant")
        if self.variant.metropolises == "choice":
            yield self.words("setup.first-turn.metropolises")
        yield self.words("setup.first-turn.begin", round=2 if self.config.quick_start else 1)
        if self.variant.solo_goal:
            yield self.words("setup.first-turn.goal", n=self.variant.solo_goal)

    def _tiles(self, tiles: Tiles) -> Markup:
        words = self.words
        parts = []
        if tiles.brown:
            rules = (words.quoted(plain(sentence(effect, words)).removesuffix(".")) for effect in tiles.brown)
            parts.append(words("setup.tiles.brown", n=len(tiles.brown), tiles=words.listed(rules)))
        if tiles.blue:
            parts.append(words("setup.tiles.blue", n=tiles.blue))
        if tiles.green:
            parts.append(words("setup.tiles.green", n=len(tiles.green), tiles=self._names(tiles.green)))
        return words.listed(parts)

    def _for(self, seat: Seat, things: str) -> Markup:
        return self.words("setup.seat", colour=self._colours([seat]), things=things)

    def _colours(self, seats: Sequence[Seat]) -> str:
        return ", ".join(plain(self.words(f"player.{seat.colour}")) for seat in seats)

    def _names(self, items: Sequence[Item]) -> Markup:
        return self.words.listed(self._name(item.name) for item in items)

    def _name(self, name: str) -> str:
        return bundled_name(name, self.words) or name
