"""A board and its players, encoded out in the kernel's memory."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.games.empire.engine.kernel import compiled_kernel
from generator.games.empire.engine.kernel.layout import (
    CACHE_LINE,
    FIELD,
    LEFT,
    LURE_REACH,
    LURE_UNIT,
    MEMORY,
    ROWS,
    STRIDE,
    TOP,
    WEIGHTS,
    WORTH_PARTS,
)
from generator.games.empire.model.board import Board, Rectangle, Square
from generator.games.empire.model.dice import Dice, can_cover
from generator.games.empire.model.rules import Move
from generator.games.empire.model.styles import Style

Numbers = NDArray[np.int64]
_LURE_PER_STEP = 0.85  # what is left of a field's lure a square further off
_LURE_DECAY = [
    round(LURE_UNIT * _LURE_PER_STEP**steps) if steps < LURE_REACH else 0 for steps in range(STRIDE)
]


class Workspace:
    """One thread's memory. `styles` has one style for each seat."""

    def __init__(self, board: Board, styles: Sequence[Style], first: int, seed: int | str) -> None:
        self.board = board
        self._kernel = compiled_kernel()
        self._bytes = np.zeros(MEMORY.itemsize + CACHE_LINE, np.uint8)
        skipped = -self._bytes.ctypes.data % CACHE_LINE
        self._address = self._bytes.ctypes.data + skipped
        self.memory: Any = self._bytes[skipped : skipped + MEMORY.itemsize].view(MEMORY)[0]
        self._write_board()
        for index, style in enumerate(styles):
            self._write_seat(index, style)
        digest = hashlib.blake2b(f"{seed} {first}".encode(), digest_size=8).digest()
        self.set_job(seed=int.from_bytes(digest, "little", signed=True), first=first)
        self.set_job(has_lure=any(style.lure for style in styles))

    def set_job(self, **settings: int) -> None:
        job = self.memory["job"]
        for name, value in settings.items():
            job[name] = value

    def run(self, **settings: int) -> None:
        self.set_job(**settings)
        self._kernel(self._address)

    def log(self) -> list[Move]:
        moves, logged = [], self.memory["now"]["logged"]
        for seat, a, b, x, y, width, height, times in self.memory["log"][:logged].tolist():
            rectangle = Rectangle(x - LEFT, y - TOP, width, height) if width else None
            moves.append(Move(seat, (a, b) if a else None, rectangle, times or 1))
        return moves

    def ownership(self) -> Numbers:
        """By seat, y and x: in how many games it covered the square."""
        corners = self.memory["seats"]["corners"][: self.board.players].reshape(-1, ROWS, STRIDE)
        on_board = corners[:, TOP : TOP + self.board.height, LEFT : LEFT + self.board.width]
        return on_board.cumsum(1, dtype=np.int64).cumsum(2)

    def field_tally(self, outcome: str) -> Numbers:
        """By field and seat: in how many games it was `taken`, or `spoiled`."""
        return self.memory["fields"][outcome][: self.memory["sizes"]["fields"], : self.board.players].copy()

    def _write_board(self) -> None:
        board, memory = self.board, self.memory
        encoded = _encoded(board.grid, board.dice)
        memory["all_free"], memory["all_intact"], memory["rich"] = encoded.free, encoded.intact, encoded.rich
        memory["fields"][: len(encoded.fields)] = encoded.fields
        memory["field_at"][list(encoded.field_at)] = list(encoded.field_at.values())
        memory["lure_decay"] = _LURE_DECAY
        a, b = board.dice
        memory["faces_a"][: len(a)], memory["faces_b"][: len(b)] = a, b
        bottom = TOP + board.height
        fields = len(encoded.fields)
        memory["sizes"] = (board.width, bottom, board.players, fields, encoded.open, len(a), len(b))

    def _write_seat(self, index: int, style: Style) -> None:
        if min(style.lookahead, style.ambition) < 0:
            raise ValueError(f"the style {style.name} is out of range")
        seat = self.memory["seats"][index]
        x, y = self.board.starts[index]
        seat["index"], seat["start_x"], seat["start_y"] = index, x + LEFT, y + TOP
        seat["style"] = tuple(getattr(style, weight) for weight in WEIGHTS)
        seat["has_pull"] = has_pull = bool(style.advance or style.centre)
        seat["weighs_ground"] = bool(has_pull or style.pack or style.block or style.lookahead)
        seat["seeks_fields"] = bool(style.race or style.lure)
        seat["weighs_fields"] = bool(style.gain or style.care or style.spite)


class _EncodedBoard(NamedTuple):
    free: Numbers
    intact: Numbers
    rich: Numbers
    fields: NDArray[np.void]
    field_at: dict[int, int]  # by a square's index in a grid
    open: int


@lru_cache(maxsize=64)
def _encoded(grid: tuple[str, ...], dice: Dice) -> _EncodedBoard:
    board = Board(grid, dice)
    # A field that no roll can cover is plain ground to every player.
    worths = [
        field.times - 1 if can_cover(dice, field.box.width, field.box.height) else 0 for field in board.fields
    ]
    fields = np.zeros(len(worths), FIELD)
    for index, (field, worth) in enumerate(zip(board.fields, worths, strict=True)):
        left, top = field.box.x + LEFT, field.box.y + TOP
        box = left, top, left + field.box.width, top + field.box.height
        fields[index] = (*box, field.times, worth, worth * WORTH_PARTS // len(field.squares), 0, 0, 0)
    squares = [(square, index) for index, field in enumerate(board.fields) for square in field.squares]
    average = sum(worths) / max(1, len(worths))
    return _EncodedBoard(
        free=_bitboard(board.open_squares - set(board.starts)),
        intact=_bitboard(square for square, index in squares if worths[index]),
        rich=_bitboard(square for square, index in squares if worths[index] > average),
        fields=fields,
        field_at={(y + TOP) * STRIDE + x + LEFT: index for (x, y), index in squares},
        open=len(board.open_squares),
    )


def _bitboard(squares: Iterable[Square]) -> Numbers:
    rows = [0] * ROWS
    for x, y in squares:
        rows[y + TOP] |= 1 << (x + LEFT)
    return np.array(rows, np.int64)
