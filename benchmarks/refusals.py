"""Input just past each limit: the refusal must come within two seconds' work and 300 MiB."""

import sys
from pathlib import Path

from benchmarks.harness import BOARDPRESS, measure, target

OVERSIZED = Path(__file__).resolve().parents[1] / "tests" / "oversized.py"


def main() -> bool:
    # Made in another process: a child's peak memory begins at its parent's.
    lines = measure(sys.executable, OVERSIZED, "limits").out
    runs = {}
    for name, *arguments in (line.split() for line in lines.splitlines()):
        runs[name] = run = measure(*BOARDPRESS, *arguments, status=2)
        print(f"{name}: {run.cpu_seconds:.2f} s of CPU, {run.mebibytes:.0f} MiB")
    return all(
        [
            target(
                "slowest refusal, seconds of CPU", max(run.cpu_seconds for run in runs.values()), at_most=2
            ),
            target("largest refusal, MiB", max(run.mebibytes for run in runs.values()), at_most=300),
        ]
    )
