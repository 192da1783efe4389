"""What each possible change would do to every seat's score, reckoned from one survey with no new games.

A forecast only chooses what to try next. It may be wrong; it is never reported.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from generator.games.empire.design.landscape.land import dilated
from generator.games.empire.design.tuning.candidate import Floats, Survey
from generator.games.empire.design.tuning.variant import Freedom, Piece, Variant
from generator.games.empire.model.board import NUMBERS, OPEN, Board, Square, box_round, steps_from

_NEARBY = 3  # a field may go to any square this near, and to some of those further off
_FAR_PLACES = 90
_SHIFTS = {
    "start": [(x, y) for x, y in product(range(-4, 5), repeat=2) if abs(x) + abs(y) in (1, 2) or 0 in (x, y)],
    "obstacle": [(x * far, y * far) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)) for far in (1, 2)],
}
_SHRINKAGE = {"start": 0.7, "obstacle": 0.4}  # how much of a forecast shift comes true
_MOST_OBSTACLES = 8
_SOFTNESS = (1.5, 3, 5, 8, 13, 21, 40)  # in steps: how blurred the border between two empires may be
# Added to the shares of games in which a field is taken and reached, so that a rare one gives no wild ratio.
_TAKEN_PRIOR, _REACHED_PRIOR = 0.1, 0.15
_LOCAL_STEPS = 4  # over which what was seen at a field's place fades into the general rule
# A forecast's likely error in wins of a hundred, as measured: for a move, more for each unit of the field's
# number, in full after a few steps; and for each unit by which the number changes.
_MOVE_ERROR, _ERROR_BY_NUMBER, _ERROR_STEPS, _RENUMBER_ERROR = 2.5, 0.8, 3, 1.3


class Forecast(NamedTuple):
    """Places and letters for one piece, a row each."""

    piece: int  # its index
    corners: NDArray[np.int64]
    letters: list[str]
    gains: Floats  # by option, style, first mover and seat
    error: Floats  # each option's likely error, in wins of a hundred


def forecast(variant: Variant, survey: Survey, freedom: Freedom) -> Iterator[Forecast]:
    forecaster = _Forecaster(variant, survey, freedom)
    obstacles = 0
    for index, piece in enumerate(variant.pieces):
        if piece.squares & freedom.locked:
            continue
        if piece.kind == "field":
            yield forecaster.field_forecast(index, piece)
        elif piece.kind in freedom.moves and obstacles < _MOST_OBSTACLES:
            if piece.kind == "obstacle":
                obstacles += 1
            if options := forecaster.shift_forecast(index, piece):
                yield options


class _Forecaster:
    def __init__(self, variant: Variant, survey: Survey, freedom: Freedom) -> None:
        self.variant, self.freedom, self.board = variant, freedom, variant.board
        board = self.board
        self.open = _mask(board, board.open_squares)
        # As shares of the games.
        owned, self.taken = (count * board.players / survey.games for count in (survey.owned, survey.taken))
        self.owned = _blurred(owned, 1) / np.maximum(_blurred(self.open, 1), 1e-9)
        self.openness = _blurred(self.open, 2)
        # The mean area of a rectangle that takes a field. Large rolls take more than their share.
        a, b = (np.array(die) for die in board.dice)
        self.area = float(np.sqrt((a * a).mean() * (b * b).mean()))
        # What each square is worth to whoever gets it, by style.
        self.value = owned.sum(axis=2).mean(axis=1)
        for number, field in enumerate(board.fields):
            x, y = min(field.squares)
            self.value[:, y, x] += self.area * (field.times - 1) * self.taken[:, :, number].sum(-1).mean(-1)
        self.steps = [_steps(start, self.open) for start in board.starts]
        self.softness = self._softness(owned.mean(axis=1))
        self.holdings = self._holdings(self.steps, self.open)

    def field_forecast(self, index: int, piece: Piece) -> Forecast:
        number = next(n for n, field in enumerate(self.board.fields) if field.squares == piece.squares)
        corners = self._places(index, piece)
        middle = np.array(min(piece.squares)) - piece.corner
        x, y = (corners + middle).T
        reach = np.moveaxis(self.owned[..., y, x] * self.openness[y, x], -1, 0)
        now = self.taken[:, :, number]
        take_rate = (now.sum(axis=(1, 2)) + _TAKEN_PRIOR) / (reach[0].sum(axis=(1, 2)) + _REACHED_PRIOR)
        likely = np.minimum(reach * take_rate[:, None, None], 1)
        distance = np.abs(corners - corners[0]).sum(axis=1)
        likely += np.exp(-distance / _LOCAL_STEPS)[:, None, None, None] * (now - likely[0])
        times = int(piece.letter)
        numbers = sorted({times, *self.freedom.numbers})
        gains = np.concatenate([(new - 1) * likely - (times - 1) * now for new in numbers]) * self.area
        moved = 1 - np.exp(-distance / _ERROR_STEPS)
        errors = [
            np.hypot((_MOVE_ERROR + _ERROR_BY_NUMBER * new) * moved, _RENUMBER_ERROR * (new - times))
            for new in numbers
        ]
        letters = [str(new) for new in numbers for _ in corners]
        return Forecast(index, np.tile(corners, (len(numbers), 1)), letters, gains, np.concatenate(errors))

    def _clear_of_fields(self, piece: Piece, corners: NDArray[np.int64]) -> NDArray[np.bool_]:
        """For each corner, whether no roll could cover the piece there together with another field."""
        others = np.array([field.box for field in self.board.fields if field.squares != piece.squares])
        own, starts = box_round(piece.squares), others[:, :2]
        ends = np.maximum(corners[:, None] + (own.width, own.height), starts + others[:, 2:])
        sides = np.sort(ends - np.minimum(corners[:, None], starts))
        short, long = sorted(map(max, self.board.dice))
        return np.all((sides[..., 0] > short) | (sides[..., 1] > long), axis=1)

    def _places(self, index: int, piece: Piece) -> NDArray[np.int64]:
        """Where the field's corner may go, its present place first."""
        here, home = piece.corner, self.variant.original[index].corner
        if "field" not in self.freedom.moves:
            return np.array([here])
        board = self.board
        crowded = dilated((board.marked(NUMBERS) - piece.squares) | set(board.starts), 1)
        free = _mask(board, (board.marked(OPEN) | piece.squares) - crowded - self.freedom.locked)
        shape = _mask(board, piece.at((0, 0)).squares)
        shape = shape[: shape.any(axis=1).sum(), : shape.any(axis=0).sum()]
        fits = (sliding_window_view(free, shape.shape) >= shape).all(axis=(2, 3))
        corners = np.argwhere(fits)[:, ::-1]
        if self.freedom.fields_apart:
            corners = corners[self._clear_of_fields(piece, corners)]
        distance = np.abs(corners - here).sum(axis=1)
        far = corners[distance > _NEARBY]
        far = far[index % 2 :: 1 + len(far) // _FAR_PLACES]
        back = corners[(corners == home).all(axis=1)]
        return np.concatenate([[here], corners[(distance > 0) & (distance <= _NEARBY)], far, back])

    def shift_forecast(self, index: int, piece: Piece) -> Forecast | None:
        """A start or an obstacle, a little way off: each square goes mostly to whoever is nearest."""
        board, (left, top) = self.board, piece.corner
        free = (board.marked(OPEN) | piece.squares) - self.freedom.locked
        corners, gains = [], []
        for dx, dy in _SHIFTS[piece.kind]:
            moved = piece.at((left + dx, top + dy))
            if moved != piece and moved.squares <= free:
                steps, land = list(self.steps), self.open
                if piece.kind == "start":
                    steps[index] = _steps(moved.corner, land)
                else:
                    land = land + _mask(board, piece.squares) - _mask(board, moved.squares)
                    steps = [_steps(start, land) for start in board.starts]
                corners.append(moved.corner)
                gains.append(self._holdings(steps, self.open * land) - self.holdings)
        if not corners:
            return None
        by_first = _SHRINKAGE[piece.kind] * np.repeat(np.array(gains)[:, :, None], board.players, axis=2)
        distance = np.abs(np.array(corners) - piece.corner).sum(axis=1)
        error = _MOVE_ERROR + distance
        return Forecast(index, np.array(corners), [piece.letter] * len(corners), by_first, error)

    def _softness(self, owned: Floats) -> list[float]:
        covered = owned.sum(axis=1, keepdims=True)
        misfits = [
            ((_nearness(self.steps, softness) * covered - owned) ** 2).sum(axis=(1, 2, 3))
            for softness in _SOFTNESS
        ]
        return [_SOFTNESS[best] for best in np.argmin(misfits, axis=0)]

    def _holdings(self, steps: list[Floats], land: Floats) -> Floats:
        near = {softness: _nearness(steps, softness) * land for softness in set(self.softness)}
        return np.einsum("sayx,syx->sa", np.array([near[softness] for softness in self.softness]), self.value)


def _nearness(steps: list[Floats], softness: float) -> Floats:
    weights = np.exp((np.min(steps, axis=0) - np.array(steps)) / softness)
    return weights / weights.sum(axis=0)


def _steps(start: Square, land: Floats) -> Floats:
    height, width = land.shape
    return _distance_map(width, height, start, land.astype(bool).tobytes())


@lru_cache(maxsize=512)  # most variants differ only in their fields
def _distance_map(width: int, height: int, start: Square, open_squares: bytes) -> Floats:
    land = {(at % width, at // width) for at, is_open in enumerate(open_squares) if is_open}
    found = steps_from(start, land)
    values = np.full((height, width), 4.0 * (width + height))
    xs, ys = zip(*found, strict=True)
    values[ys, xs] = list(found.values())
    return values


def _mask(board: Board, squares: frozenset[Square]) -> Floats:
    mask = np.zeros((board.height, board.width))
    if squares:
        xs, ys = zip(*squares, strict=True)
        mask[ys, xs] = 1
    return mask


def _blurred(values: Floats, radius: int) -> Floats:
    """The mean of the squares within `radius`, with nothing beyond the edge."""
    down, across = (
        (np.abs(np.subtract.outer(np.arange(side), np.arange(side))) <= radius) / (2 * radius + 1)
        for side in values.shape[-2:]
    )
    return down @ values @ across
