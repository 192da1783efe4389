"""A cell that is more than its text."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.core import limits
from generator.core.errors import InputError, Position, bad_input, message, quoted
from generator.core.markup import Markup

if TYPE_CHECKING:
    from generator.spec.tables.runs import Font, Run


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

    runs: Sequence["Run"] = ()  # if any is bold or italic
    stored: str = ""  # a number, without its format
    fault: Fault | None = None
    picture: Embedded | None = None
    is_struck: bool = False  # all of it, so that no text is left

    @cached_property
    def styled(self) -> Markup | None:
        """With its bold and italic."""
        from generator.spec.tables.runs import as_markup

        return as_markup(self.runs) if len(self) <= limits.TEXT_LENGTH.most else None

    @property
    def font(self) -> "Font | None":
        """If all of it has the same."""
        fonts = {run.font for run in self.runs if run.text.strip()}
        return fonts.pop() if len(fonts) == 1 else None

    @property
    def is_picture_alone(self) -> bool:
        return self.picture is not None and self == self.picture.name

    def changed(self, text: str | None = None, **details: Any) -> "Cell":
        """A copy: one Cell may stand in many places."""
        cell = Cell(self if text is None else text)
        vars(cell).update(vars(self) | details)
        return cell
