"""The studio's first estimate after a stroke, from the request to its arrival, beside baseline.c."""

import time
from statistics import median
from textwrap import indent

from benchmarks.harness import SCRATCH, baseline_seconds, standard_grid, target
from tests.studio.driving import running

STROKES = 25
PEER_GAMES = 5_000


def _strokes(rows: list[str]):
    """Each paints one more square, so that no two boards are alike."""
    for y, row in enumerate(rows):
        for x in range(2 + y % 3, len(row) - 2, 7):
            if rows[y][x] == ".":
                rows = [*rows[:y], rows[y][:x] + "F" + rows[y][x + 1 :], *rows[y + 1 :]]
                yield rows


def _first_estimate(studio, rows: list[str]) -> tuple[float, int]:
    """The request is then closed, as the next stroke closes it, while the server is still refining."""
    file = "kind: empire-map\ngrid: |\n" + indent(standard_grid(), "  ")
    start = time.perf_counter()
    with studio.events("meter", text=file, painting={"grid": rows}) as events:
        reading = next(event["reading"] for event in events if "reading" in event)
        seconds = time.perf_counter() - start
    assert reading["ownership"]
    return seconds, reading["games"]


def main() -> bool:
    rows = standard_grid().split()
    with running(SCRATCH) as studio:
        _first_estimate(studio, rows)  # waits for the engine, which the studio loads as it starts
        found = [
            _first_estimate(studio, grid) for grid, _ in zip(_strokes(rows), range(STROKES), strict=False)
        ]
    seconds, games = zip(*found, strict=True)
    peer = baseline_seconds(PEER_GAMES)
    print(f"First estimate, from {games[0]:,} games, over {len(found)} strokes: ", end="")
    print(f"median {1000 * median(seconds):.1f} ms, slowest {1000 * max(seconds):.1f} ms")
    print(f"baseline.c, {PEER_GAMES:,} games: {1000 * peer:.1f} ms")
    return target("the meter's first estimate / baseline.c's 5,000 games", median(seconds) / peer, at_most=1)
