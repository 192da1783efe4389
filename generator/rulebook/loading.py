"""A rule sheet's file, with its theme and all that its figures are drawn from."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from generator.core.errors import Position, Problems, bad_input, did_you_mean, located, message, quoted
from generator.core.markup import Markup
from generator.core.options import PrintOptions
from generator.i18n.languages import normalise
from generator.kinds.kind import Diagram, kind_of, read_source
from generator.kinds.registry import GAMES
from generator.rulebook.model import Block, Figure, RulesFile, Wording
from generator.spec.model import parse_model
from generator.spec.source import KeyPath, Source
from generator.spec.theme import Theme, named_theme, with_icons


class Origin(NamedTuple):
    """A file that figures are drawn from."""

    draw: Callable[[str | None, PrintOptions], Diagram]
    strings: Callable[[], list[tuple[str, Position]]]


@dataclass(frozen=True)
class Rules:
    file: RulesFile
    source: Source
    theme: Theme
    origins: dict[str, Origin]


def load_rules(source: Source, known: Mapping[Path, Origin] | None = None) -> Rules:
    """`known` stands in for files, by resolved path, that the caller has loaded already."""
    file, problems = parse_model(RulesFile, source), Problems()
    for key, lang in (("lang", file.lang), ("second_lang", file.second_lang)):
        with problems.catching(source.at(key)):
            if lang:
                normalise(lang)
    if file.catalogue and file.catalogue not in GAMES:
        advice = did_you_mean(file.catalogue, GAMES)
        problems.add("rules.no-game", source.at("catalogue"), name=quoted(file.catalogue), advice=advice)
    for wording, keys in _wordings(file):
        if isinstance(wording, dict) and not (file.catalogue and "key" in wording):
            problems.add("rules.key-for-text", source.at(*keys), words=quoted(next(iter(wording), "{}")))
    for index, block in enumerate(file.blocks):
        _check_table(block, source, ("blocks", index), problems)
    origins: dict[str, Origin] = {}
    for figure, keys in _figures(file):
        with problems.catching(source.at(*keys)):
            if figure.origin in origins:
                continue
            if figure.picture:
                origins[figure.origin] = _picture(source, figure.origin, keys)
            else:
                origins[figure.origin] = _definition(source, figure.origin, keys, known or {})
    with problems.catching():
        theme = with_icons(named_theme(source, file.theme or "plain", "theme"), source, file.icons)
    problems.raise_if_any()
    return Rules(file, source, theme, origins)


def own_strings(rules: Rules) -> Iterator[tuple[str, Position]]:
    """The author's words, and those on the components that the figures show."""
    if not rules.file.catalogue:
        yield from written_strings(rules)
        for origin in rules.origins.values():
            yield from origin.strings()


def written_strings(rules: Rules) -> Iterator[tuple[str, Position]]:
    return ((Markup(str(wording).strip()), rules.source.at(*keys)) for wording, keys in _wordings(rules.file))


def _figures(file: RulesFile) -> Iterator[tuple[Figure, KeyPath]]:
    if file.cover:
        yield file.cover, ("cover",)
    for index, block in enumerate(file.blocks):
        yield from _block_figures(block, ("blocks", index))


def _block_figures(block: Block, keys: KeyPath) -> Iterator[tuple[Figure, KeyPath]]:
    for name, figure in (("figure", block.figure), ("beside", block.beside)):
        if figure:
            yield figure, (*keys, name)
    yield from ((figure, (*keys, "figures", place)) for place, figure in enumerate(block.figures or ()))


def _wordings(file: RulesFile) -> Iterator[tuple[Wording, KeyPath]]:
    """Every text of the file, in reading order."""
    for name in ("title", "subtitle", "facts", "footer"):
        yield from _flattened(getattr(file, name), (name,))
    for index, block in enumerate(file.blocks):
        for name in ("heading", "subheading", "lead", "text", "title", "note", "steps", "table"):
            yield from _flattened(getattr(block, name), ("blocks", index, name))
        yield from _flattened([item.text for item in block.items or ()], ("blocks", index, "list"))
        for figure, keys in _block_figures(block, ("blocks", index)):
            yield from _flattened(figure.caption, (*keys, "caption"))


def _flattened(value: Any, keys: KeyPath) -> Iterator[tuple[Wording, KeyPath]]:
    if isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _flattened(inner, (*keys, index))
    elif value:
        yield value, keys


def _check_table(block: Block, source: Source, keys: KeyPath, problems: Problems) -> None:
    if not block.table:
        return
    count = len(block.table[0])
    for index, row in enumerate(block.table):
        where = source.at(*keys, "table", index)
        if not row:
            problems.add("rules.empty-row", where, advice=message("rules.uneven-row.advice"))
        elif len(row) != count:
            problems.add("rules.uneven-row", where, cells=len(row), first=count)
    if block.widths is not None and len(block.widths) != count:
        where = source.at(*keys, "widths")
        problems.add("rules.uneven-widths", where, shares=len(block.widths), columns=count)


def _picture(source: Source, name: str, keys: KeyPath) -> Origin:
    from generator.pieces.art.pictures import picture_scene

    diagram = Diagram(picture_scene(source.locate(name, *keys, "picture"), source.access))
    return Origin(lambda show, options: diagram, list)


def _definition(source: Source, name: str, keys: KeyPath, known: Mapping[Path, Origin]) -> Origin:
    access = source.access.aside()
    path = access.locate(name, source.path.parent, source.at(*keys, "from"))
    if origin := known.get(path.resolve()):
        return origin
    named = read_source(path, access, source.encoding)
    kind = kind_of(named)
    if (draw := kind.diagram) is None:
        raise bad_input("rules.no-diagram", source.at(*keys, "from"), kind=named.data["kind"])
    with located(Position(str(path))):
        definition = kind.load(named)
    return Origin(
        lambda show, options: draw(definition, show, options),
        lambda: list(kind.strings(definition)) if kind.strings else [],
    )
