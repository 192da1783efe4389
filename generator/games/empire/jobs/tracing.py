"""A map from a picture or a spreadsheet."""

import io
from pathlib import Path

from generator.api.loading import StrPath
from generator.api.starters import definition_path
from generator.core.access import read_bytes
from generator.core.errors import InputError, Position, located
from generator.core.output import write_file
from generator.games.empire.design.recipe import parse_size
from generator.games.empire.design.tracing.cells import trace_cells
from generator.games.empire.design.tracing.draft import draft_board
from generator.games.empire.model.board import LARGEST, SMALLEST, Board
from generator.games.empire.model.maps import EmpireMap, map_yaml
from generator.spec.tables.reader import TABLE_SUFFIXES, parse_table


def trace_file(
    path: StrPath,
    output: StrPath,
    *,
    size: str | None = None,
    encoding: str | None = None,
    force: bool = False,
) -> Board:
    target = definition_path(output)
    board = trace(read_bytes(Path(path)), str(path), size=size, encoding=encoding)
    write_file(target, map_yaml(EmpireMap(board)).encode(), force=force)
    return board


def trace(data: bytes, file: str, *, size: str | None = None, encoding: str | None = None) -> Board:
    """`file` names the board, and its ending tells a spreadsheet from a picture."""
    squares = _squares(size) if size else None
    with located(Position(file)):
        if Path(file).suffix.lower() in TABLE_SUFFIXES:
            rows = trace_cells(parse_table(data, file, encoding), squares)
        else:
            rows = _picture_rows(data, file, squares)
    return draft_board(rows, Path(file).stem[:200], file)


def _squares(size: str) -> tuple[int, int]:
    squares = parse_size(size)
    if min(squares) < SMALLEST or max(squares) > LARGEST:
        raise InputError(f"a map has {SMALLEST} to {LARGEST} squares each way", "Choose another --size.")
    return squares


def _picture_rows(data: bytes, file: str, squares: tuple[int, int] | None) -> list[str]:
    from PIL import Image

    from generator.games.empire.design.tracing.picture import trace_picture
    from generator.spec.images.raster import read_raster

    with Image.open(io.BytesIO(read_raster(data, Position(file)).data)) as picture:
        return trace_picture(picture, squares)
