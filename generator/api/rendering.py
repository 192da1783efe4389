"""Definitions to pages, and pages to files."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from generator.api.loading import Loaded, StrPath, find, load
from generator.backends.write import encode
from generator.core.bundled import CONTENT
from generator.core.errors import Position, Problems, bad_input, warn
from generator.core.names import safe_name
from generator.core.options import (
    ASSET_URL,
    BLEED,
    DPI,
    FORMAT,
    OFFSET,
    PAGES,
    SERVICE,
    STRICT,
    WORDS,
    PrintOptions,
)
from generator.core.output import OutputFile, write_output
from generator.core.provenance import Job
from generator.core.units import PRINT_DPI
from generator.i18n.languages import normalise
from generator.kinds.registry import game_of, kind_named, print_options
from generator.scene.document import DataFile, Document, Output
from generator.spec.images.files import IMAGE_SUFFIXES

Made = TypeVar("Made", bound=Output)


def render(definitions: Iterable[Loaded], options: PrintOptions | None = None) -> Iterator[Output]:
    """Lay definitions out. Pages are made as they are read, so errors in them come from `save`.

    Given several languages, as in `en,cs,pl`, each document's name ends in its language.
    """
    definitions, options = list(definitions), options or PrintOptions()
    if not options.strict:
        return _rendered(definitions, options)
    from generator.api.strict import strictly

    earlier = [found for definition in definitions for found in definition.warnings]
    return strictly(with_every_page_checked(definitions, options), earlier)


def tallies(definitions: list[Loaded]) -> Iterator[str]:
    """A line for each deck, such as `47 cards from 23 rows`. Among several files, it is named."""
    for found in definitions:
        if tally := kind_named(found.kind).tally:
            yield (
                f"{found.path.name}: {tally(found.content)}" if len(definitions) > 1 else tally(found.content)
            )


def with_every_page_checked(definitions: list[Loaded], options: PrintOptions) -> Iterator[Output]:
    """A game's own pages are fixed designs that the tests check, so a plain build spares itself the time."""
    return _rendered(definitions, options, check_games=True)


def _rendered(
    definitions: list[Loaded], options: PrintOptions, check_games: bool = False
) -> Iterator[Output]:
    printable = [(found, draw) for found in definitions if (draw := kind_named(found.kind).render)]
    if definitions and not printable:
        raise bad_input("job.prints-nothing", Position(str(definitions[0].path)), kind=definitions[0].kind)
    stems = _distinct_stems([definition for definition, _ in printable])
    _warn_of_idle_options(definitions, options)
    problems = Problems()
    for ending, edition in _editions(options).items():
        for (definition, draw), own_stem in zip(printable, stems, strict=True):
            stem = own_stem + ending
            with problems.catching(Position(str(definition.path))):
                outputs = draw(definition.content, stem, edition)
                if check_games and game_of(definition.kind):
                    outputs = _checked(outputs, edition, Position(str(definition.path)))
                yield from as_job(outputs, job_of(definition, stem, edition.export), edition)
    problems.raise_if_any()


def _checked(outputs: Iterable[Output], options: PrintOptions, where: Position) -> Iterator[Output]:
    from generator.draw.page_check.inspector import checked

    return (checked(output, options, where) if isinstance(output, Document) else output for output in outputs)


def job_of(definition: Loaded, name: str, series: str = "sheets") -> Job:
    path = definition.path.resolve()
    source = None if path.is_relative_to(CONTENT) else path
    return Job(name, source, series, definition.reads | {path})


def as_job(outputs: Iterable[Made], job: Job, options: PrintOptions) -> Iterator[Made]:
    """Each output, knowing whose it is and how it is to be written."""
    names = set()
    for output in outputs:
        names.add(output.name)
        yield replace(output, job=job, options=options)
    job.documents = names


def to_bytes(outputs: Iterable[Output], options: PrintOptions | None = None) -> Iterator[tuple[str, bytes]]:
    """Each file's name and its content."""
    return ((file.name, file.data) for file in _encoded(outputs, options))


def save(
    outputs: Iterable[Output],
    folder: StrPath = "output",
    options: PrintOptions | None = None,
    *,
    force: bool = False,
    inputs: Collection[Path] = (),
) -> list[Path]:
    """Write every file, or none. With no `options`, each is written with those that it was rendered with.

    A file that is the user's, or another job's, is replaced only with `force`.
    """
    return write_output(Path(folder), _encoded(outputs, options), force=force, inputs=inputs)


def save_as(document: Document, path: Path, *, force: bool = False) -> list[Path]:
    """Write one PDF under the very name that the user gave."""
    files = _encoded([replace(document, name=path.stem, format="pdf")], None)
    return write_output(path.parent, (file._replace(name=path.name) for file in files), force=force)


