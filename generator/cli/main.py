"""The `boardpress` command: finds the sub-command, and turns errors into messages and exit status."""

import gc
import io
import os
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from generator.cli.display import show_problems, show_written
from generator.core.errors import InputError, Problem, collected_warnings

if TYPE_CHECKING:
    import typer

COMMANDS = (
    "classroom",
    "reprint",
    "blank",
    "rules",
    "build",
    "validate",
    "simulate",
    "fix",
    "trace",
    "new",
    "schema",
    "translate",
    "setup",
    "calibrate",
    "studio",
)
BAD_INPUT = 2
INTERRUPTED = 130


def make_app(commands: Iterable[str] = COMMANDS) -> "typer.Typer":
    import typer

    from generator.cli.about import about

    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
        no_args_is_help=True,
    )
    app.callback()(about)
    for name in commands:
        module = import_module(f"generator.cli.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(module.command)
    return app


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    with collected_warnings() as warnings:
        status, problems = _outcome(arguments)
    show_problems(warnings, "warning: ")
    show_problems(problems)
    return status


def _dispatch(arguments: list[str]) -> None:
    """Start-up is most of a small job's time, so only what the command line needs is set up."""
    named = arguments[:-2] if arguments[-2:-1] == ["-o"] else arguments
    if named[:1] == ["build"] and not any(word.startswith("-") for word in named):
        from generator.api.loading import load
        from generator.api.rendering import build

        definitions = load(*named[1:])
        show_written(build(definitions) if named is arguments else build(definitions, Path(arguments[-1])))
    else:
        app = make_app(arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS)
        app(args=arguments, prog_name="boardpress")


def _outcome(arguments: list[str]) -> tuple[int, Iterable[Problem]]:
    try:
        _dispatch(arguments)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else 0
    except KeyboardInterrupt:
        status = INTERRUPTED
    except InputError as error:
        return BAD_INPUT, error.problems
    except MemoryError:
        return BAD_INPUT, [
            Problem("the computer ran out of memory", "Split the job, or close other programs.")
        ]
    except OSError as error:
        return BAD_INPUT, [Problem(f"the system refused: {error}", "Check the file's name, rights and disk.")]
    else:
        status = 0
    return status, [Problem("Stopped. Earlier files are as they were.")] if status == INTERRUPTED else []


def _skip_pydantic_plugins() -> None:
    """We want none. Even when told so, their loader imports `importlib.metadata`, and `email` with it."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe has a legacy code page, in which a pupil's name may not exist.
            stream.reconfigure(errors="backslashreplace")
    # numpy would start a thread a core for linear algebra, which we never use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _skip_pydantic_plugins()
    # Imports and layout make many objects and next to no cycles: looking for them is a sixth of a small job.
    gc.set_threshold(200_000, 20, 100)
    status = run(sys.argv[1:])
    gc.freeze()
    # After a Ctrl-C within generated code, as of a dataclass, Python dies by the signal until it runs more.
    exec("")
    sys.exit(status)
