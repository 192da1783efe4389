"""Raw games on one map, between styles of the user's choosing."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.analysis.sampling import stage
from generator.api.loading import Loaded
from generator.core import limits
from generator.core.errors import Position, Problems, bad_input, message, quoted
from generator.core.options import Progress, no_progress
from generator.games.empire.model.board import SEATS, Board
from generator.games.empire.model.maps import EmpireMap
from generator.games.empire.model.styles import Style, style_named

_GAMES_HELD = 200_000  # at a time, so that memory stays flat


@dataclass(frozen=True)
class Simulation:
    """Means over the games, by seat. Scores include the head start."""

    games: int
    styles: tuple[str, ...]
    shares: tuple[float, ...]
    scores: tuple[float, ...]
    placements: float
    games_per_s: float

    def as_json(self) -> dict[str, Any]:
        seats = SEATS.lower()
        # Between two players, B's share is what A leaves.
        shares = self.shares[:1] if len(self.shares) == 2 else self.shares
        return {
            **{f"share_{seats[seat]}": round(share, 4) for seat, share in enumerate(shares)},
            **{f"score_{seats[seat]}": round(score, 2) for seat, score in enumerate(self.scores)},
            "placements": round(self.placements, 2),
            "games_per_s": round(self.games_per_s),
        }


def simulate(
    definitions: Sequence[Loaded],
    bots: Sequence[str],
    *,
    games: int,
    first: str = "A",
    seed: int = 1,
    threads: int | None = None,
    progress: Progress = no_progress,
) -> Simulation:
    """`definitions` is one map. `bots` names a style for each seat, or one for all."""
    limits.GAMES.check(games)
    board = _board_of(definitions)
    styles, mover = _styles(bots, board), _seat(first, board)

    from generator.games.empire.engine.play import play

    play(board, styles, games=1)  # loads the machine code, which is no part of the rate
    began = time.perf_counter()
    shares: Any = 0.0
    scores: Any = 0.0
    placements = 0
    for start in range(0, games, _GAMES_HELD):
        count = min(_GAMES_HELD, games - start)
        heard = stage(progress, start, count, games)
        played = play(board, styles, mover, count, seed, start=start, threads=threads, progress=heard)
        shares += played.shares() * count / games
        scores += played.scores.sum(axis=0, dtype=float) / games
        placements += int(played.placements.sum())
    rate = games / (time.perf_counter() - began)
    names = tuple(style.name for style in styles)
    return Simulation(games, names, tuple(shares.tolist()), tuple(scores.tolist()), placements / games, rate)


def _board_of(definitions: Sequence[Loaded]) -> Board:
    if len(definitions) != 1:
        raise bad_input("empire.simulate-one-map")
    (only,) = definitions
    if not isinstance(only.content, EmpireMap):
        raise bad_input("empire.simulate-not-a-map", Position(str(only.path)), kind=only.kind)
    return only.content.board


def _styles(bots: Sequence[str], board: Board) -> list[Style]:
    problems, styles = Problems(), []
    for name in bots:
        with problems.catching(subject="--bots"):
            styles.append(style_named(name))
    if len(bots) not in (1, board.players):
        problems.add("empire.simulate-bots", styles=len(bots), players=board.players)
    problems.raise_if_any()
    return styles * (board.players // len(styles))


def _seat(letter: str, board: Board) -> int:
    seats = list(SEATS[: board.players])
    if letter.strip().upper() not in seats:
        advice = message("core.choose-from", names=", ".join(seats))
        raise bad_input("empire.simulate-first", start=quoted(letter), advice=advice)
    return seats.index(letter.strip().upper())
