"""A template with its parts checked, its pictures found and its columns known."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.errors import Position, Problems, bad_input, did_you_mean, located, quoted
from generator.core.markup import Markup
from generator.pieces.templates.model import Choice, Part, TemplateFile
from generator.pieces.templates.repeats import written_out
from generator.pieces.templates.values import (
    alternatives,
    columns_in,
    for_translators,
    is_one_column,
    split_columns,
)
from generator.spec.extends import extended, read_stock_or_file
from generator.spec.images.files import ImageFile, find_image
from generator.spec.model import parse_model
from generator.spec.source import Key, Source
from generator.spec.tables.table import column_key
from generator.spec.yaml_reader import read_yaml

STOCK_TEMPLATES = CONTENT / "templates"
SIDES = ("front", "back")


@dataclass
class Columns:
    """The columns that one side reads, by what it does with them. Dicts serve as ordered sets."""

    printed: dict[str, None] = field(default_factory=dict)
    pictured: dict[str, None] = field(default_factory=dict)
    tested: dict[str, None] = field(default_factory=dict)  # for being filled
    deciding: dict[str, None] = field(default_factory=dict)  # by their value
    icons: dict[str, None] = field(default_factory=dict)  # those of `deciding` that name an icon
    paths: dict[str, Position] = field(default_factory=dict)  # such as `img/$id.png`, and where

    @property
    def all(self) -> list[str]:
        return list(self.printed | self.pictured | self.deciding | self.tested)


@dataclass(frozen=True, eq=False)
class Template:
    file: TemplateFile
    source: Source
    images: Mapping[str, ImageFile]  # those that the template itself names

    def parts_on(self, side: str) -> dict[str, Part]:
        found: dict[str, Part] = {}
        waiting = list(reversed(getattr(self.file, side)))
        while waiting:
            name = waiting.pop()
            if name not in found and not (part := self.file.parts[name]).hide:
                found[name] = part
                waiting += reversed(part.children)
        return found

    @cached_property
    def columns(self) -> dict[str, Columns]:
        return {side: self._columns_on(side) for side in SIDES}

    def _columns_on(self, side: str) -> Columns:
        columns = Columns()
        values: list[str | Choice | None] = [*self.file.colours.values(), *self.file.saver_colours.values()]
        for name, part in self.parts_on(side).items():
            columns.printed |= dict.fromkeys(columns_in(part.text or ""))
            for text in results(part.image):
                pieces = split_columns(text)
                if is_one_column(pieces):
                    columns.pictured[pieces[1]] = None
                elif len(pieces) > 1:
                    columns.paths[text] = self.source.at("parts", name, "image")
                    columns.tested |= dict.fromkeys(columns_in(text))
            columns.icons |= dict.fromkeys(
                column for text in results(part.icon) for column in columns_in(text)
            )
            for condition in (*(part.shown_if or ()), *(part.unless or ())):
                use = columns.tested if condition.among is None else columns.deciding
                use[condition.column] = None
            values += [
                part.icon,
                part.scenery,
                part.fill,
                part.stroke,
                part.colour,
                part.outline,
                part.repeat,
            ]
            if isinstance(part.image, Choice):
                columns.deciding[column_key(part.image.by)] = None
        for value in values:
            if isinstance(value, Choice):
                columns.deciding[column_key(value.by)] = None
            columns.deciding |= dict.fromkeys(name for text in results(value) for name in columns_in(text))
        return columns

    def strings(self, side: str) -> Iterator[tuple[Markup, Position]]:
        """The words that the template itself prints."""
        for name, part in self.parts_on(side).items():
            if part.text and has_own_words(part.text):
                yield Markup(for_translators(part.text)), self.source.text_at("parts", name, "text")


def has_own_words(text: str) -> bool:
    return any(char.isalpha() for fixed in split_columns(text)[::2] for char in fixed)


def results(value: str | Choice | None) -> list[str]:
    """All that a value can come to, before columns are filled in."""
    texts = [*value.cases.values(), *value.cycle, value.otherwise] if isinstance(value, Choice) else [value]
    return [choice for text in texts if text for choice in alternatives(text)]


def load_template(source: Source) -> Template:
    source = extended(source, STOCK_TEMPLATES)
    file = parse_model(TemplateFile, source)
    _check_names(file, source)
    _check_nesting(file, source)
    _check_repeats(file, source)
    return Template(file, source, _find_images(file, source))


def named_template(source: Source, name: str, *keys: Key) -> Template:
    """The template that `source` names at `keys`: a bundled name or a file."""
    return load_template(read_stock_or_file(source, name, STOCK_TEMPLATES, *keys))


def stock_template(name: str) -> Template:
    return load_template(read_yaml(STOCK_TEMPLATES / f"{name}.yaml"))


def _check_names(file: TemplateFile, source: Source) -> None:
    problems = Problems()
    lists: dict[tuple[Key, ...], list[str]] = {(side,): getattr(file, side) for side in SIDES}
    lists |= {("parts", name, part.content): part.children for name, part in file.parts.items()}
    used = {name for names in lists.values() for name in names}
    for keys, names in lists.items():
        for index, name in enumerate(names):
            if name not in file.parts:
                where, advice = source.at(*keys, index), did_you_mean(name, file.parts)
                problems.add("templates.no-part", where, name=quoted(name), advice=advice)
    for name in file.parts:
        where = source.at("parts", name)
        # A part of a base may be dropped on purpose; one of this file's own is a slip.
        if name not in used and where.file == str(source.path) and not problems:
            suggestion = did_you_mean(name, sorted(used))
            problems.add("templates.unused-part", where, name=quoted(name), suggestion=suggestion)
    if not file.front and not file.back:
        problems.add("templates.no-sides", source.at())
    problems.raise_if_any()


def _check_nesting(file: TemplateFile, source: Source) -> None:
    for side in SIDES:
        waiting: list[tuple[str, ...]] = [(name,) for name in getattr(file, side)]
        count = 0
        while waiting:
            chain = waiting.pop()
            where = source.at("parts", chain[-1])
            if chain[-1] in chain[:-1]:
                raise bad_input("templates.holds-itself", where, chain=" → ".join(chain))
            count += 1
            limits.PARTS.check(count, where)
            limits.NESTING.check(len(chain), where)
            waiting += [(*chain, child) for child in file.parts[chain[-1]].children]


def _check_repeats(file: TemplateFile, source: Source) -> None:
    for name, part in file.parts.items():
        if part.text and "*" in part.text:
            with located(source.text_at("parts", name, "text")):
                written_out(part.text)


def _find_images(file: TemplateFile, source: Source) -> dict[str, ImageFile]:
    problems = Problems()
    images = {}
    for name, part in file.parts.items():
        where = source.at("parts", name, "image")
        for text in results(part.image):
            with problems.catching(where):
                pieces = split_columns(text)
                if len(pieces) == 1 and text != "none":
                    images[text] = find_image(pieces[0], source.access, where)
    problems.raise_if_any()
    return images
