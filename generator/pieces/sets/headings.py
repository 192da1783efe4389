"""Which column fills each field: the one that the user names, or else the one of its own name."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from generator.core.errors import Position, bad_input, did_you_mean, message, quoted
from generator.pieces.sets.cells import MOST, CellJudge
from generator.pieces.templates.values import ALL_COLUMNS, COPY_FIELDS
from generator.spec.tables.header import Column, Record, Records
from generator.spec.tables.table import column_key

OWN_FIELDS = ("count", "lang", "back")  # the set's, whatever its template
SUPPLIED_FIELDS = ("deck", "number", "total", *COPY_FIELDS, ALL_COLUMNS)  # unless the rows have them
USUAL_FIELDS = (
    "title",
    "text",
    "type",
    "flavour",
    "image",
    "cost",
    "value",
    "icon",
    "scenery",
    "colour",
    "back_colour",
)
SPELLINGS = {"color": "colour", "flavor": "flavour"}
NONE, SKIP = "none", "skip"

Chosen = Mapping[str, tuple[str, Position]]  # `columns`: by field, the heading and where it is named


class Wants(NamedTuple):
    """What a template asks of a table."""

    fields: Collection[str]  # with the set's own
    shown: Collection[str]  # those that the template itself uses
    required: Collection[str]
    in_paths: Collection[str] = ()  # columns that the set's own picture paths read

    @property
    def labels(self) -> bool:
        """It prints every column."""
        return ALL_COLUMNS in self.shown


class Reading:
    """How one table's columns are read."""

    def __init__(self, table: Records, fields: Mapping[str, Column] | None = None) -> None:
        self.table, self.fields = table, dict(fields or {})
        self.guessed: set[str] = set()  # fields that no one named
        self.freed: set[str] = set()  # fields that mean nothing of their own here
        self.skipped: list[Column] = []
        self.in_paths: list[Column] = []

    @property
    def columns(self) -> list[Column]:
        return [column for column in self.table.columns if column not in self.skipped]

    @property
    def unused(self) -> list[Column]:
        used = [*self.fields.values(), *self.in_paths]
        return [column for column in self.columns if column not in used and self.table.cells(column)]

    def names(self, fields: Collection[str]) -> bool:
        """Whether it has them all, and by no guess."""
        return all(name in self.fields and name not in self.guessed for name in fields)

    def rows(self, labelled: bool) -> list[Record]:
        """With their cells by field and, if `labelled`, under each column's `label_key` too."""
        keys = [(name, column.key) for name, column in self.fields.items()]
        if labelled:
            keys += [(label_key(column), column.key) for column in self.columns]
        elif len(keys) == len(self.table.columns) and all(name == key for name, key in keys):
            return self.table.rows
        return [
            row._replace(values={name: row.values[key] for name, key in keys if key in row.values})
            for row in self.table.rows
        ]


def label_key(column: Column) -> str:
    return f"label {column.key}"  # no field has a space


def read_columns(table: Records, wants: Wants, chosen: Chosen, judge: CellJudge) -> Reading:
    reading = Reading(table)
    _take_chosen(reading, wants, chosen)
    _take_namesakes(reading, wants, judge)
    return reading


def check_chosen(tables: Collection[Records], wants: Wants, chosen: Chosen) -> None:
    """Each heading in `columns` must be on some sheet, and each field the template's."""
    headings = list(dict.fromkeys(column.heading for table in tables for column in table.columns))
    for name, (heading, where) in chosen.items():
        word = heading.strip().casefold()
        is_there = any(_headed(table, heading) for table in tables)
        if word == SKIP and not is_there:
            heading, is_there = name, any(_headed(table, name) for table in tables)
        elif _field(name, wants) not in (*wants.fields, *(USUAL_FIELDS if wants.labels else ())):
            fields = [each for each in wants.fields if each not in SUPPLIED_FIELDS]
            is_reversed = _field(heading, wants) in fields
            advice = message("sets.field-first", field=heading, heading=name) if is_reversed else None
            raise bad_input(
                "sets.no-field", where, name=quoted(name), advice=advice or did_you_mean(name, fields)
            )
        if not is_there and word != NONE:
            raise bad_input(
                "sets.no-heading", where, name=quoted(heading), advice=did_you_mean(heading, headings)
            )


def _field(name: str, wants: Wants) -> str:
    key = column_key(name)
    return key if key in wants.fields else SPELLINGS.get(key, key)


def _headed(table: Records, heading: str) -> Column | None:
    """The column of that heading or, failing that, of that letter."""
    key = column_key(heading)
    headed = (column for column in table.columns if column_key(column.heading) == key)
    return next(headed, None) or next(
        (each for each in table.columns if each.letter == heading.strip()), None
    )


def _take_chosen(reading: Reading, wants: Wants, chosen: Chosen) -> None:
    table = reading.table
    for name, (heading, _) in chosen.items():
        word = heading.strip().casefold()
        if column := _headed(table, heading):
            reading.fields[_field(name, wants)] = column
        elif word == NONE:
            reading.freed.add(_field(name, wants))
        elif word == SKIP and (column := _headed(table, name)):
            reading.skipped.append(column)


def _take_namesakes(reading: Reading, wants: Wants, judge: CellJudge) -> None:
    table, taken = reading.table, list(reading.fields.values())
    for column in sorted(reading.columns, key=lambda column: column.key in SPELLINGS):
        name = _field(column.key, wants)
        if name not in wants.fields or name in reading.fields or name == ALL_COLUMNS:
            continue
        if column in taken and (name in USUAL_FIELDS or name in OWN_FIELDS):
            continue  # `title: Text` leaves no text
        if name == "back" or (wants.labels and name in OWN_FIELDS):
            share = judge.share(name, table.cells(column), table.where)
            if share < MOST or (wants.labels and name != "count" and share < 1):
                reading.freed.add(name)
        if name not in reading.freed or (name in OWN_FIELDS and name in wants.shown):
            reading.fields[name] = column
