"""A cell that is more than its text."""

from typing import Any, NamedTuple

from generator.core.errors import InputError, Position, bad_input, message, quoted
from generator.core.markup import Markup


class Embedded(NamedTuple):
    """A picture inside a workbook."""

    name: str  # in the archive, or of the file that it links to
    data: bytes  # empty if the workbook does not hold it


class Fault(NamedTuple):
    """A formula with no result to print."""

    cell: str  # as B2
    shown: str  # empty if it was never calculated

    def error(self, where: Position) -> InputError:
        if self.shown:
            advice = message("table.mend-formula")
            return bad_input(
                "table.formula-error", where, cell=self.cell, shown=quoted(self.shown), advice=advice
            )
        return bad_input("table.formula-unsaved", where, cell=self.cell)


class Cell(Markup):
    """As a string it is the text alone, so that a colour, a count or a file's name in bold still reads."""

    styled: Markup | None = None  # with its bold and italic
    font: tuple[bool, ...] | None = None  # if all of it has the same
    stored: str = ""  # a number, without its format
    fault: Fault | None = None
    picture: Embedded | None = None
    is_struck: bool = False  # all of it, so that no text is left

    @property
    def is_picture_alone(self) -> bool:
        return self.picture is not None and self == self.picture.name

    def changed(self, text: str | None = None, **details: Any) -> "Cell":
        """A copy: one Cell may stand in many places."""
        cell = Cell(self if text is None else text)
        vars(cell).update(vars(self) | details)
        return cell
