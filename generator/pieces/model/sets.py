"""A deck, or a set of tiles or tokens: rows, and the templates that draw them."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from generator.core import limits
from generator.core.errors import InputError, Position, Problems
from generator.core.markup import Markup, plain
from generator.core.suggest import quoted
from generator.core.units import parse_number
from generator.pieces.model.model import SetFile
from generator.pieces.model.patience import while_few
from generator.pieces.model.printed import Printed, printed
from generator.pieces.model.rows import (
    advice_for_missing,
    check_keys,
    read_rows,
    tidy_row,
    warn_of_unused_columns,
)
from generator.pieces.templates.loading import Template, named_template, stock_template
from generator.spec.images.files import IMAGE_SUFFIXES, ImageFile, find_image
from generator.spec.source import Source
from generator.spec.tables.header import Record, Records
from generator.spec.tables.table import column_key

_OWN_FIELDS = ("count", "lang", "back")


class Back(NamedTuple):
    template: Template
    side: str = "back"
    image: ImageFile | None = None


class Item(NamedTuple):
    where: Position
    cells: dict[str, Any]  # Markup or, in a column of pictures, an ImageFile
    copies: int = 1
    lang: str | None = None
    back: Back | None = None


class PieceSet(NamedTuple):
    about: Printed
    noun: str  # for messages: card, tile or token
    cut: Literal["rectangle", "hexagon", "circle"]
    size: tuple[float, float]
    template: Template
    items: list[Item]
    backs_are_open: bool = False  # nothing was said of backs, so `--duplex` may ask for them

    def name_of(self, item: Item) -> str:
        cells, columns = item.cells, self.template.columns["front"]
        name = cells.get("title") or next((cells[column] for column in columns.all if column in cells), "")
        return name.path.stem if isinstance(name, ImageFile) else plain(name) or self.noun


def load_set(file: SetFile, source: Source, key: str) -> PieceSet:
    """`key` holds the rows: `cards`, `tiles` or `tokens`."""
    template = named_template(source, file.template or file.outline()[2], "template")
    if not template.file.front:
        raise InputError("this template has no `front`", "Use it as the `back`.", source.at("template"))
    if file.sheet and not isinstance(source.data[key], str):
        raise InputError("only a workbook has sheets", "Remove `sheet`.", source.at("sheet"))
    return set_from(file, source, key, template)


def set_from(file: SetFile, source: Source, key: str, template: Template) -> PieceSet:
    cut, size, _ = file.outline()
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
        self.backs: dict[str, Back | None] = {}
        self.problems = Problems()
        self.use(template, "front")
        self.use(template, "back")
        self.fields |= dict.fromkeys(_OWN_FIELDS)
        has_own_back = template.file.back and not template.is_bundled("back")
        self.usual_back = self.back(file.back or ("yes" if has_own_back else "no"), source.at("back"))

    @cached_property
    def picture_template(self) -> Template:
        return stock_template("picture")

    def use(self, template: Template, side: str) -> None:
        self.fields |= dict.fromkeys(template.columns[side].all)
        self.pictured |= template.columns[side].pictured

    def items(self, table: Records, key: str) -> list[Item]:
        # A back's template may read more columns.
        for row in while_few(self.problems, table.rows):
            if "back" in row.values:
                with self.problems.catching(row.where, "field `back`"):
                    self.back(row.values["back"], row.where)
        self.problems.raise_if_any()
        defaults = self.defaults()
        self.check_fields(table, key, defaults)
        items = list(self.each_item(table.rows, defaults))
        self.problems.raise_if_any()
        if not items:
            why = "every `count` is 0" if table.rows else "the list has no rows"
            advice = "Give a row a count of 1 or more." if table.rows else "Add a row for each."
            raise InputError(f"there are no {key} to print: {why}", advice, table.where)
        limits.PIECES.check(sum(item.copies for item in items), table.where)
        return items

    def defaults(self) -> dict[str, Record]:
        check_keys(self.file.defaults, self.source, ("defaults",), self.fields, self.problems)
        values = tidy_row(self.file.defaults, self.fields)
        return {field: Record(self.source.at("defaults"), {field: values[field]}) for field in values}

    def check_fields(self, table: Records, key: str, defaults: dict[str, Record]) -> None:
        if not table.columns:
            for index, row in enumerate(self.source.data[key]):
                check_keys(row, self.source, (key, index), self.fields, self.problems)
            return
        warn_of_unused_columns(table, self.fields)
        unused = [name for name in table.columns if name not in self.fields]
        for field in self.required:
            if field not in table.columns and field not in defaults:
                raise InputError(
                    f"there is no column `{field}`", advice_for_missing(field, unused), table.where
                )

    def each_item(self, rows: list[Record], defaults: dict[str, Record]) -> Iterator[Item]:
        for row in while_few(self.problems, rows):
            try:
                item = self.item(row, defaults)
                if item.copies:
                    yield item
            except InputError as error:
                self.problems.absorb(error, row.where)

    def item(self, row: Record, defaults: dict[str, Record]) -> Item:
        where, given = row
        values = {field: usual.values[field] for field, usual in defaults.items()} | given
        copies = _count(values["count"]) if "count" in values else 1
        cells: dict[str, Any] = {
            field: Markup(text) for field, text in values.items() if field in self.fields
        }
        for field in self.required if copies else ():
            if field not in cells:
                raise InputError(f"the field `{field}` is empty", "Fill it in, or delete the row.")
        for field in self.pictured if copies else ():
            if field in values:
                try:
                    cells[field] = self.image(
                        values[field], where if field in given else defaults[field].where
                    )
                except InputError as error:
                    self.problems.absorb(error, where, f"field `{field}`")
        back = self.back(values["back"], where) if "back" in values else self.usual_back
        return Item(where, cells, copies, values.get("lang"), back)

    def image(self, name: str, where: Position) -> ImageFile:
        if (name, where.file) not in self.images:
            self.images[name, where.file] = find_image(name, self.source.access, where)
        return self.images[name, where.file]

    def back(self, name: str, where: Position) -> Back | None:
        key = (
            name if name.lower() in ("yes", "true", "no", "false", "none", "same") else f"{where.file}/{name}"
        )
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
                raise InputError("the template has no `back`", "Give it one, or name a picture.", where)
            return Back(self.template)
        named_in = Source(Path(where.file), {}, self.source.access, self.source.encoding, {(): where})
        try:
            template = named_template(named_in, name)
        except InputError as error:
            if word.endswith((".yaml", ".yml")):
                raise
            advice = "Write yes, no, same, a picture or a template; for a colour, fill in `back_colour`."
            if (hint := error.problems[0].advice).startswith("Did you mean"):
                advice = hint
            raise InputError(f"{quoted(name)} is not a back", advice, where) from None
        side = "back" if template.file.back else "front"
        self.use(template, side)
        return Back(template, side)


def _count(text: str) -> int:
    try:
        count = parse_number(text.lower().strip("x× "))
    except InputError:
        count = -1
    # To some 1,000 is a thousand, and to others one.
    if count < 0 or count % 1 or text[-4:-3] in (",", "."):
        raise InputError(
            f"the count {quoted(text)} is not a plain whole number", "Write it like 3, or 0 to skip."
        )
    limits.COUNT.check(count)
    return int(count)
