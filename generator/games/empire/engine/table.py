"""A board and its players, laid out in the kernel's memory."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.games.empire.engine.compiler import compiled_kernel
from generator.games.empire.engine.kernel.layout import (
    FADE,
    FIELD,
    LEFT,
    LURE_UNIT,
    ROWS,
    STRIDE,
    TABLE,
    TOP,
    WEIGHTS,
    WORTH_PARTS,
)
from generator.games.empire.model.board import Board, Rectangle, Square
from generator.games.empire.model.dice import Dice, can_cover
from generator.games.empire.model.rules import Move
from generator.games.empire.model.styles import Style

Numbers = NDArray[np.int64]
_CACHE_LINE = 64
_FADE = [round(LURE_UNIT * 0.85**steps) if steps < FADE else 0 for steps in range(STRIDE)]


class Table:
    """One thread's workspace. `styles` has one style for each seat."""

    def __init__(self, board: Board, styles: Sequence[Style], first: int, seed: int | str) -> None:
        self.board = board
        self._kernel = compiled_kernel()
        self._bytes = np.zeros(TABLE.itemsize + _CACHE_LINE, np.uint8)
        skipped = -self._bytes.ctypes.data % _CACHE_LINE
        self._address = self._bytes.ctypes.data + skipped
        self.memory: Any = self._bytes[skipped : skipped + TABLE.itemsize].view(TABLE)[0]
        self._lay_board()
        for index, style in enumerate(styles):
            self._seat(index, style)
        digest = hashlib.blake2b(f"{seed} {first}".encode(), digest_size=8).digest()
        self.set_job(seed=int.from_bytes(digest, "little", signed=True), first=first)
        self.set_job(lured=any(style.lure for style in styles))

    def set_job(self, **settings: int) -> None:
        job = self.memory["job"]
        for name, value in settings.items():
            job[name] = value

    def run(self, **settings: int) -> None:
        self.set_job(**settings)
        self._kernel(self._address)

    def log(self) -> list[Move]:
        return [
            Move(seat, (a, b) if a else None, Rectangle(x - LEFT, y - TOP, w, h) if w else None, times or 1)
            for seat, a, b, x, y, w, h, times in self.memory["log"][: self.memory["now"]["logged"]].tolist()
        ]

    def ownership(self) -> Numbers:
        """By seat, y and x: in how many games it covered the square."""
        corners = self.memory["seats"]["corners"][: self.board.players].reshape(-1, ROWS, STRIDE)
        on_board = corners[:, TOP : TOP + self.board.height, LEFT : LEFT + self.board.width]
        return on_board.cumsum(1, dtype=np.int64).cumsum(2)

    def field_tally(self, outcome: str) -> Numbers:
        """By field and seat: in how many games it was `taken`, or `spoiled`."""
        return self.memory["fields"][outcome][: self.memory["sizes"]["fields"], : self.board.players].copy()

    def _lay_board(self) -> None:
        board, memory = self.board, self.memory
        laid = _laid_out(board.grid, board.dice)
        memory["all_free"], memory["all_intact"], memory["rich"] = laid.free, laid.intact, laid.rich
        memory["fields"][: len(laid.fields)] = laid.fields
        memory["field_at"][laid.field_squares[0]] = laid.field_squares[1]
        memory["fade"] = _FADE
        a, b = board.dice
        memory["faces_a"][: len(a)], memory["faces_b"][: len(b)] = a, b
        bottom = TOP + board.height
        memory["sizes"] = (board.width, bottom, board.players, len(laid.fields), laid.open, len(a), len(b))

    def _seat(self, index: int, style: Style) -> None:
        if min(style.foresight, style.ambition) < 0:
            raise ValueError(f"the style {style.name} is out of range")
        seat = self.memory["seats"][index]
        x, y = self.board.starts[index]
        seat["index"], seat["start_x"], seat["start_y"] = index, x + LEFT, y + TOP
        seat["style"] = tuple(getattr(style, weight) for weight in WEIGHTS)
        seat["pulled"] = pulled = bool(style.advance or style.centre)
        seat["weighs_ground"] = bool(pulled or style.pack or style.block or style.foresight)
        seat["seeks_fields"] = bool(style.race or style.lure)
        seat["weighs_fields"] = bool(style.gain or style.care or style.spite)


class _Layout(NamedTuple):
    free: Numbers
    intact: Numbers
    rich: Numbers
    fields: NDArray[np.void]
    field_squares: Numbers  # places on a chart, and the field at each
    open: int


@lru_cache(maxsize=64)
def _laid_out(grid: tuple[str, ...], dice: Dice) -> _Layout:
    board = Board(grid, dice)
    # A field that no roll can cover is plain ground to every player.
    worths = [field.times - 1 if can_cover(dice, *field.box[2:]) else 0 for field in board.fields]
    fields = np.zeros(len(worths), FIELD)
    for index, (field, worth) in enumerate(zip(board.fields, worths, strict=True)):
        left, top = field.box.x + LEFT, field.box.y + TOP
        box = left, top, left + field.box.width, top + field.box.height
        fields[index] = (*box, field.times, worth, worth * WORTH_PARTS // len(field.squares), 0, 0, 0)
    squares = [(square, index) for index, field in enumerate(board.fields) for square in field.squares]
    average = sum(worths) / max(1, len(worths))
    return _Layout(
        free=_plane(board.open_squares - set(board.starts)),
        intact=_plane(square for square, index in squares if worths[index]),
        rich=_plane(square for square, index in squares if worths[index] > average),
        fields=fields,
        field_squares=np.array([((y + TOP) * STRIDE + x + LEFT, i) for (x, y), i in squares], np.int64)
        .reshape(-1, 2)
        .T,
        open=len(board.open_squares),
    )


def _plane(squares: Iterable[Square]) -> Numbers:
    rows = [0] * ROWS
    for x, y in squares:
        rows[y + TOP] |= 1 << (x + LEFT)
    return np.array(rows, np.int64)
