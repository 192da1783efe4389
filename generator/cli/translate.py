import shlex
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.cli import options as shared
from generator.cli.display import show_json, show_written
from generator.cli.printing import with_print_options
from generator.core.options import PrintOptions

if TYPE_CHECKING:
    from generator.api.translation_status import Standing
    from generator.i18n.exchange.units import Unit

app = typer.Typer(help="Send a game's words to a translator, and take them back.", no_args_is_help=True)

_GAME = "`empire`, `underwater`, or your own file or folder."
_FINDINGS = {
    "missing": "missing",
    "stale": "stale",
    "faulty": "faulty",
    "will_not_fit": "will not fit",
    "glossary": "unlike the glossary",
}
_MOST_IN_OVERVIEW = 5


@app.command()
@with_print_options("paper", "fonts", "translations")
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help=_GAME)],
    lang: Annotated[str, typer.Option(metavar="L", help="The language to translate into.")],
    out: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="An .xlsx, .csv or .po file.")],
    *,
    options: PrintOptions,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file, and any work in it.")] = False,
) -> None:
    """Write every printed string, with its place, its room and its placeholders."""
    from generator.api.game_words import GameWords
    from generator.api.translating import export_strings

    units = export_strings(GameWords(game, options, encoding, allow or ()), lang, out, force=force)
    print(f"Wrote {out}: {_tally(units)}.")
    print(f"When it is filled in, run: boardpress translate import {shlex.quote(out.as_posix())}")


@app.command("import")
@with_print_options("fonts", "translations")
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An exported file, filled in.")],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Where the game is, if it has moved.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(metavar="L", help="In place of the file's own language.")
    ] = None,
    *,
    options: PrintOptions,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
) -> None:
    """Check a translator's file, and keep its translations in your folder."""
    from generator.api.game_words import GameWords
    from generator.api.translating import import_reply, read_reply

    reply = read_reply(file, encoding, game, lang)
    words = GameWords(reply.game, options, encoding, allow or ())
    changed, written, units = import_reply(words, reply)
    show_written(written)
    print(f"{changed} new or changed. In `{reply.lang}`, {words.name} has {_tally(units)}.")
    folder = f" --translations {shlex.quote(options.translations.as_posix())}" if options.translations else ""
    print(f"See the pages with: boardpress build {shlex.quote(words.name)} --lang {reply.lang}{folder}")


@app.command()
@with_print_options("paper", "fonts", "translations")
def status(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help=f"{_GAME} By default, all.")] = None,
    lang: Annotated[str | None, typer.Option(metavar="L", help="One language. By default, all.")] = None,
    *,
    options: PrintOptions,
    encoding: shared.Encoding = None,
    allow: shared.Allow = None,
    as_json: shared.Json = False,
) -> None:
    """Show what is missing, what is stale and what will not fit. Exits with 1 if anything is."""
    from generator.api.translation_status import standings

    found = list(standings(game, replace(options, lang=lang), encoding, allow or ()))
    ok = all(standing.ok for standing in found)
    if as_json:
        show_json({"ok": ok, "translations": [standing.as_json() for standing in found]})
    elif not found:
        print("Nothing is translated yet. Begin with: boardpress translate export GAME --lang L -o FILE.xlsx")
    for standing in () if as_json else found:
        _show(standing, whole=len(found) == 1)
    raise typer.Exit(0 if ok else 1)


def _tally(units: Iterable["Unit"]) -> str:
    states = [unit.status for unit in units if unit.group != "term"]
    return f"{len(states)} strings, {states.count('missing')} missing, {states.count('stale')} stale"


def _show(standing: "Standing", whole: bool) -> None:
    counts = [f"{len(found)} {_FINDINGS[name]}" for name, found in standing.findings.items() if found]
    origin = ", model-translated" * standing.by_model
    verdict = ", ".join(["complete"] * standing.ok + counts)
    print(f"{standing.game} in {standing.lang} ({standing.strings} strings{origin}): {verdict}")
    for name, found in standing.findings.items():
        shown = found if whole else found[:_MOST_IN_OVERVIEW] if name != "glossary" else []
        for problem in shown:
            print(f"  {_FINDINGS[name]}: {f'{problem.where}: ' if problem.where else ''}{problem.cause}")
        if shown and len(found) > len(shown):
            print(f"  … and {len(found) - len(shown)} more. Name the game and its --lang to see them all.")
