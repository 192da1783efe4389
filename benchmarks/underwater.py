"""The Underwater kit, built in three languages and validated, beside 300,000 games of baseline.c."""

from benchmarks.harness import BOARDPRESS, baseline_seconds, measure, target

GAMES = 300_000


def seconds(*command: str) -> float:
    run = measure(*BOARDPRESS, *command, repeat=3)
    print(f"{' '.join(command)}: {run.seconds:.2f} s, {run.mebibytes:.0f} MiB")
    return run.seconds


def main() -> bool:
    validation = seconds("validate", "underwater")
    together = validation + seconds("build", "underwater", "--lang", "en,cs,pl")
    apart = validation + sum(seconds("build", "underwater", "--lang", lang) for lang in ("en", "cs", "pl"))
    peer = baseline_seconds(GAMES)
    print(f"baseline.c, {GAMES:,} random games: {peer:.2f} s")
    print(f"with a command for each language: {apart:.2f} s, {apart / peer:.2f} times the baseline")
    return target(
        "one build in three languages, then validate, in times the baseline", together / peer, at_most=1
    )
