"""The Underwater kit, built in three languages and validated, beside 300,000 games of baseline.c."""

from benchmarks.harness import BOARDPRESS, baseline_seconds, measure, target

GAMES = 300_000
_ROUNDS = 5
_LANGUAGES = ("en", "cs", "pl")
_COMMANDS = {
    "validate": ("validate", "underwater"),
    **{lang: ("build", "underwater", "--lang", lang) for lang in (",".join(_LANGUAGES), *_LANGUAGES)},
}


def main() -> bool:
    # In turns, and the best of each, so that whatever else the machine does weighs on both.
    rounds = [
        {name: measure(*BOARDPRESS, *command).seconds for name, command in _COMMANDS.items()}
        | {"baseline.c": baseline_seconds(GAMES)}
        for _ in range(_ROUNDS)
    ]
    best = {name: min(times[name] for times in rounds) for name in rounds[0]}
    for name, seconds in best.items():
        print(f"{name}: {seconds:.2f} s")
    apart = (best["validate"] + sum(best[lang] for lang in _LANGUAGES)) / best["baseline.c"]
    print(f"with a command for each language, in times the baseline: {apart:.2f}")
    together = (best["validate"] + best[",".join(_LANGUAGES)]) / best["baseline.c"]
    return target("one build in three languages, then validate, in times the baseline", together, at_most=1)
