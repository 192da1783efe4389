"""The options that make up PrintOptions, declared once for every command that prints."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

from typer import BadParameter, Option

from generator.core.errors import InputError, located
from generator.core.options import Duplex, Export, Format, Ink, PaperName, Play, PrintOptions, RulesLayout
from generator.core.units import parse_length, parse_offset

Command = Callable[..., None]

WORDS = ("lang", "fonts", "translations", "fallback")
PAGES = ("paper", "format", "ink")
GAME_SHEET = ("square", "play", "turns", "paper_dice")
PIECES = ("duplex", "bleed", "offset", "export", "asset_url")


def _length(text: str) -> float:
    """As typer's own error, which names the option."""
    try:
        return parse_length(text)
    except InputError as error:
        raise BadParameter(f"{error.problems[0].cause}. {error.problems[0].advice}") from None


def _length_option(help: str) -> Any:
    return Option(parser=_length, metavar="LENGTH", help=help)


_DECLARED: dict[str, Any] = {
    "lang": Annotated[
        str | None, Option(metavar="L", help="The language to print in, such as en, pl or cs.")
    ],
    "fonts": Annotated[
        list[Path] | None, Option("--font", metavar="FILE", help="A font of your own, for letters ours lack.")
    ],
    "translations": Annotated[
        Path | None, Option(metavar="DIR", help="Where your translations are. By default, ./translations.")
    ],
    "fallback": Annotated[
        bool, Option("--fallback", help="Print untranslated strings in the source language, and list them.")
    ],
    "paper": Annotated[PaperName, Option(case_sensitive=False, help="The paper in your printer.")],
    "format": Annotated[Format, Option(case_sensitive=False, help="The kind of file to write.")],
    "ink": Annotated[Ink, Option(case_sensitive=False, help="`saver` leaves large areas white.")],
    "dpi": Annotated[int, Option(min=10, max=1200, help="Resolution of PNG files.")],
    "square": Annotated[float | None, _length_option("True size of a square, such as 1cm or 5mm.")],
    "play": Annotated[Play, Option(case_sensitive=False, help="Rivals, alone, or as a team.")],
    "turns": Annotated[int | None, Option(min=1, help="End the game after this many turns each.")],
    "paper_dice": Annotated[bool, Option("--paper-dice", help="Add a page of paper dice and spinners.")],
    "duplex": Annotated[Duplex | None, Option(help="Backs: flip on the long or short edge, fold, or none.")],
    "bleed": Annotated[float | None, _length_option("Art beyond each cut, such as 3mm.")],
    "offset": Annotated[
        str, Option(metavar="RIGHT,DOWN", help="Move every back, as `calibrate` found: 1.5mm,-0.5mm.")
    ],
    "export": Annotated[
        Export, Option(help="Sheets to cut, one file a card, or files for Tabletop Simulator.")
    ],
    "asset_url": Annotated[
        str, Option(metavar="URL", help="The folder or address where Tabletop Simulator finds the pictures.")
    ],
    "rules_layout": Annotated[RulesLayout | None, Option(help="How rule sheets are laid out.")],
    "second_lang": Annotated[
        str | None, Option(metavar="L", help="Print rules in this language beside the first.")
    ],
}
_DEFAULTS = {field.name: field.default for field in fields(PrintOptions)} | {"fonts": None, "offset": "0,0"}


def with_print_options(*names: str) -> Callable[[Command], Command]:
    """Offer these options in place of the command's `options` parameter, which gets them as one value."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            asked = {name: given.pop(name) for name in names}
            command(options=_gathered(**asked), **given)

        offered = [
            Parameter(name, Parameter.KEYWORD_ONLY, default=_DEFAULTS[name], annotation=_DECLARED[name])
            for name in names
        ]
        own = signature(command)
        parameters = [
            new for old in own.parameters.values() for new in (offered if old.name == "options" else [old])
        ]
        run.__signature__ = own.replace(parameters=parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate


def _gathered(fonts: list[Path] | None = None, offset: str = "0,0", **asked: Any) -> PrintOptions:
    with located(None, "--offset"):
        moved = parse_offset(offset)
    return PrintOptions(fonts=tuple(fonts or ()), offset=moved, **asked)
