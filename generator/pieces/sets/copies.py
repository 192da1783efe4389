"""A number for each copy. Only the rows that show one are drawn more than once."""

from collections.abc import Collection

from generator.pieces.sets.model import PieceRow
from generator.pieces.templates.loading import Template
from generator.pieces.templates.values import COPY_FIELDS

_DIFFERING = frozenset(("copy", "serial"))  # between the copies of one row


def numbered(items: list[PieceRow], template: Template, taken: Collection[str]) -> list[PieceRow]:
    """`taken` are the fields that the rows fill themselves: a column headed `serial` keeps its meaning."""
    supplied = set(COPY_FIELDS).difference(taken)
    on_front = supplied.intersection(template.columns["front"].all)
    shown = {
        back: on_front | supplied.intersection(back.template.columns[back.side].all if back else ())
        for back in {item.back for item in items}
    }
    if not any(shown.values()):
        return items
    pieces, before, total = [], 0, sum(item.copies for item in items)
    for item in items:
        fields = shown[item.back]
        differ = not _DIFFERING.isdisjoint(fields)
        for copy in range(1, item.copies + 1) if differ else (1,):
            numbers = {
                "copy": copy,
                "copy_total": item.copies,
                "serial": before + copy,
                "serial_total": total,
            }
            cells = item.cells | {name: str(numbers[name]) for name in fields}
            pieces.append(item._replace(cells=cells, copies=1 if differ else item.copies))
        before += item.copies
    return pieces
