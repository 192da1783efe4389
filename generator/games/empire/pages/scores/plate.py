"""One player's plate: their colour and name, and then its entries, in as many lines as its width needs."""

import math
import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import NamedTuple

from generator.core.errors import located, message, quoted
from generator.core.geometry import Box
from generator.core.markup import plain
from generator.draw.canvas import Canvas
from generator.games.empire.model.board import SEATS
from generator.games.empire.model.handout import Teams
from generator.games.empire.pages.board import seat_colour, start_icon
from generator.games.empire.pages.captions import Caption, pen_scale
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.scores.entries import BLANK_HEIGHT, Entry, TurnBoxes
from generator.games.empire.pages.wording import team_names
from generator.text.style import TextStyle

# In mm, in the usual print.
LINE, PADDING, SPACE = 7.8, 1.4, 2.2
_EMBLEM, _AFTER_EMBLEM, _NAME = 5.6, 1.0, 36.0
_COLOUR_SIZE, _TWO_COLOURS_SIZE, _NAME_SIZE = 3.7, 2.9, 3.9
_CLEARANCE = 0.6  # between a caption and the lines above and below
_WIDEST_WORD = 130.0  # mm, in any print: half a page
_NAME_INDEX = 1  # after the colour, and before the entries
_ONE_LINE_NAME = 0.76  # a name shrinks to this share of its size, before it takes two lines


class PlateLayout(NamedTuple):
    height: float
    colour: Box
    name: Box
    entries: tuple[tuple[Entry, Box], ...]
    turns: Box


def long_teams(edition: Edition, teams: Teams) -> Teams:
    """Those whose names need more than the least that any plate gives them."""
    width, height = _NAME * pen_scale(edition), LINE * pen_scale(edition) - _CLEARANCE

    def is_long(team: Sequence[str]) -> bool:
        word = _longest_word(edition, team)
        return _names_height(edition, team, max(width, word)) > height or word > width

    return tuple(filter(is_long, teams))


def _name_style(edition: Edition, size: float) -> TextStyle:
    return edition.context.style(size, bold=True, leading=1.1)


def _naming(team: Sequence[str]) -> AbstractContextManager[None]:
    return located(None, message("empire.the-pupil", name=quoted(", ".join(team))))


def _longest_word(edition: Edition, team: Sequence[str]) -> float:
    """The width in which no name is broken, but at a space or a hyphen of its own."""
    words = re.split("(?<=-)| ", plain(team_names(edition.context.words, team)))
    style = _name_style(edition, edition.sizes.label)
    with _naming(team):
        return min(_WIDEST_WORD, 0.1 + max(edition.context.setter.width(word, style) for word in words))


def _names_height(edition: Edition, team: Sequence[str], width: float) -> float:
    text, style = team_names(edition.context.words, team), _name_style(edition, edition.sizes.label)
    with _naming(team):
        return edition.context.setter.block(text, style, width).height


