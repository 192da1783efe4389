"""A grid as people type it, to the clean rows of a Board."""

from collections import Counter
from typing import NamedTuple

from generator.core.errors import InputError, Position, Problem, Problems, bad_input, message, quoted, warn
from generator.games.empire.model.board import LARGEST, LETTERS, SEATS, SMALLEST, Square, neighbours

# Word processors turn three dots into one character, and web pages add invisible ones.
_AS_MEANT = str.maketrans(
    {"…": "...", "\u200b": "", "\u2060": "", "\ufeff": ""} | {letter.lower(): letter for letter in LETTERS}
)


class _Row(NamedTuple):
    squares: str
    where: Position


def parse_grid(text: str, where: Position, players: int | None = None) -> tuple[str, ...]:
    """`where` is the first line of the text. `players` is the map's key of that name, if it has one."""
    rows = _rows(text, where)
    problems = Problems()
    _check_shape(rows, where, problems)
    _check_letters(rows, problems)
    with problems.catching():
        rows = _with_deserts_settled(rows, players)
        _check_starts(rows, players, problems)
    if problems:
        raise InputError.of(sorted(problems.found, key=_line_of))
    return tuple(row.squares for row in rows)


def _line_of(found: Problem) -> int:
    return (found.where.line or 0) if found.where else 0


def _sizes() -> str:
    return message("empire.grid-sizes", least=SMALLEST, most=LARGEST)


def _rows(text: str, where: Position) -> list[_Row]:
    rows = []
    for number, line in enumerate(text.split("\n")):
        if squares := "".join(line.translate(_AS_MEANT).split()):
            rows.append(_Row(squares, where.below(number)))
            if len(squares) > LARGEST:
                raise bad_input("empire.row-too-long", rows[-1].where, squares=len(squares), advice=_sizes())
            if len(rows) > LARGEST:
                raise bad_input("empire.too-many-rows", rows[-1].where, most=LARGEST, advice=_sizes())
    if not rows:
        raise bad_input("empire.grid-empty", where)
    return rows


def _check_shape(rows: list[_Row], where: Position, problems: Problems) -> None:
    width = Counter(len(row.squares) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.squares) != width:
            problems.add("empire.row-ragged", row.where, squares=len(row.squares), width=width)
    if min(width, len(rows)) < SMALLEST:
        problems.add("empire.grid-too-small", where, width=width, height=len(rows), advice=_sizes())


def _check_letters(rows: list[_Row], problems: Problems) -> None:
    for row in rows:
        for letter in dict.fromkeys(row.squares):
            if letter not in LETTERS:
                shown = quoted(letter) if letter.isascii() else f"{quoted(letter)} (U+{ord(letter):04X})"
                column = row.squares.index(letter) + 1
                problems.add("empire.unknown-square", row.where, letter=shown, column=column)


def _find(rows: list[_Row], letter: str) -> list[Square]:
    return [(x, y) for y, row in enumerate(rows) for x, found in enumerate(row.squares) if found == letter]


def _with_deserts_settled(rows: list[_Row], players: int | None) -> list[_Row]:
    """Beside a start C, `D` may be desert or the fourth start. Leave it only where it is the start."""
    marked = _find(rows, "D")
    if not marked or not _find(rows, "C"):
        return rows
    start = None if players in (2, 3) else _fourth_start(rows, marked, players)
    settled = [row._replace(squares=row.squares.replace("D", "S")) for row in rows]
    if start:
        x, y = start
        squares = settled[y].squares
        settled[y] = settled[y]._replace(squares=f"{squares[:x]}D{squares[x + 1 :]}")
    return settled


def _fourth_start(rows: list[_Row], marked: list[Square], players: int | None) -> Square | None:
    if len(marked) == 1:
        return marked[0]
    all_marked = set(marked)
    alone = [square for square in marked if all_marked.isdisjoint(neighbours(square))]
    _, y = alone[0] if alone else marked[0]
    where, tip = rows[y].where, message("empire.desert-or-start")
    if len(alone) > 1 or (players and not alone):
        advice = tip if players else message("empire.desert-or-three", tip=tip)
        raise bad_input("empire.d-unclear", where, advice=advice)
    if players is None:
        advice = message("empire.confirm-players", players=4 if alone else 3, tip=tip)
        warn("empire.d-as-start" if alone else "empire.d-as-desert", where, advice=advice)
    return alone[0] if alone else None


def _check_starts(rows: list[_Row], players: int | None, problems: Problems) -> None:
    third = _find(rows, "C")
    if players == 2 and third:
        _, y = third[0]
        problems.add("empire.third-start-for-two", rows[y].where)
    for seat in SEATS[: players or (3 if third else 2)]:
        found = _find(rows, seat)
        if not found:
            problems.add("empire.grid-lacks-start", rows[0].where, seat=seat)
        if len(found) > 1 and seat != "D":
            (_, first_y), (x, y) = found[:2]
            problems.add("empire.second-start", rows[y].where, seat=seat, column=x + 1, row=first_y + 1)
