"""A map from a picture or a spreadsheet."""

import io
from pathlib import Path

from PIL import Image

from generator.api.designing import definition_path
from generator.api.loading import StrPath
from generator.core.access import read_bytes
from generator.core.errors import Position, located
from generator.core.output import write_file
from generator.games.empire.design.tracing import draft_board, trace_cells, trace_picture
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import LONGEST_NAME, EmpireMap, map_yaml
from generator.spec.images.raster import read_raster
from generator.spec.tables.reader import TABLE_SUFFIXES, parse_table


def trace_file(
    path: StrPath,
    output: StrPath,
    *,
    size: tuple[int, int] | None = None,
    encoding: str | None = None,
    force: bool = False,
) -> Board:
    target = definition_path(output)
    board = trace(read_bytes(Path(path)), str(path), size=size, encoding=encoding)
    write_file(target, map_yaml(EmpireMap(board)).encode(), force=force)
    return board


def trace(
    data: bytes, file: str, *, size: tuple[int, int] | None = None, encoding: str | None = None
) -> Board:
    """`file` names the board, and its ending tells a spreadsheet from a picture."""
    with located(Position(file)):
        if Path(file).suffix.lower() in TABLE_SUFFIXES:
            rows = trace_cells(parse_table(data, file, encoding), size)
        else:
            with Image.open(io.BytesIO(read_raster(data, Position(file)).data)) as picture:
                rows = trace_picture(picture, size)
    return draft_board(rows, Path(file).stem[:LONGEST_NAME], file)
