"""The rules in short, with a drawn example."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.core.memo import Memo
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import TWO_D6
from generator.games.empire.pages.arrangement import TOO_NARROW, Heights
from generator.games.empire.pages.board import start_icon
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.wording import dice_in_words
from generator.scene.nodes import Scene
from generator.text.style import TextStyle

_SIZES = (2.4, 2.5, 2.6, 2.7, 2.8, 2.95, 3.1, 3.3, 3.5, 3.8, 4.1)
_LEAST, _BEST, _MOST = _SIZES[0], 2.8, _SIZES[-1]
_PADDING, _GUTTER = 2.0, 2.6
_NARROWEST = 46.0
_INDENT, _SPACING, _HEADING = 1.62, 0.22, 1.6  # in ems


def rules_for(press: Press, board: Board, named: bool) -> tuple[str, ...]:
    """Only those that can come up on this board. Players who are `named` have their colours already."""
    words, play, turns = press.words, press.options.play, press.options.turns
    mode = "" if play == "versus" else f"-{play}"
    begin = mode or "-many" * (board.players > 2) + "-named" * named
    order = Markup("\u00a0".join(f"{{{start_icon(seat)}}}" for seat in range(board.players)))
    special = board.dice != TWO_D6
    rules = (
        words(f"sheet.rule.begin{begin}", order=order),
        words("sheet.rule.roll-special", dice=dice_in_words(words, board.dice))
        if special
        else words("sheet.rule.roll"),
        words("sheet.rule.grow-solo" if play == "solo" else "sheet.rule.grow"),
        words("sheet.rule.bonus") if board.fields else "",
        words("sheet.rule.double") if all(1 in die for die in board.dice) else "",
        words("sheet.rule.commando"),
        words("sheet.rule.stuck"),
        words("sheet.rule.turns", n=turns) if turns else "",
        words(f"sheet.rule.win{mode}"),
    )
    return tuple(filter(None, rules))


def _side_by_side(width: float, size: float) -> bool:
    """Whether the example stands beside the text, or below it."""
    return width >= 112 * max(1, size / _BEST)


class ShortRules:
    def __init__(self, press: Press, rules: Sequence[str], example: Scene) -> None:
        self.press = press
        self.rules = rules
        self.example = example
        self._flows: Memo[tuple[float, float], tuple[float, list[range], list[float]]] = Memo(self._flow)

    def heights(self, width: float) -> Heights:
        if width < _NARROWEST:
            return TOO_NARROW
        return Heights(*(self._height(width, size) for size in (_LEAST, _BEST, _MOST)))

    def scene(self, width: float, height: float) -> Scene:
        canvas = Canvas(self.press, width, height)
        canvas.panel(canvas.box.inset(0.12), "tint", "tint-line")
        size = max((size for size in _SIZES if self._height(width, size) <= height + 1e-6), default=_LEAST)
        inner = canvas.box.inset(_PADDING)
        example = self._example_size(width, size)
        if _side_by_side(width, size):
            text = inner._replace(width=self._text_width(width, size))
            canvas.place(self.example, inner._replace(x=inner.right - example[0], width=example[0]))
        else:
            below, text = inner.cut_bottom(example[1], _GUTTER)
            canvas.place(self.example, below)
        _, columns, heights = self._flows[width, size]
        for column, box in zip(columns, text.columns([1] * len(columns), _GUTTER), strict=True):
            spare = (box.height - sum(heights[index] for index in column)) / max(len(column) - 1, 1)
            for index in column:
                self._item(canvas, index, box, size)
                box = box.moved(0, heights[index] + min(spare, size * 1.1))
        return canvas.scene()

    def _item(self, canvas: Canvas, index: int, box: Box, size: float) -> None:
        if index == 0:
            style = self.press.style(size * 1.38, font="heading", leading=1)
            canvas.fit(self.press.words("sheet.how"), style, box._replace(height=size * _HEADING), 0.6)
            return
        text = box._replace(x=box.x + size * _INDENT, width=box.width - size * _INDENT)
        block = self.press.setter.block(self.rules[index - 1], self._style(size), text.width)
        canvas.numbered(index, (box.x + size * 0.6, box.y + block.first_middle), size * 0.6)
        canvas.paragraph(self.rules[index - 1], self._style(size), text)

    def _style(self, size: float) -> TextStyle:
        return self.press.style(size, leading=1.17)

    def _example_size(self, width: float, size: float) -> tuple[float, float]:
        scale = min(max(1, size / _BEST), (width - 2 * _PADDING) / self.example.width)
        return self.example.width * scale, self.example.height * scale

    def _text_width(self, width: float, size: float) -> float:
        beside = self._example_size(width, size)[0] + _GUTTER if _side_by_side(width, size) else 0
        return width - 2 * _PADDING - beside

    def _height(self, width: float, size: float) -> float:
        text, example = self._flows[width, size][0], self._example_size(width, size)[1]
        return 2 * _PADDING + (max(text, example) if _side_by_side(width, size) else text + _GUTTER + example)

    def _flow(self, key: tuple[float, float]) -> tuple[float, list[range], list[float]]:
        """The tallest column's height, each column's items, and each item's height. The heading is one."""
        width, size = self._text_width(*key), key[1]
        count = min(4, max(1, round(width / (size * 26))))
        measure = (width - _GUTTER * (count - 1)) / count - size * _INDENT
        heights = [
            size * _HEADING,
            *(self.press.height(rule, self._style(size), measure) for rule in self.rules),
        ]

        def tallest_first(columns: list[range]) -> list[float]:
            gap = size * _SPACING
            return sorted(
                (sum(heights[item] + gap for item in column) - gap for column in columns), reverse=True
            )

        breaks = combinations(range(2, len(heights)), count - 1)
        ways = ([range(*pair) for pair in pairwise((0, *at, len(heights)))] for at in breaks)
        columns = min(ways, key=tallest_first)
        return tallest_first(columns)[0], columns, heights
