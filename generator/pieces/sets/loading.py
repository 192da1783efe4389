"""A set's rows, checked against its templates, with their pictures and backs found."""

from functools import cached_property
from pathlib import Path
from typing import Any

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.errors import InputError, Position, Problems, bad_input, message, nearest, quoted
from generator.core.markup import Markup
from generator.core.units import parse_number
from generator.pieces.printed import printed
from generator.pieces.sets.model import Back, PieceRow, PieceSet, SetFile
from generator.pieces.sets.rows import (
    advice_for_missing,
    check_keys,
    read_rows,
    tidy_row,
    until_many_faults,
    warn_of_unused_columns,
)
from generator.pieces.templates.loading import STOCK_TEMPLATES, Template, named_template, stock_template
from generator.pieces.templates.values import CellError, in_column
from generator.spec.images.files import IMAGE_SUFFIXES, ImageFile, find_image
from generator.spec.source import Source
from generator.spec.tables.header import Record, Records
from generator.spec.tables.table import column_key
from generator.spec.yaml_reader import YAML_SUFFIXES

_OWN_FIELDS = ("count", "lang", "back")


def load_set(file: SetFile, source: Source, key: str) -> PieceSet:
    """`key` holds the rows: `cards`, `tiles` or `tokens`."""
    _, _, usual = file.form()
    template = named_template(source, file.template or usual, "template")
    if not template.file.front:
        raise bad_input("sets.no-front", source.at("template"))
    if file.sheet and not isinstance(source.data[key], str):
        raise bad_input("sets.not-a-workbook", source.at("sheet"))
    return set_from(file, source, key, template)


def set_from(file: SetFile, source: Source, key: str, template: Template) -> PieceSet:
    cut, size, _ = file.form()
    reader = _Reader(file, source, template)
    table = read_rows(source, key, file.sheet, reader.fields)
    items = reader.items(table, key)
    open_backs = file.back is None and not any("back" in row.values for row in table.rows)
    return PieceSet(printed(file, source), key.removesuffix("s"), cut, size, template, items, open_backs)


class _Reader:
    def __init__(self, file: SetFile, source: Source, template: Template) -> None:
        self.file, self.source, self.template = file, source, template
        self.required = list(map(column_key, template.file.required))
        self.fields = dict.fromkeys(self.required)
        self.pictured: dict[str, None] = {}
        self.images: dict[tuple[str, str], ImageFile] = {}
        self.backs: dict[tuple[str, str], Back | None] = {}
        self.problems = Problems()
        self.use(template, "front")
        self.use(template, "back")
        self.fields |= dict.fromkeys(_OWN_FIELDS)
        bundled = Path(template.source.at("back").file).is_relative_to(CONTENT)
        has_own_back = template.file.back and not bundled
        self.usual_back = self.back(file.back or ("yes" if has_own_back else "no"), source.at("back"))

    @cached_property
    def picture_template(self) -> Template:
        return stock_template("picture")

    def use(self, template: Template, side: str) -> None:
        self.fields |= dict.fromkeys(template.columns[side].all)
        self.pictured |= template.columns[side].pictured

    def items(self, table: Records, key: str) -> list[PieceRow]:
        # A back's template may read more columns.
        for row in until_many_faults(self.problems, table.rows):
            if "back" in row.values:
                with self.problems.catching(row.where), in_column("back"):
                    self.back(row.values["back"], row.where)
        self.problems.raise_if_any()
        check_keys(self.file.defaults, self.source, ("defaults",), self.fields, self.problems)
        defaults = tidy_row(self.file.defaults, self.fields)
        self.check_fields(table, key, defaults)
        items = []
        for row in until_many_faults(self.problems, table.rows):
            try:
                if (item := self.item(row, defaults)).copies:
                    items.append(item)
            except InputError as error:
                self.problems.absorb(error, row.where)
        self.problems.raise_if_any()
        if not items:
            raise bad_input("sets.all-skipped" if table.rows else "sets.no-rows", table.where, rows_key=key)
        limits.PIECES.check(sum(item.copies for item in items), table.where)
        return items

    def check_fields(self, table: Records, key: str, defaults: dict[str, str]) -> None:
        if not table.columns:
            for index, row in enumerate(self.source.data[key]):
                check_keys(row, self.source, (key, index), self.fields, self.problems)
            return
        warn_of_unused_columns(table, self.fields)
        unused = [name for name in table.columns if name not in self.fields]
        for field in self.required:
            if field not in table.columns and field not in defaults:
                advice = advice_for_missing(field, unused)
                raise bad_input("sets.no-column", table.where, field=field, advice=advice)

    def item(self, row: Record, defaults: dict[str, str]) -> PieceRow:
        where, given = row
        values = defaults | given
        copies = _count(values["count"]) if "count" in values else 1
        cells: dict[str, Any] = {name: Markup(text) for name, text in values.items() if name in self.fields}
        if copies:
            for field in self.required:
                if field not in cells:
                    raise bad_input("sets.empty-field", field=field)
            for field in self.pictured:
                if field in values:
                    named_at = where if field in given else self.source.at("defaults")
                    try:
                        cells[field] = self.image(values[field], named_at)
                    except InputError as error:
                        self.problems.absorb(CellError(field, error), where)
        back = self.back(values["back"], where) if "back" in values else self.usual_back
        return PieceRow(where, cells, copies, values.get("lang"), back)

    def image(self, name: str, where: Position) -> ImageFile:
        if (name, where.file) not in self.images:
            self.images[name, where.file] = find_image(name, self.source.access, where)
        return self.images[name, where.file]

    def back(self, name: str, where: Position) -> Back | None:
        key = name, where.file  # a file's name means another file in another folder
        if key not in self.backs:
            self.backs[key] = self.new_back(name.strip(), where)
        return self.backs[key]

    def new_back(self, name: str, where: Position) -> Back | None:
        word = name.lower()
        if word in ("no", "false", "none"):
            return None
        if word == "same":
            return Back(self.template, "front")
        if word.endswith(IMAGE_SUFFIXES):
            return Back(self.picture_template, "back", self.image(name, where))
        if word in ("yes", "true"):
            if not self.template.file.back:
                raise bad_input("sets.no-back", where)
            return Back(self.template)
        template = self.back_template(name, where)
        side = "back" if template.file.back else "front"
        self.use(template, side)
        return Back(template, side)

    def back_template(self, name: str, where: Position) -> Template:
        if not name.lower().endswith(YAML_SUFFIXES):
            bundled = sorted(path.stem for path in STOCK_TEMPLATES.glob("*.yaml"))
            if name not in bundled:
                meant = nearest(name, bundled)
                advice = message("sets.near-back", name=meant) if meant else None
                raise bad_input("sets.not-a-back", where, name=quoted(name), advice=advice)
        named_in = Source(Path(where.file), {}, self.source.access, self.source.encoding, {(): where})
        return named_template(named_in, name)


def _count(text: str) -> int:
    try:
        count = parse_number(text.lower().strip("x× "))
    except InputError:
        count = -1
    # To some 1,000 is a thousand, and to others one.
    if count < 0 or count % 1 or text[-4:-3] in (",", "."):
        raise bad_input("sets.not-a-count", text=quoted(text))
    limits.COUNT.check(count)
    return int(count)
