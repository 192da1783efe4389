"""What the benchmarks share: the C peer, whole-process timing, and a line for each target."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PEERS = Path(__file__).parent / "peers"
BOARDPRESS = (sys.executable, "-m", "generator")
_SCRATCH = tempfile.TemporaryDirectory(prefix="boardpress-bench-")
SCRATCH = Path(_SCRATCH.name)


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    mebibytes: float  # the peak of the largest process
    status: int
    out: str


def measure(*command: object, repeat: int = 1, status: int | None = 0) -> Run:
    """The fastest of `repeat` runs of a whole process, in the scratch folder."""
    runs = [_once([str(part) for part in command]) for _ in range(repeat)]
    if status is not None and any(run.status != status for run in runs):
        raise SystemExit(f"{' '.join(map(str, command))} did not exit with {status}:\n{runs[-1].out}")
    return min(runs, key=lambda run: run.seconds)


def _once(command: list[str]) -> Run:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as out:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=out, stderr=out, cwd=SCRATCH)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        return Run(
            seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, process.returncode, out.read()
        )


@cache
def _baseline_program() -> Path:
    program = SCRATCH / "baseline"
    subprocess.run(["gcc", "-O3", "-march=native", "-o", program, PEERS / "baseline.c"], check=True)
    return program


def baseline(grid: str, games: int, style: str = "random") -> dict[str, float]:
    """What baseline.c prints for `games` games in one style."""
    command = [_baseline_program(), str(games), "1", style, style, "A"]
    return json.loads(subprocess.run(command, input=grid, text=True, capture_output=True, check=True).stdout)


@cache
def standard_grid() -> str:
    """The first board of a default class set: the yardstick for jobs that have no grid of their own."""
    import yaml

    measure(*BOARDPRESS, "classroom", "--boards", 1, "-o", "yardstick")
    (path,) = (SCRATCH / "yardstick" / "maps").glob("*.yaml")
    return yaml.safe_load(path.read_text(encoding="utf-8"))["grid"]


def baseline_seconds(games: int, style: str = "random", grid: str | None = None) -> float:
    """The time that baseline.c takes for `games` games, from its rate over at most 100,000."""
    return games / baseline(grid or standard_grid(), min(games, 100_000), style)["games_per_s"]


def target(what: str, value: float, *, at_most: float | None = None, at_least: float | None = None) -> bool:
    """Print a figure beside its target, and say whether it holds."""
    holds = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
    bound = f"at most {at_most:g}" if at_most is not None else f"at least {at_least:g}"
    print(f"{'holds ' if holds else 'MISSED'} {what}: {value:.3g} ({bound})")
    return holds


@dataclass(frozen=True)
class Ratios:
    """Ours over the peer's."""

    time: float
    memory: float
    size: float


def art_decks(sort: str, cards: int, rounds: int = 5) -> Ratios:
    """A deck of peers/make_art_deck.py, built in turns with Typst so that other work weighs on both."""
    folder = SCRATCH / f"{sort}{cards}"
    measure(sys.executable, PEERS / "make_art_deck.py", folder, sort, cards)
    ours, theirs = [], []
    for _ in range(rounds):
        ours.append(measure(*BOARDPRESS, "build", folder / "cards.csv", "-o", folder / "ours"))
        theirs.append(measure(sys.executable, PEERS / "typst_art_deck.py", folder, folder / "typst.pdf"))
    best = [min(runs, key=lambda run: run.seconds) for runs in (ours, theirs)]
    sizes = [path.stat().st_size for path in (folder / "ours" / "cards.pdf", folder / "typst.pdf")]
    for name, run, size in zip(("Boardpress", "Typst"), best, sizes, strict=True):
        spent = f"{run.seconds:.2f} s, {run.cpu_seconds:.2f} s of CPU, {run.mebibytes:.0f} MiB"
        print(f"{name}, {cards} cards ({sort}): {spent}, a file of {size / 1000:,.0f} kB")
    return Ratios(
        best[0].seconds / best[1].seconds, best[0].mebibytes / best[1].mebibytes, sizes[0] / sizes[1]
    )
