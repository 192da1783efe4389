"""Cards, tiles, tokens and discs, as rows for the general templates."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from generator.core.errors import Position, Problems
from generator.core.markup import Markup, join
from generator.core.suggest import quoted
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.underwater.model.effects import Effect
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.pieces import LARGE_SPECIAL_COST, Item, Reward
from generator.games.underwater.model.rates import NUMERALS
from generator.games.underwater.model.symbols import Symbol, symbols
from generator.games.underwater.model.wording import name_in, sentence
from generator.games.underwater.pages.illustration import PORTRAITS, inked, seascape, subject_of
from generator.games.underwater.pages.symbols import draw_rows, symbol_scene
from generator.pieces.templates.loading import Template
from generator.pieces.templates.painter import Painter
from generator.scene.document import Cut, Piece
from generator.scene.nodes import Scene

Row = dict[str, Any]

_AFTER_NUMBER = re.compile(r"(?<=\d) ")  # a figure stays on the line of its noun
_BACK_SUBJECTS = {"1": "view-farm", "2": "view-city", "3": "view-metropolis", "special": "view-council"}


def effect_strip(
    context: Context, effects: Sequence[Effect], width: float, height: float, timed: bool = True
) -> Scene:
    """Effects as icons, each led by the symbol of when it happens."""
    row: list[Symbol] = []
    for effect in effects:
        if timed:
            row += [Symbol(effect.timing), Symbol(None, " ")]
        row += symbols(effect)
    canvas = Canvas(context, width, height, mirrors=False)
    draw_rows(canvas, [row], canvas.box.inset(1, 0.9), height)
    return canvas.scene()


def reward_row(context: Context, reward: Reward, timed: bool = True) -> Row:
    """The columns of anything that has effects."""
    row: Row = {"original": "yes" if reward.origin == "original" else ""}
    for number, effect in enumerate(reward.effects, 1):
        row[f"text_{number}"] = Markup(_AFTER_NUMBER.sub("\u00a0", sentence(effect, context.words)))
        row[f"icons_{number}"] = partial(effect_strip, context, [effect])
    row["text"] = join(*(row[f"text_{n + 1}"] for n in range(len(reward.effects))), separator=" ")
    row["icons"] = partial(effect_strip, context, reward.effects, timed=timed)
    return row


class PieceMaker:
    """Each method gathers its faults in `problems`, so that one build names them all."""

    def __init__(self, context: Context, kit: Kit, templates: Mapping[str, Template], bleed: float) -> None:
        self.context, self.kit, self.words = context, kit, context.words
        self.problems = Problems()
        self._templates, self._bleed = templates, bleed
        self._painter = cache(self._new_painter)
        # The same object for the same picture, which is how a painter knows equal backs.
        self._view = cache(lambda subject, seed, depth: partial(seascape, context, subject, seed, depth))

    def era_cards(self, era: int) -> Iterator[Piece]:
        deck_name = self.words("paper.era", era=NUMERALS[era])
        for index, card in enumerate(self.kit.era_cards):
            if card.era == era:
                row = self._card(str(era), deck_name, card.colour, subject_of(card), card.name, era)
                yield from self._item("era_cards", index, card, row | {"numeral": NUMERALS[era]})

    def special_cards(self) -> Iterator[Piece]:
        for index, card in enumerate(self.kit.special_cards):
            row = self._card(
                "special", self.words("paper.special"), card.colour, subject_of(card), card.name, 2
            )
            emblem = "large-special" if card.cost == LARGE_SPECIAL_COST else "special-card"
            row |= {"price": partial(self._price, card.cost), "emblem": emblem}
            yield from self._item("special_cards", index, card, row)

    def assistants(self) -> Iterator[Piece]:
        for index, card in enumerate(self.kit.assistants):
            portrait = f"portrait-{index % PORTRAITS + 1}"
            row = self._card("assistant", self.words("paper.assistant"), None, portrait, card.name, 1)
            yield from self._item("assistants", index, card, row | {"emblem": "assistant"})

    def metropolises(self) -> Iterator[Piece]:
        across = self.kit.sizes.metropolis
        painter = self._painter("metropolis", (across * 2 / math.sqrt(3), across), "hexagon")
        for index, tile in enumerate(self.kit.metropolises):
            row = {
                "art": self._view(subject_of(tile), tile.name, 1),
                "back_art": self._view("view-metropolis", "back", 1),
            }
            yield from self._item("metropolises", index, tile, row, painter)

    def starting_tiles(self) -> Iterator[Piece]:
        painter = self._painter("starting-tile", (self.kit.sizes.starting_tile,) * 2, "rectangle")
        back = {
            "back_art": self._view("view-cargo", "start", 0),
            "deck_name": self.words("paper.starting-tile"),
        }
        for index, tile in enumerate(self.kit.starting_tiles):
            row = back | {"art": self._view(subject_of(tile), tile.name, 0)}
            yield from self._item("starting_tiles", index, tile, row, painter)

    def tokens(self) -> Iterator[Piece]:
        painter = self._painter("token", (self.kit.sizes.token,) * 2, "circle")
        for owner in self.kit.discoveries.colours:
            for index, token in enumerate(self.kit.discoveries.tokens):
                row = reward_row(self.context, token, timed=False) | {
                    "owner": owner,
                    "find": inked(self.context, subject_of(token)),
                }
                where = self.kit.at("discoveries", "tokens", index)
                yield from self._piece(f"{token.name} {owner}", painter, row, where)

    def discs(self) -> Iterator[Piece]:
        painter = self._painter("disc", (self.kit.sizes.building,) * 2, "circle")
        for building, count in self.kit.discs.items():
            pieces = self._piece(building, painter, {"building": building}, self.kit.at("discs", building))
            if count:
                yield from (piece._replace(copies=count) for piece in pieces)

    def case(self, reward: Reward, size: tuple[float, float], row: Row) -> Scene:
        return self._painter("museum-case", size, "drawn").front(reward_row(self.context, reward) | row)

    def _card(
        self, deck: str, deck_name: str, colour: str | None, subject: str, seed: str, depth: int
    ) -> Row:
        shade = self.words(f"paper.colour.{colour}") if colour else None
        return {
            "deck": deck,
            "deck_name": deck_name,
            "colour": colour or "none",
            "sign": colour or "assistant",
            "label": self.words("paper.label", deck=deck_name, colour=shade) if shade else deck_name,
            "art": self._view(subject, seed, depth),
            "back_art": self._view(_BACK_SUBJECTS.get(deck, "sea-submarine"), deck, depth - 1),
        }

    def _price(self, cost: int, width: float, height: float) -> Scene:
        canvas = Canvas(self.context, width, height, mirrors=False)
        canvas.panel(canvas.box.inset(0.3), "paper", "special", 0.6, radius=height)
        canvas.place(symbol_scene(self.context, Symbol("credit", str(cost))), canvas.box.inset(1.7))
        return canvas.scene()

    def _item(
        self, key: str, index: int, item: Item, row: Row, painter: Painter | None = None
    ) -> Iterator[Piece]:
        """With no painter, it is a card."""
        sizes, where = self.kit.sizes, self.kit.at(key, index)
        painter = painter or self._painter("card", (sizes.card_width, sizes.card_height), "rectangle")
        with self.problems.catching(where):
            row = row | reward_row(self.context, item, timed=key != "starting_tiles")
            row["title"] = name_in(item.name, self.words, where)
            yield from self._piece(item.name, painter, row, where)

    def _piece(self, name: str, painter: Painter, row: Row, where: Position) -> list[Piece]:
        with self.problems.catching(where, quoted(name)):
            back = painter.back(row | {"colour": "none"})  # a back must not give away its card's colour
            return [Piece(name, painter.front(row), back, cut=painter.blank.cut)]
        return []

    def _new_painter(self, template: str, size: tuple[float, float], cut: Cut) -> Painter:
        bleed = 0 if cut == "drawn" else self._bleed
        return Painter(self._templates[template], size, self.context, cut=cut, bleed=bleed)