class Plate:
    """Laid out alike for every seat."""

    def __init__(
        self,
        edition: Edition,
        players: int,
        entries: Sequence[Entry],
        long: Teams = (),
        turns: int | None = None,
    ) -> None:
        self.edition, self._entries, self._long, self._scale = edition, entries, long, pen_scale(edition)
        self._turns = TurnBoxes(edition, turns) if turns else None
        size = self._scale * (_COLOUR_SIZE if len(edition.contexts) == 1 else _TWO_COLOURS_SIZE)
        self._colours = [
            Caption(edition, f"sheet.player.{letter.lower()}", seat_colour(seat), font="heading", size=size)
            for seat, letter in enumerate(SEATS[:players])
        ]
        self._name = Caption(edition, "sheet.name", "muted", bold=False)
        self.layout = cache(self._layout)

    def height(self, width: float) -> float:
        layout = self.layout(width)
        return layout.height if layout else math.inf

    def draw(self, canvas: Canvas, seat: int, box: Box) -> None:
        """All but the name. The box is as high as `height` says."""
        layout = self.layout(box.width)
        assert layout
        colour, side = layout.colour.moved(box.x, box.y), _EMBLEM * self._scale
        canvas.icon(start_icon(seat), colour._replace(width=side))
        words = colour._replace(width=colour.width - side - _AFTER_EMBLEM).moved(side + _AFTER_EMBLEM, 0)
        self._colours[seat].draw(canvas, words)
        for entry, place in layout.entries:
            entry.draw(canvas, place.moved(box.x, box.y))
        if self._turns:
            self._turns.draw(canvas, layout.turns.moved(box.x, box.y))

    def draw_name(self, canvas: Canvas, team: Sequence[str], box: Box) -> None:
        """The team's names, or a blank to write them in."""
        layout = self.layout(box.width)
        assert layout
        box, context, least = layout.name.moved(box.x, box.y), self.edition.context, self.edition.sizes.label
        if not team:
            height = max(BLANK_HEIGHT * self._scale, self._name.height(self._name.width))
            blank = Box.around(box.centre, box.width, height)
            canvas.panel(blank, "paper", "faint" if context.saver else None, radius=1)
            self._name.draw(canvas, blank._replace(x=blank.x + 1, width=self._name.width))
            return
        text, size = team_names(context.words, team), _NAME_SIZE * self._scale
        with _naming(team):
            one_line = (
                size * (box.width - 0.1) / max(1, context.setter.width(text, _name_style(self.edition, size)))
            )
            size = max(least, min(size, max(_ONE_LINE_NAME * size, one_line)))
            canvas.fit(text, _name_style(self.edition, size), box, least / size)

    def _layout(self, width: float) -> PlateLayout | None:
        """None if it is too narrow."""
        entries, room = self._entries, width - 2 * PADDING
        colour = _EMBLEM * self._scale + _AFTER_EMBLEM + max(caption.width for caption in self._colours)
        name = _NAME * self._scale
        if self._long:  # the rest of the colour's line, unless that is very wide
            words = (_longest_word(self.edition, team) for team in self._long)
            name = max(name, min(room - colour - SPACE, 2 * name), *words)
        widths = [colour, name, *(entry.width(room) for entry in entries)]
        if max(widths) > room:
            return None
        heights = [self._colour_height, self._name_height, *(entry.height for entry in entries)]
        clearance = _CLEARANCE * self.edition.sizes.weight
        boxes: list[Box] = []
        y = 0.0
        for line in wrapped(widths, room):
            placed = _spread(line, widths, room)
            needs = (heights[index](box.width) + clearance for index, box in zip(line, placed, strict=True))
            height = max(LINE * self._scale, *needs)
            boxes += [Box(PADDING + box.x, y, box.width, height) for box in placed]
            y += height
        turns = Box(PADDING, y + _CLEARANCE, room, self._turns.height(room) if self._turns else 0)
        colour_box, name_box, *others = boxes
        placed_entries = tuple(zip(entries, others, strict=True))
        return PlateLayout(turns.bottom if self._turns else y, colour_box, name_box, placed_entries, turns)

    def _colour_height(self, _: float) -> float:
        return max(caption.height(caption.width) for caption in self._colours)

    def _name_height(self, width: float) -> float:
        teams = (_names_height(self.edition, team, width) + _CLEARANCE for team in self._long)
        return max([self._name.height(self._name.width), *teams])


def wrapped(widths: Sequence[float], room: float) -> list[list[int]]:
    """The indexes on each line."""
    lines: list[list[int]] = []
    used = math.inf
    for index, width in enumerate(widths):
        used += SPACE + width
        if used > room + 1e-6:
            lines.append([])
            used = width
        lines[-1].append(index)
    return lines


def _spread(line: Sequence[int], widths: Sequence[float], room: float) -> list[Box]:
    """Spare room goes to the name, or else between the others. A lone entry ends its line."""
    own = [widths[index] for index in line]
    spare, gaps = room - sum(own), len(line) - 1
    if _NAME_INDEX in line:
        own[line.index(_NAME_INDEX)] += spare - SPACE * gaps
        return Box(0, 0, room, 0).columns(own, SPACE)
    if gaps:
        return Box(0, 0, room, 0).columns(own, spare / gaps)
    return [Box(spare if line[0] > _NAME_INDEX else 0, 0, own[0], 0)]
