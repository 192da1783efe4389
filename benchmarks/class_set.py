"""A default class set: its time, its memory, and every board's fairness on games of our own."""

from itertools import combinations

import generator
from benchmarks.harness import BOARDPRESS, SCRATCH, baseline_seconds, measure, target
from generator.core.options import CheckOptions
from generator.games.empire.checks.balance import Balance
from generator.games.empire.design.fair_board import difference
from generator.games.empire.engine.play import play
from generator.games.empire.model.board import Board
from generator.games.empire.model.styles import STYLES, Style

GAMES = 4000  # for each style and first mover
CHECKING_SEED = 20_000_003  # above every landscape's seed, with which its confirmation plays


def balance_of(board: Board, style: Style, games: int) -> Balance:
    """On games that no search or confirmation has played."""
    return Balance(
        tuple(play(board, style, first, games, "benchmark", threads=None) for first in range(board.players))
    )


def main() -> bool:
    peer = baseline_seconds(1_000_000)  # this also compiles the engine
    run = measure(*BOARDPRESS, "classroom", "--boards", 30, "-o", "class-set")
    print(f"thirty boards: {run.seconds:.1f} s, {run.cpu_seconds:.1f} s of CPU; baseline.c: {peer:.1f} s")
    maps = generator.load(SCRATCH / "class-set" / "maps")
    boards = [map.content.board for map in maps]
    held = [
        target("time against baseline.c's 1,000,000 random games", run.seconds / peer, at_most=1),
        target("MiB", run.mebibytes, at_most=400),
        target("least difference", min(difference(*pair) for pair in combinations(boards, 2)), at_least=0.4),
    ]
    for name, style in STYLES.items():
        worst = max(balance_of(board, style, GAMES).choosers_share.value for board in boards)
        limit = 54 if name in ("random", "greedy") else 57
        held.append(target(f"largest chooser's share, {name}", 100 * worst, at_most=limit))
    passed = sum(
        map.verdict == "pass" for map in generator.validate(maps, CheckOptions(seed=CHECKING_SEED)).components
    )
    return all([*held, target("maps that pass validate", passed, at_least=30)])
