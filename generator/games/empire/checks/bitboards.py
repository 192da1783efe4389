"""Where rectangles can lie on an empty board. A set of squares is one long integer, a bit a square."""

from collections.abc import Iterable

from generator.games.empire.model.board import Board, Rectangle, Square


class Bitboards:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._stride = board.width + 1  # the spare bit keeps rows apart
        self._shared = self.bits(board.open_squares - set(board.starts))

    def bits(self, squares: Iterable[Square]) -> int:
        return sum(1 << (y * self._stride + x) for x, y in squares)

    def first_square(self, bits: int) -> Square:
        y, x = divmod((bits & -bits).bit_length() - 1, self._stride)
        return x, y

    def open_to(self, seat: int) -> int:
        return self._shared | self.bits([self.board.starts[seat]])

    def corners(self, room: int, width: int, height: int) -> int:
        """The top-left corners at which a rectangle lies wholly in `room`."""
        for _ in range(width - 1):
            room &= room >> 1
        for _ in range(height - 1):
            room &= room >> self._stride
        return room

    def coverable(self, room: int, width: int, height: int) -> int:
        covered = self.corners(room, width, height)
        for _ in range(width - 1):
            covered |= covered << 1
        for _ in range(height - 1):
            covered |= covered << self._stride
        return covered

    def corners_round(self, box: Rectangle, width: int, height: int) -> int:
        """The top-left corners from which a rectangle would take in the whole box."""
        xs = range(max(0, box.x + box.width - width), box.x + 1)
        return self.bits((x, y) for x in xs for y in range(max(0, box.y + box.height - height), box.y + 1))

    def flood(self, reached: int, room: int) -> int:
        """All of `room` that is joined, side to side, to what is reached."""
        before, reached = 0, reached & room
        while reached != before:
            before = reached
            reached |= (
                reached << 1 | reached >> 1 | reached << self._stride | reached >> self._stride
            ) & room
        return reached
