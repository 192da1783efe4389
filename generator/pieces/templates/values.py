"""The small languages of a template: extents, conditions and `$column`."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from generator.core.errors import InputError, Problems, bad_input, message, quoted
from generator.core.units import parse_length, parse_number
from generator.pieces.templates.repeats import REPEATED, written_out
from generator.spec.model import keeping_advice
from generator.spec.tables.table import column_key

_NAME = r"\{[^{}]{1,80}\}|(?:[0-9]+_)?[^\W\d]\w*"
_COLUMN = rf"\$(?:(?P<dollar>\$)|(?P<column>{_NAME}))"
_REPEAT = rf"(?<!\\)\{{(?P<icon>{REPEATED}|\$(?:{_NAME}))\*\$(?P<times>{_NAME})\}}"
COPY_FIELDS = ("copy", "copy_total", "serial", "serial_total")  # supplied: within its row, and over all
ALL_COLUMNS = "all_columns"  # supplied: a picture of every cell, each under its heading
_SMALLEST_TYPE = 0.35  # mm: a point


class Extent(NamedTuple):
    unit: Literal["mm", "%", "auto", "name"]
    amount: float = 0
    name: str = ""  # in the theme


class Condition(NamedTuple):
    column: str
    among: frozenset[str] | None  # with None, any value will do


class CellError(InputError):
    """The fault is in a row's cell, so the row is the place to name, and not the template."""

    def __init__(self, column: str, error: InputError) -> None:
        problems = Problems()
        problems.absorb(error, None, message("templates.field", name=column))
        self.problems = tuple(problems.found)


@contextmanager
def in_column(column: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise CellError(column, error) from None


def split_columns(text: str) -> list[str]:
    """Fixed text at the even places, and the names of columns between. `$$` is a dollar sign.

    `{coin*$cost}` becomes `cost coin`, and `{$good*$cost}` becomes `cost $good`: no column has a space.
    """
    pieces, start = [""], 0
    for match in re.finditer(f"{_COLUMN}|{_REPEAT}" if "*$" in text else _COLUMN, text):
        pieces[-1] += text[start : match.start()] + (match["dollar"] or "")
        if match.lastgroup == "times":
            icon = match["icon"]
            pieces += [f"{_key(match['times'])} {'$' + _key(icon[1:]) if icon[0] == '$' else icon}", ""]
        elif match["column"]:
            pieces += [_key(match["column"]), ""]
        start = match.end()
    pieces[-1] += text[start:]
    return pieces


def _key(name: str) -> str:
    return column_key(name.strip("{}"))


def split_text(text: str) -> list[str]:
    """As `split_columns`, for words to print."""
    return split_columns(written_out(text))


def columns_in(text: str) -> list[str]:
    return columns_of(split_columns(text))


def columns_of(pieces: list[str]) -> list[str]:
    names = []
    for piece in pieces[1::2]:
        column, _, icon = piece.partition(" ")
        names += [column, icon[1:]] if icon.startswith("$") else [column]
    return names


def filled_in(pieces: list[str], row: Mapping[str, Any]) -> str:
    return "".join(str(row.get(piece, "")) if n % 2 else piece for n, piece in enumerate(pieces))


def path_key(written: str) -> str:
    """The cell that holds the picture for a path such as `img/$id.png`."""
    return f"path {written}"


def is_one_column(pieces: list[str]) -> bool:
    """Of what `split_columns` gives: a column with no text round it."""
    return len(pieces) == 3 and not pieces[0] and not pieces[2] and " " not in pieces[1]


def placeholders(text: str) -> dict[str, str]:
    """How each column is shown to a translator: in braces, like all else that a translation must keep."""
    fixed = "".join(split_text(text)[::2])
    names = {
        piece: re.sub(r"\W+", "-", piece) if " " in piece else piece for piece in split_columns(text)[1::2]
    }
    return {
        piece: f"{{{name}_}}" if f"{{{name}}}" in fixed else f"{{{name}}}" for piece, name in names.items()
    }


def for_translators(text: str) -> str:
    shown = placeholders(text)
    return "".join(shown[piece] if n % 2 else piece for n, piece in enumerate(split_text(text)))


def split_translation(translation: str, original: str) -> list[str]:
    """As `split_columns`, for what a translator made of `for_translators(original)`."""
    names = {shown: name for name, shown in placeholders(original).items()}
    pieces = re.split(f"({'|'.join(map(re.escape, names))})", translation) if names else [translation]
    if lost := [shown for shown in names if shown not in pieces[1::2]]:
        raise bad_input("templates.lost-column", translation=quoted(translation), placeholder=lost[0])
    return [names[piece] if n % 2 else piece for n, piece in enumerate(pieces)]


def alternatives(text: str) -> list[str]:
    """`$icon or star`: the first that is not blank is used."""
    return [part.strip() for part in text.split(" or ")] if "$" in text else [text.strip()]


def _extent(value: Any, bare_unit: str = "mm") -> Extent:
    if not isinstance(value, str) or not value.strip():
        raise bad_input("templates.not-one-length")
    text = value.strip()
    if text[0].isalpha():
        return Extent("auto") if text.lower() == "auto" else Extent("name", name=text)
    if text.endswith("%"):
        extent = Extent("%", parse_number(text[:-1]))
    else:
        extent = Extent("mm", parse_length(text, bare_unit))
    if extent.amount < 0 or (extent.unit == "%" and extent.amount > 100):
        raise bad_input("templates.out-of-range", text=quoted(text))
    return extent


def _fixed(value: Any, bare_unit: str = "mm") -> Extent:
    extent = _extent(value, bare_unit)
    if extent.unit in ("%", "auto"):
        raise bad_input("templates.not-fixed", text=quoted(value), unit=bare_unit)
    return extent


def _type_size(value: Any) -> Extent:
    extent = _fixed(value, "pt")
    if extent.unit == "mm" and extent.amount < _SMALLEST_TYPE:
        raise bad_input("templates.type-too-small", text=quoted(value))
    return extent


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _sides(value: Any) -> tuple[Extent, ...]:
    given = _as_list(value)
    if len(given) not in (1, 2, 4):
        raise bad_input("templates.not-sides")
    return tuple(map(_fixed, given)) * (4 // len(given))


def _conditions(value: Any) -> tuple[Condition, ...]:
    conditions = []
    for column in value if isinstance(value, dict) else _as_list(value):
        wanted = value[column] if isinstance(value, dict) else None
        among = [] if wanted is None else _as_list(wanted)
        if not column or not all(isinstance(item, str) for item in (column, *among)):
            raise bad_input("templates.not-a-condition")
        values = None if wanted is None else frozenset(item.strip().casefold() for item in among)
        conditions.append(Condition(column_key(column.removeprefix("$")), values))
    return tuple(conditions)


def _parsed_by(parse: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(keeping_advice(parse))


_SCALAR = WithJsonSchema({"type": ["number", "string"]})
AnyExtent = Annotated[Any, _parsed_by(_extent), _SCALAR]
FixedExtent = Annotated[Any, _parsed_by(_fixed), _SCALAR]
TypeSize = Annotated[Any, _parsed_by(_type_size), _SCALAR]
Sides = Annotated[Any, _parsed_by(_sides), WithJsonSchema({"type": ["number", "string", "array"]})]
Conditions = Annotated[Any, _parsed_by(_conditions), WithJsonSchema({"type": ["string", "array", "object"]})]
