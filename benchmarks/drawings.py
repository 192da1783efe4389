"""Decks with an SVG drawing on each card, whole process, beside Typst."""

import compileall

from benchmarks.harness import PEERS, art_decks, target


def main() -> bool:
    compileall.compile_dir(PEERS.parent.parent / "generator", quiet=1)  # as installing does
    small, large = art_decks("svg", 54), art_decks("svg", 540)
    verdicts = [
        target("54 drawings, time against Typst", small.time, at_most=8),
        target("54 drawings, file size against Typst", small.size, at_most=3),
        target("540 drawings, time against Typst", large.time, at_most=6),
    ]
    return all(verdicts)
