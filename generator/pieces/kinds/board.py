"""`kind: board`."""

from generator.pieces.drawing.board import board_strings, draw_board
from generator.pieces.kinds.single import single_kind
from generator.pieces.model.board import BoardFile, load_board

KIND = single_kind(
    "A board of any size, with a picture, a grid, a track and spaces.",
    BoardFile,
    load_board,
    draw_board,
    board_strings,
    "rectangle",
)
