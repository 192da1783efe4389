"""Starts moved at random. One that is hemmed in needs a leap, where the search takes only steps."""

from collections.abc import Iterator

from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.tuning.variant import Freedom, Variant
from generator.games.empire.model.board import OPEN, Board

_TRIES = 30


def scattered_starts(board: Board, freedom: Freedom, reach: int, chance: Chance) -> Iterator[Variant]:
    """Variants with each start that is not locked at most `reach` squares from its place."""
    if not reach or "start" not in freedom.moves:
        return
    free, base = sorted(board.marked(OPEN) - freedom.locked), Variant.of(board)
    places = {
        seat: [(x, y), *((u, v) for u, v in free if max(abs(u - x), abs(v - y)) <= reach)]
        for seat, (x, y) in enumerate(board.starts)
        if (x, y) not in freedom.locked
    }
    for _ in range(_TRIES):
        yield base.with_pieces(
            {seat: base.pieces[seat].at(near[chance.below(len(near))]) for seat, near in places.items()}
        )
