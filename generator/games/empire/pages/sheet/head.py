"""The head of a pupil's page: its title, the head start or the goal, and a plaque that names the board."""

import math
from functools import lru_cache
from typing import NamedTuple

from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.checks.goals import star_goals
from generator.games.empire.model.board import Board
from generator.games.empire.pages.arrangement import GAP, TOO_NARROW, Heights
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.frame import MASTHEAD_HEIGHT, NARROWEST_SKYLINE, skyline
from generator.games.empire.pages.lettering import abreast, lettered, piled, put_lines, widest
from generator.games.empire.pages.sheet.plaque import PLAQUE_PAD, Plaque
from generator.scene.nodes import Scene
from generator.text.requests import recorded_requests
from generator.text.typesetter import TextOverflow

_CLEAR, _UNDER_TITLE = 1.2, 0.6  # below the words and the plaque, and for the title's descenders
_SPACE = 3.0  # between things side by side
_PLAQUE_SHARE = 0.31  # of the width, at most
_NOTICE_PAD = 2.0, 0.7  # across and down
_TWO_TITLES = 0.74  # of the size that one has
_LEAST_TITLE = 1.25  # times the least type
_WIDE, _NARROWEST = 27, 9  # in the least type's ems: for words beside the plaque, and for words at all


class _Type(NamedTuple):
    """Sizes in mm. Each may shrink to the edition's least, to stay on one line."""

    title: float
    line: float
    name: float
    code: float
    height: float  # of the whole head, at least
    plaque: float  # its width, at least


_USUAL = _Type(title=7.6, line=2.95, name=4.3, code=3.0, height=MASTHEAD_HEIGHT, plaque=35)
_SLIM = _Type(title=5.4, line=2.7, name=3.7, code=2.7, height=10.4, plaque=30)
_LARGE = _Type(title=9.0, line=5.0, name=7.0, code=5.0, height=18.0, plaque=48)


def notices(edition: Edition, board: Board) -> tuple[str, ...]:
    """What the players must know before they begin, in each language; or nothing."""
    return tuple(filter(None, (_notice(context, board) for context in edition.contexts)))


def _notice(context: Context, board: Board) -> str:
    words, options = context.words, context.options
    if options.play != "versus":
        good, better, best = star_goals(board, options.turns)
        return words(f"sheet.goal.{options.play}", good=good, better=better, best=best)
    if board.head_start and board.players > 2:
        return words("sheet.head-starts", points=words.listed(board.opening_scores(0)))
    return words("sheet.head-start", n=board.head_start) if board.head_start else ""


