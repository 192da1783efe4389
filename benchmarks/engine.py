"""The compiled engine beside baseline.c: games a second, the meter's first reading, and the first run."""

import json
import os
import time

from benchmarks.harness import BOARDPRESS, SCRATCH, baseline, baseline_seconds, measure, standard_grid, target
from generator.games.empire.checks.meter import readings
from generator.games.empire.engine.play import play
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import EmpireMap, map_yaml
from generator.games.empire.model.styles import STYLES

GAMES = 200_000
STROKES = 15


def rate(style: str, threads: int) -> float:
    command = "simulate", "map.yaml", "--games", GAMES, "--bots", style, "--threads", threads, "--json"
    return json.loads(measure(*BOARDPRESS, *command, repeat=2).out)["games_per_s"]


def beside_the_peer(grid: str, style: str) -> list[bool]:
    peer = max(baseline(grid, GAMES // 4, style)["games_per_s"] for _ in range(2))
    one, two = rate(style, 1), rate(style, 2)
    print(f"{style}: baseline.c {peer:,.0f} games/s; ours {one:,.0f} on one thread, {two:,.0f} on two")
    return [
        target(f"{style}, one thread, times baseline.c", one / peer, at_least=1.0),
        target(f"{style}, two threads, times baseline.c", two / peer, at_least=1.7),
    ]


def show_styles(board: Board) -> None:
    play(board, STYLES["random"], games=1)
    for name, style in STYLES.items():
        began = time.process_time()
        play(board, style, games=10_000)
        print(f"  {name}: {10_000 / (time.process_time() - began):,.0f} games/s on one thread")


def first_reading_seconds(board: Board) -> float:
    """The median over strokes, each of which makes a board that the engine has not met."""
    times = []
    for square in sorted(board.marked("."))[::7][:STROKES]:
        began = time.perf_counter()
        next(readings(board.painted({square: "F"})))
        times.append(time.perf_counter() - began)
    return sorted(times)[len(times) // 2]


def first_run_seconds() -> float:
    os.environ["NUMBA_CACHE_DIR"] = str(SCRATCH / "cold")
    try:
        return measure(*BOARDPRESS, "simulate", "map.yaml", "--games", 1).seconds
    finally:
        del os.environ["NUMBA_CACHE_DIR"]


def main() -> bool:
    grid = standard_grid()
    board = Board(tuple(grid.split()), name="Yardstick")
    (SCRATCH / "map.yaml").write_text(map_yaml(EmpireMap(board)), encoding="utf-8")
    held = [*beside_the_peer(grid, "random"), *beside_the_peer(grid, "greedy")]
    show_styles(board)
    reading = first_reading_seconds(board)
    print(f"the meter's first reading: {1000 * reading:.0f} ms")
    held.append(target("that, over baseline.c's 5,000 games", reading / baseline_seconds(5000), at_most=1.0))
    print(
        f"validate, whole process: {measure(*BOARDPRESS, 'validate', 'map.yaml', status=None).seconds:.1f} s"
    )
    print(f"a first run, which compiles the engine: {first_run_seconds():.1f} s")
    return all(held)
