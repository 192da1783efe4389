"""The rules in short, with a drawn example."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.core.markup import Markup
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import TWO_D6
from generator.games.empire.pages.arrangement import TOO_NARROW, Heights
from generator.games.empire.pages.board import start_icon
from generator.games.empire.pages.examples import sheet_example
from generator.games.empire.pages.wording import dice_in_words
from generator.scene.nodes import Scene
from generator.scene.shapes import circle
from generator.text.style import TextStyle

_SIZES = (2.4, 2.5, 2.6, 2.7, 2.8, 2.95, 3.1, 3.3, 3.5, 3.8, 4.1)
_LEAST, _BEST, _MOST = _SIZES[0], 2.8, _SIZES[-1]
_PADDING, _GUTTER = 2.0, 2.6
_NARROWEST, _WIDE = 46.0, 112.0
_MOST_COLUMNS, _GOOD_LINE = 4, 26  # and the ems in a line that is easy to read
_INDENT, _SPACING, _HEADING = 1.62, 0.22, 1.6  # in ems


def rules_for(context: Context, board: Board, named: bool) -> tuple[str, ...]:
    """Only those that can come up on this board. Players who are `named` have their colours already."""
    words, play, turns = context.words, context.options.play, context.options.turns
    mode = "" if play == "versus" else f"-{play}"
    begin = f"sheet.rule.begin{mode}"
    if play == "versus" and board.players > 2:
        begin += "-many"
    if play == "versus" and named:
        begin += "-named"
    order = Markup("\u00a0".join(f"{{{start_icon(seat)}}}" for seat in range(board.players)))
    rules = [words(begin, order=order)]
    if board.dice == TWO_D6:
        rules.append(words("sheet.rule.roll"))
    else:
        rules.append(words("sheet.rule.roll-special", dice=dice_in_words(words, board.dice)))
    rules.append(words("sheet.rule.grow-solo" if play == "solo" else "sheet.rule.grow"))
    if board.fields:
        rules.append(words("sheet.rule.bonus"))
    if all(1 in die for die in board.dice):
        rules.append(words("sheet.rule.double"))
    rules += words("sheet.rule.commando"), words("sheet.rule.stuck")
    if turns:
        rules.append(words("sheet.rule.turns", n=turns))
    return (*rules, words(f"sheet.rule.win{mode}"))


class _Columns(NamedTuple):
    """The rules, parted into columns. Item 0 is the heading."""

    tallest: float
    items: list[range]  # of each column
    heights: list[float]  # of each item


def _side_by_side(width: float, size: float) -> bool:
    """Whether the example stands beside the text, or below it."""
    return width >= _WIDE * max(1, size / _BEST)


def _disc(canvas: Canvas, number: int, centre: Point, radius: float) -> None:
    """A number on a disc or, to save ink, in a ring."""
    context = canvas.context
    disc = context.paint(None, "accent") if context.saver else context.paint("accent")
    canvas.shape(circle(centre, radius), disc)
    style = context.style(radius * 1.35, "ink" if context.saver else "paper", "figures", bold=True)
    canvas.number(number, style, centre)


class ShortRules:
    def __init__(self, context: Context, rules: Sequence[str], bonus: bool) -> None:
        self.context = context
        self.rules = rules
        self.example = sheet_example(context, bonus=bonus)
        self._columns = cache(self._balanced)

    def heights(self, width: float) -> Heights:
        if width < _NARROWEST:
            return TOO_NARROW
        return Heights(*(self._height(width, size) for size in (_LEAST, _BEST, _MOST)))

    def scene(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.context, width, height)
        canvas.panel(canvas.box.inset(0.12), "tint", "tint-line")
        size = max((size for size in _SIZES if self._height(width, size) <= height + 1e-6), default=_LEAST)
        inner = canvas.box.inset(_PADDING)
        example = self._example_box(width, size)
        if _side_by_side(width, size):
            text = inner._replace(width=self._text_width(width, size))
            canvas.place(self.example, inner._replace(x=inner.right - example.width, width=example.width))
        else:
            below, text = inner.cut_bottom(example.height, _GUTTER)
            canvas.place(self.example, below)
        _, columns, heights = self._columns(width, size)
        for column, box in zip(columns, text.columns([1] * len(columns), _GUTTER), strict=True):
            spare = (box.height - sum(heights[index] for index in column)) / max(len(column) - 1, 1)
            for index in column:
                self._item(canvas, index, box, size)
                box = box.moved(0, heights[index] + min(spare, size * 1.1))
        return canvas.scene()

    def _item(self, canvas: Canvas, index: int, box: Box, size: float) -> None:
        if index == 0:
            style = self.context.style(size * 1.38, font="heading", leading=1)
            canvas.fit(self.context.words("sheet.how"), style, box._replace(height=size * _HEADING), 0.6)
            return
        text = box._replace(x=box.x + size * _INDENT, width=box.width - size * _INDENT)
        block = self.context.setter.block(self.rules[index - 1], self._style(size), text.width)
        _disc(canvas, index, (box.x + size * 0.6, box.y + block.first_middle), size * 0.6)
        canvas.paragraph(self.rules[index - 1], self._style(size), text)

    def _style(self, size: float) -> TextStyle:
        return self.context.style(size, leading=1.17)

    def _example_box(self, width: float, size: float) -> Box:
        scale = min(max(1, size / _BEST), (width - 2 * _PADDING) / self.example.width)
        return Box(0, 0, self.example.width * scale, self.example.height * scale)

    def _text_width(self, width: float, size: float) -> float:
        beside = self._example_box(width, size).width + _GUTTER if _side_by_side(width, size) else 0
        return width - 2 * _PADDING - beside

    def _height(self, width: float, size: float) -> float:
        text, example = self._columns(width, size).tallest, self._example_box(width, size).height
        return 2 * _PADDING + (max(text, example) if _side_by_side(width, size) else text + _GUTTER + example)

    def _balanced(self, panel_width: float, size: float) -> _Columns:
        width = self._text_width(panel_width, size)
        count = min(_MOST_COLUMNS, max(1, round(width / (size * _GOOD_LINE))))
        measure = (width - _GUTTER * (count - 1)) / count - size * _INDENT
        blocks = (self.context.setter.block(rule, self._style(size), measure) for rule in self.rules)
        heights, gap = [size * _HEADING, *(block.height for block in blocks)], size * _SPACING

        def tallest_first(columns: list[range]) -> list[float]:
            sums = (sum(heights[item] + gap for item in column) - gap for column in columns)
            return sorted(sums, reverse=True)

        breaks = combinations(range(2, len(heights)), count - 1)
        ways = ([range(*pair) for pair in pairwise((0, *at, len(heights)))] for at in breaks)
        columns = min(ways, key=tallest_first)
        return _Columns(max(tallest_first(columns)), columns, heights)
