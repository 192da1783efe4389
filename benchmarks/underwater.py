"""The Underwater kit, built in three languages and validated, beside 300,000 games of baseline.c."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.harness import BOARDPRESS, baseline_seconds, measure, target

GAMES = 300_000
LANGUAGES = ("en", "cs", "pl")


def main() -> bool:
    commands = {
        **{
            f"build in {lang}": ("build", "underwater", "--lang", lang, "-o", f"kit-{lang}")
            for lang in LANGUAGES
        },
        "validate": ("validate", "underwater"),
    }
    runs = {name: measure(*BOARDPRESS, *command, repeat=3) for name, command in commands.items()}
    for name, run in runs.items():
        print(f"{name}: {run.seconds:.2f} s, {run.cpu_seconds:.2f} s of CPU, {run.mebibytes:.0f} MiB")
    ours, peer = sum(run.seconds for run in runs.values()), baseline_seconds(GAMES)
    print(f"four processes in turn: {ours:.2f} s; baseline.c, {GAMES:,} games: {peer:.2f} s")
    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda command: measure(*BOARDPRESS, *command), commands.values()))
    print(f"the same, side by side on {os.cpu_count()} cores: {time.perf_counter() - start:.2f} s")
    return target("three builds and validation, in times the baseline", ours / peer, at_most=1)


if __name__ == "__main__":
    raise SystemExit(not main())
