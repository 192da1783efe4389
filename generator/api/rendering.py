"""Definitions to pages, and pages to files."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from glob import escape
from pathlib import Path

from generator.api.loading import Loaded, StrPath
from generator.backends.write import encode
from generator.core.bundled import CONTENT
from generator.core.errors import InputError, Position, Problems
from generator.core.names import safe_name
from generator.core.options import PrintOptions
from generator.core.output import write_files
from generator.kinds.table import kind_named
from generator.scene.document import DataFile, Document, Output


def render(definitions: Iterable[Loaded], options: PrintOptions | None = None) -> Iterator[Output]:
    """Lay definitions out. Pages are made as they are read, so errors in them come from `save`."""
    definitions = list(definitions)
    printable = [(found, draw) for found in definitions if (draw := kind_named(found.kind).render)]
    if definitions and not printable:
        cause = f"a file of kind `{definitions[0].kind}` prints nothing by itself"
        raise InputError(cause, "Build the definition that names it.", Position(str(definitions[0].path)))
    _refuse_namesakes([definition for definition, _ in printable])
    problems = Problems()
    for definition, draw in printable:
        with problems.catching(Position(str(definition.path))):
            yield from draw(definition.content, _stem(definition), options or PrintOptions())
    problems.raise_if_any()


def to_bytes(outputs: Iterable[Output], options: PrintOptions | None = None) -> Iterator[tuple[str, bytes]]:
    """Each file's name and its content."""
    problems = Problems()
    with problems.catching():
        for output in outputs:
            with problems.catching():
                if isinstance(output, DataFile):
                    yield output.name, output.data
                else:
                    yield from encode(output, options or PrintOptions())
    problems.raise_if_any()


def save(
    outputs: Iterable[Output],
    folder: StrPath = "output",
    options: PrintOptions | None = None,
    *,
    force: bool = False,
    inputs: Collection[Path] = (),
) -> list[Path]:
    """Write every file, or none. Files that Boardpress did not write are replaced only with `force`."""
    outdated: set[str] = set()

    def noting_series(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
        for name, data in files:
            outdated.update(_series_of(name))
            yield name, data

    files = noting_series(to_bytes(outputs, options))
    return write_files(Path(folder), files, force=force, inputs=inputs, outdated=outdated)


def save_as(document: Document, path: Path, options: PrintOptions, *, force: bool = False) -> list[Path]:
    """Write one PDF under the very name that the user gave."""
    files = ((path.name, data) for _, data in encode(replace(document, format="pdf"), options))
    return write_files(path.parent, files, force=force)


def build(
    definitions: Iterable[Loaded],
    folder: StrPath = "output",
    options: PrintOptions | None = None,
    *,
    force: bool = False,
) -> list[Path]:
    """Render and save."""
    definitions = list(definitions)
    inputs = {path for found in definitions for path in (found.path.resolve(), *found.reads)}
    return save(render(definitions, options), folder, options, force=force, inputs=inputs)


def _series_of(name: str) -> list[str]:
    """A job owns the subfolders that it fills: a smaller set must leave no files of a larger one there."""
    folder, _, file = name.rpartition("/")
    return [f"{escape(folder)}/*{Path(file).suffix}"] if folder else []


def _stem(definition: Loaded) -> str:
    """Bundled games are built side by side, so their files carry the game's name."""
    stem = safe_name(definition.path.stem)
    if definition.path.is_relative_to(CONTENT):
        game = definition.path.relative_to(CONTENT).parts[0]
        return stem if stem.startswith(game) else f"{game}-{stem}"
    return stem


def _refuse_namesakes(definitions: list[Loaded]) -> None:
    first: dict[str, Loaded] = {}
    for definition in definitions:
        if (other := first.setdefault(_stem(definition).casefold(), definition)) is not definition:
            advice = "Rename one of them, or build them into different folders."
            raise InputError(
                f"this and {other.path} would write the same file", advice, Position(str(definition.path))
            )