class Head(NamedTuple):
    """Across the top of a page or, where that is narrow, a stack."""

    edition: Edition
    name: str
    code: str
    notices: tuple[str, ...] = ()
    rematch: bool = False
    slim: bool = False  # for half a page
    tagline: bool = True  # where there is no notice

    def heights(self, width: float) -> Heights:
        if width < _NARROWEST * self.edition.sizes.label:
            return TOO_NARROW
        try:
            with recorded_requests():  # set aside: a width that is only tried is no limit for translators
                height = self.scene(width).height
        except TextOverflow:
            if self._is_wide(width):
                raise
            return TOO_NARROW
        return Heights(height, height, height)

    def scene(self, width: float, height: float = 0) -> Scene:
        """It is as high as it needs to be, or as `height` if that is more."""
        drawn = self._across(width) if self._is_wide(width) else self._stacked(width)
        return Scene(width, max(height, drawn.height), drawn.nodes)

    def _is_wide(self, width: float) -> bool:
        return width >= _WIDE * self.edition.sizes.label

    @property
    def _type(self) -> _Type:
        if self.edition.large:
            return _LARGE
        return _SLIM if self.slim else _USUAL

    @property
    def _plaque(self) -> Plaque:
        return Plaque(self.edition, self.name, self.code, self._type.name, self._type.code, not self.slim)

    def _across(self, width: float) -> Scene:
        context = self.edition.context
        lines = self._plaque.lines(max(_PLAQUE_SHARE * width, self._type.plaque))
        plaque = max(self._type.plaque, widest(lines) + 2 * PLAQUE_PAD[0]) if lines else 0
        room = width - plaque - _SPACE if lines else width
        words = self._titles(room)
        if self.notices or self.tagline:
            words += Scene(1, _UNDER_TITLE, ()), self._line(room)
        content = max(piled(words), piled(lines) + 2 * PLAQUE_PAD[1])
        # Rounded, so that boards whose heads differ by a tall letter share an arrangement.
        canvas = Canvas(context, width, max(self._type.height, math.ceil(2 * (content + _CLEAR)) / 2))
        box = canvas.box._replace(height=canvas.box.height - _CLEAR)
        put_lines(canvas, words, box)
        free = math.floor(room - widest(words) - _SPACE)
        scale = min(1, canvas.box.height / MASTHEAD_HEIGHT)
        if free > NARROWEST_SKYLINE and not self.edition.large:
            foot = canvas.box.cut_bottom(MASTHEAD_HEIGHT * scale)[0]
            canvas.place(_skyline(context, free / scale), foot._replace(x=room - free, width=free))
        if lines:
            self._plaque.draw(canvas, lines, box._replace(x=width - plaque, width=plaque))
        return canvas.scene()

    def _stacked(self, width: float) -> Scene:
        titles, lines = self._titles(width), self._plaque.lines(width)
        below = [self._line(width, fill=True)] if self.notices else []
        heights = [piled(titles), piled(lines) + 4 * PLAQUE_PAD[1], piled(below)]
        canvas = Canvas(self.edition.context, width, sum(heights) + 2 * GAP)
        top, middle, foot = canvas.box.rows(heights, GAP)
        put_lines(canvas, titles, top)
        if lines:
            self._plaque.draw(canvas, lines, middle)
        put_lines(canvas, below, foot)
        return canvas.scene()

    def _titles(self, width: float) -> list[Scene]:
        """Two stand side by side, unless that makes them too small for titles."""
        key = "sheet.rematch" if self.rematch else "sheet.title"
        contexts, least = self.edition.contexts, _LEAST_TITLE * self.edition.sizes.label

        def titles(size: float) -> list[Scene]:
            styles = (context.style(size, font="heading", leading=1.08) for context in contexts)
            return [
                lettered(context.setter, context.words(key), style, width, least)
                for context, style in zip(contexts, styles, strict=True)
            ]

        if len(contexts) == 1:
            return titles(self._type.title)
        size, space = self._type.title * _TWO_TITLES, 2 * _SPACE
        size *= min(1, (width - space - 1) / sum(title.width for title in titles(size)))
        if size < least:
            return titles(self._type.title * _TWO_TITLES)
        first, second = titles(size)
        return [abreast(contexts[0], first, second, space)]

    def _line(self, width: float, fill: bool = False) -> Scene:
        """The notices on a panel that cannot be missed; without any, the tagline."""
        edition, (across, down) = self.edition, _NOTICE_PAD
        texts = self.notices or [context.words("sheet.tagline") for context in edition.contexts]
        colour, pad = ("ink", across) if self.notices else ("muted", 0)
        size = max(self._type.line, edition.sizes.label)
        lines = [
            lettered(
                context.setter, text, context.style(size, colour, leading=1.1), width - 2 * pad,
                edition.sizes.label,
            )
            for context, text in zip(edition.contexts, texts, strict=True)
        ]  # fmt: skip
        canvas = Canvas(edition.context, width if fill else widest(lines) + 2 * pad, piled(lines) + 2 * down)
        if self.notices:
            canvas.panel(canvas.box.inset(0.15), "gold-tint", "accent", 0.3 * edition.sizes.weight, 1.3)
        put_lines(canvas, lines, canvas.box.inset(pad, 0))
        return canvas.scene()


_skyline = lru_cache(maxsize=16)(skyline)  # the pages of a set share one, and the file stores it once
