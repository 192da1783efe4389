"""How unlike two boards are, however they are mirrored or turned."""

from functools import lru_cache

from generator.games.empire.model.board import OPEN, Board


def difference(one: Board, other: Board) -> float:
    """Of the squares that are not plain on either board, the share that is plain on the other: 0 to 1."""
    own = _views(one.grid)[0]
    return min((own ^ view).bit_count() / (own | view).bit_count() for view in _views(other.grid))


@lru_cache(maxsize=1024)
def _views(grid: tuple[str, ...]) -> tuple[int, ...]:
    grids = [grid, grid[::-1]]
    if len(grid) == len(grid[0]):
        turned = tuple(map("".join, zip(*grid, strict=True)))
        grids += [turned, turned[::-1]]
    bits = ["".join("0" if letter == OPEN else "1" for row in rows for letter in row) for rows in grids]
    return tuple(int(text[::way], 2) for text in bits for way in (1, -1))
