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
from generator.i18n.languages import normalise
from generator.kinds.registry import kind_named
from generator.scene.document import DataFile, Document, Output


def render(definitions: Iterable[Loaded], options: PrintOptions | None = None) -> Iterator[Output]:
    """Lay definitions out. Pages are made as they are read, so errors in them come from `save`.

    Given several languages, as in `en,cs,pl`, each document's name ends in its language.
    """
    definitions, options = list(definitions), options or PrintOptions()
    printable = [(found, draw) for found in definitions if (draw := kind_named(found.kind).render)]
    if definitions and not printable:
        cause = f"a file of kind `{definitions[0].kind}` prints nothing by itself"
        raise InputError(cause, "Build the definition that names it.", Position(str(definitions[0].path)))
    _refuse_namesakes([definition for definition, _ in printable])
    problems = Problems()
    for ending, edition in _editions(options).items():
        for definition, draw in printable:
            with problems.catching(Position(str(definition.path))):
                yield from draw(definition.content, _stem(definition) + ending, edition)
    problems.raise_if_any()


def to_bytes(outputs: Iterable[Output], options: PrintOptions | None = None) -> Iterator[tuple[str, bytes]]:
    """Each file's name and its content."""
    return ((name, data) for _, name, data in _encoded(outputs, options or PrintOptions()))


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

    def files() -> Iterator[tuple[str, bytes]]:
        for output, name, data in _encoded(outputs, options or PrintOptions()):
            outdated.update(_series_of(output, name))
            yield name, data

    return write_files(Path(folder), files(), force=force, inputs=inputs, outdated=outdated)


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


def _editions(options: PrintOptions) -> dict[str, PrintOptions]:
    """By what each adds to a file's name."""
    if not options.lang or "," not in options.lang:
        return {"": options}
    languages = [normalise(lang.strip()) for lang in options.lang.split(",")]
    return {f"-{lang}": replace(options, lang=lang) for lang in languages}


def _encoded(outputs: Iterable[Output], options: PrintOptions) -> Iterator[tuple[Output, str, bytes]]:
    """One document's faults do not hide the next one's."""
    problems = Problems()
    with problems.catching():
        for output in outputs:
            with problems.catching():
                files = (
                    [(output.name, output.data)] if isinstance(output, DataFile) else encode(output, options)
                )
                yield from ((output, name, data) for name, data in files)
    problems.raise_if_any()


def _series_of(output: Output, name: str) -> list[str]:
    """Patterns for this file's fellows: a smaller job must leave none of a larger one's behind."""
    folder, suffix = name.rpartition("/")[0], Path(name).suffix
    if folder:
        return [f"{escape(folder)}/*{suffix}"]
    if name in (output.name, output.name + suffix):
        return []
    return [f"{escape(output.name)}-{'[0-9]' * digits}{suffix}" for digits in range(2, 6)]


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
