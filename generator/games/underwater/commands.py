"""The game's own command."""

from textwrap import fill

from generator.cli.command import JSON, command
from generator.cli.display import show_json
from generator.core.options import FALLBACK, LANG, TRANSLATIONS, PrintOptions
from generator.games.underwater.options import GROUP, PLAYERS, QUICK_START, SEED, SIDE, VARIANT

_LINE_LENGTH = 100


@command(PLAYERS, VARIANT, QUICK_START, SEED, GROUP, SIDE, JSON, printing=(LANG, TRANSLATIONS, FALLBACK))
def setup(
    players: int,
    variant: str,
    quick_start: bool,
    seed: int | None,
    group: str | None,
    side: str | None,
    as_json: bool,
    options: PrintOptions,
) -> None:
    """Deal a game of Underwater Cities: New Discoveries."""
    from generator.games.underwater import jobs

    dealt = jobs.setup(
        players, variant, quick_start=quick_start, seed=seed, group=group, side=side, options=options
    )
    if as_json:
        show_json(dealt.as_json())
        return
    print(dealt.title)
    for number, step in enumerate(dealt.steps, 1):
        print(f"\n{number}. {step.title}")
        for line in step.lines:
            print(fill(line, _LINE_LENGTH, initial_indent="   ", subsequent_indent="     "))