def stem_of(definition: Loaded) -> str:
    """Bundled games are built side by side, so their files carry the game's name."""
    stem = safe_name(definition.path.stem)
    if definition.path.is_relative_to(CONTENT):
        game = definition.path.relative_to(CONTENT).parts[0]
        return stem if stem.startswith(game) else f"{game}-{stem}"
    return stem


def _editions(options: PrintOptions) -> dict[str, PrintOptions]:
    """By what each adds to a file's name."""
    if not options.lang or "," not in options.lang:
        return {"": options}
    languages = [normalise(lang.strip()) for lang in options.lang.split(",")]
    return {f"-{lang}": replace(options, lang=lang) for lang in languages}


def _encoded(outputs: Iterable[Output], options: PrintOptions | None) -> Iterator[OutputFile]:
    """One document's faults do not hide the next one's."""
    if options and options.strict:
        from generator.api.strict import strictly

        outputs = strictly(outputs)
    problems = Problems()
    with problems.catching():
        for output in outputs:
            job = output.job or Job(output.name)
            with problems.catching():
                if isinstance(output, DataFile):
                    yield OutputFile(output.name, output.data, job, output.name)
                else:
                    for name, data in encode(output, options or output.options or PrintOptions()):
                        yield OutputFile(name, data, job, output.name)
    problems.raise_if_any()


def _warn_of_idle_options(definitions: Sequence[Loaded], options: PrintOptions) -> None:
    kinds = sorted({definition.kind for definition in definitions})
    heeded = {*WORDS, *PAGES, DPI, STRICT}.union(*(kind_named(kind).options for kind in kinds))
    for option in print_options():
        if not kinds or options.value(option) == option.read(None):
            continue
        if option not in heeded:
            warn("option.not-for-kind", option=option.label, kinds=", ".join(f"`{kind}`" for kind in kinds))
        elif option is SERVICE and options.export != "cards":
            warn("option.needs", option=option.label, other="--export cards")
        elif options.service and options.export == "cards":
            if option in (BLEED, FORMAT) and options.value(option) != "png":
                warn("option.set-by-service", option=option.label)
        elif option is DPI and options.format != "png" and options.export != "tts":
            if options.dpi < PRINT_DPI or not any(map(_may_show_photos, definitions)):
                warn("option.needs", option=option.label, other="--format png, or --export tts")
        elif option is ASSET_URL and options.export != "tts":
            warn("option.needs", option=option.label, other="--export tts")
        elif option is OFFSET and options.export != "sheets":
            warn("option.needs", option=option.label, other="--export sheets")


def _may_show_photos(definition: Loaded) -> bool:
    endings = {path.suffix.lower() for path in (definition.path, *definition.reads)}
    return not endings.isdisjoint((*IMAGE_SUFFIXES, ".xlsx", ".ods"))


def _distinct_stems(definitions: list[Loaded]) -> list[str]:
    """Generated files are named alike in every run, so monday/maps/board-01 may print as monday-board-01."""
    namesakes = defaultdict(list)
    for definition in definitions:
        namesakes[stem_of(definition).casefold()].append(definition)
    named: dict[str, Loaded] = {}
    stems = []
    for definition in definitions:
        stem = stem_of(definition)
        alike = namesakes[stem.casefold()]
        if len(alike) > 1 and kind_named(definition.kind).generate:
            stem = safe_name("-".join([*_own_folders(definition, alike), stem]))
        if (other := named.setdefault(stem.casefold(), definition)) is not definition:
            raise bad_input("job.namesakes", Position(str(definition.path)), other=other.path)
        stems.append(stem)
    return stems


def _own_folders(definition: Loaded, namesakes: list[Loaded]) -> list[str]:
    shared = set.intersection(*(set(other.path.resolve().parent.parts) for other in namesakes))
    return [name for name in definition.path.resolve().parent.parts if name not in shared]


def rule_sheet(
    game: StrPath, options: PrintOptions, *, encoding: str | None = None, allow: Iterable[StrPath] = ()
) -> Document:
    """`game` is a bundled game, a file of kind `rules`, or a folder that holds one."""
    place = find(game)
    usual = place / "rules.yaml"
    rules = _only_rules(load(usual if usual.is_file() else place, encoding=encoding, allow=allow), place)
    (document,) = render([rules], replace(options, lang=options.lang and normalise(options.lang)))
    assert isinstance(document, Document)
    name = (place.resolve().name if place.is_dir() else place.stem).removesuffix("-rules")
    stem = "rules" if name == "rules" else f"{name}-rules"
    name = safe_name(f"{stem}-{document.lang}")
    return replace(document, name=name, job=job_of(rules, name))


def _only_rules(definitions: list[Loaded], place: Path) -> Loaded:
    found = [definition for definition in definitions if definition.kind == "rules"]
    if not found:
        raise bad_input("job.no-rules", Position(str(place)))
    if len(found) > 1:
        paths = ", ".join(str(definition.path) for definition in found)
        raise bad_input("job.several-rules", Position(str(place)), paths=paths)
    return found[0]
