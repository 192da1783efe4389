"""The game's own command."""

from textwrap import fill

from generator.cli.command import JSON, Arguments, command
from generator.cli.display import show_json
from generator.core.options import FALLBACK, LANG, TRANSLATIONS
from generator.games.underwater.options import GROUP, PLAYERS, QUICK_START, SEED, SIDE, VARIANT

_DEAL = (PLAYERS, VARIANT, QUICK_START, SEED, GROUP, SIDE)
_LINE_LENGTH = 100


@command(*_DEAL, JSON, printing=(LANG, TRANSLATIONS, FALLBACK))
def setup(given: Arguments) -> None:
    """Deal a game of Underwater Cities: New Discoveries."""
    from generator.games.underwater import jobs

    dealt = jobs.setup(
        **{option.name: getattr(given, option.name) for option in _DEAL}, options=given.options
    )
    if given.as_json:
        show_json(dealt.as_json())
        return
    print(dealt.title)
    for number, step in enumerate(dealt.steps, 1):
        print(f"\n{number}. {step.title}")
        for line in step.lines:
            print(fill(line, _LINE_LENGTH, initial_indent="   ", subsequent_indent="     "))
