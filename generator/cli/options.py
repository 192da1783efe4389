"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.core.errors import InputError
from generator.core.options import PaperName, PrintOptions
from generator.core.units import parse_length

DEFAULT_OUT = Path("output")


def parser_for(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """Let one of our parsers read an option, so that its error names the option."""

    def parse_option(text: str) -> Any:
        try:
            return parse(text)
        except InputError as error:
            raise typer.BadParameter(f"{error.problems[0].cause}. {error.problems[0].advice}") from None

    return parse_option


def length_option(help: str) -> Any:
    return typer.Option(parser=parser_for(parse_length), metavar="LENGTH", help=help)


Out = Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="The folder to write into.")]
Force = Annotated[bool, typer.Option("--force", help="Replace files that Boardpress did not write.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]
Threads = Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use. By default, all.")]
Encoding = Annotated[
    str | None, typer.Option(help="Your files' encoding, such as windows-1250, where it cannot be told.")
]
Allow = Annotated[
    list[Path] | None, typer.Option(metavar="FOLDER", help="Let definitions read from this folder too.")
]

Lang = Annotated[
    str | None, typer.Option(metavar="L", help="The language to print in, such as en, pl or cs.")
]
Paper = Annotated[PaperName, typer.Option(case_sensitive=False, help="The paper in your printer.")]
Fonts = Annotated[
    list[Path] | None,
    typer.Option("--font", metavar="FILE", help="A font of your own, for letters ours lack."),
]
Translations = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where your translations are. By default, ./translations.")
]
Fallback = Annotated[
    bool, typer.Option("--fallback", help="Print untranslated strings in the source language, and list them.")
]


def print_options(*, fonts: list[Path] | None = None, **asked: Any) -> PrintOptions:
    return PrintOptions(fonts=tuple(fonts or ()), **asked)
