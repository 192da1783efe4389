"""Decks from a spreadsheet, whole process, beside Typst."""

import compileall
import sys

from benchmarks.harness import BOARDPRESS, PEERS, Run, measure, target

_ROUNDS = 5


def _deck(cards: int) -> str:
    measure(sys.executable, PEERS / "make_deck.py", f"deck{cards}.csv", cards)
    return f"deck{cards}.csv"


def _best(name: str, runs: list[Run]) -> Run:
    run = min(runs, key=lambda run: run.seconds)
    print(f"{name}: {run.seconds:.2f} s, {run.cpu_seconds:.2f} s of CPU, {run.mebibytes:.0f} MiB")
    return run


def _side_by_side(cards: int) -> tuple[Run, Run]:
    """In turns, so that whatever else the machine does weighs on both."""
    deck = _deck(cards)
    ours, theirs = [], []
    for _ in range(_ROUNDS):
        ours.append(measure(*BOARDPRESS, "build", deck))
        theirs.append(measure(sys.executable, PEERS / "typst_deck.py", deck, "typst.pdf"))
    return _best(f"Boardpress, {cards:,} cards", ours), _best(f"Typst, {cards:,} cards", theirs)


def main() -> bool:
    compileall.compile_dir(PEERS.parent.parent / "generator", quiet=1)  # as installing does
    small, small_peer = _side_by_side(500)
    large, large_peer = _side_by_side(5_000)
    huge = _best("Boardpress, 50,000 cards", [measure(*BOARDPRESS, "build", _deck(50_000), repeat=2)])
    verdicts = [
        target("5,000 cards, time against Typst", large.seconds / large_peer.seconds, at_most=1),
        target("5,000 cards, memory against Typst", large.mebibytes / large_peer.mebibytes, at_most=0.5),
        target("500 cards, time against Typst", small.seconds / small_peer.seconds, at_most=3),
        target("50,000 cards, time against 5,000", huge.seconds / large.seconds, at_most=11),
    ]
    return all(verdicts)
