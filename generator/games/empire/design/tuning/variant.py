"""A board as pieces that can be moved, and what it costs to move them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from generator.games.empire.model.board import (
    MOST_HEAD_START,
    NUMBERS,
    OPEN,
    SEATS,
    Board,
    Square,
    box_round,
    within_one_roll,
)

PieceKind = Literal["start", "field", "obstacle"]


class Piece(NamedTuple):
    kind: PieceKind
    letter: str
    squares: frozenset[Square]

    @property
    def corner(self) -> Square:
        box = box_round(self.squares)
        return box.x, box.y

    def at(self, corner: Square, letter: str | None = None) -> "Piece":
        left, top = self.corner
        squares = frozenset((x - left + corner[0], y - top + corner[1]) for x, y in self.squares)
        return Piece(self.kind, letter or self.letter, squares)


@dataclass(frozen=True)
class Freedom:
    """What a search may change."""

    moves: frozenset[PieceKind] = frozenset({"start", "field", "obstacle"})
    numbers: tuple[int, ...] = tuple(map(int, NUMBERS))  # that a field may be given
    head_starts: range | None = range(MOST_HEAD_START + 1)  # to choose from; None keeps the board's own
    locked: frozenset[Square] = frozenset()
    most_pieces: int = 8
    most_squares: int = 10_000
    price: float = 4  # of one change, against the squares of the points of bias that it takes away
    every_number: bool = False  # each number on the board must stay on it
    fields_apart: bool = False  # no roll may come to cover two


def changed_squares(before: Board, after: Board) -> frozenset[Square]:
    return frozenset(
        (x, y)
        for y, (old, new) in enumerate(zip(before.grid, after.grid, strict=True))
        if old != new
        for x in range(len(old))
        if old[x] != new[x]
    )


@dataclass(frozen=True)
class Variant:
    origin: Board
    original: tuple[Piece, ...]
    pieces: tuple[Piece, ...]

    @staticmethod
    def of(board: Board) -> "Variant":
        """Its pieces are the starts, the fields in reading order, and the obstacles."""
        pieces = (
            *(Piece("start", SEATS[seat], frozenset({start})) for seat, start in enumerate(board.starts)),
            *(Piece("field", str(field.times), field.squares) for field in board.fields),
            *(Piece("obstacle", board.letter(min(each.squares)), each.squares) for each in board.obstacles),
        )
        return Variant(board, pieces, pieces)

    @cached_property
    def changed(self) -> tuple[int, ...]:
        return tuple(index for index, piece in enumerate(self.pieces) if piece != self.original[index])

    @cached_property
    def board(self) -> Board:
        letters = {square: OPEN for index in self.changed for square in self.original[index].squares}
        for index in self.changed:
            letters |= dict.fromkeys(self.pieces[index].squares, self.pieces[index].letter)
        return self.origin.painted(letters)

    def with_pieces(self, pieces: Mapping[int, Piece]) -> "Variant":
        return replace(self, pieces=tuple(pieces.get(index, old) for index, old in enumerate(self.pieces)))

    def keeps_to(self, freedom: Freedom) -> bool:
        """Changes that are each allowed may still collide, or add up to too much."""
        covered = [square for piece in self.pieces for square in piece.squares]
        if len(self.changed) > freedom.most_pieces or len(set(covered)) < len(covered):
            return False
        if freedom.fields_apart and any(
            within_one_roll(self.origin.dice, one.squares | other.squares)
            for one, other in combinations(self.board.fields, 2)
        ):
            return False
        before, after = ({field.times for field in board.fields} for board in (self.origin, self.board))
        return (
            len(self.board.fields) == len(self.origin.fields)
            and len(changed_squares(self.origin, self.board)) <= freedom.most_squares
            and (before <= after or not freedom.every_number)
        )
