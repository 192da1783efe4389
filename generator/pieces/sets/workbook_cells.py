"""What a workbook adds to its rows: failed formulas, pictures, fonts and hidden rows."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from generator.core.errors import InputError, Position, Problem, bad_input, quoted, tell, warn
from generator.pieces.sets.model import Origin
from generator.pieces.templates.choices import Row
from generator.spec.images.files import IMAGE_SUFFIXES, ImageFile, find_image, image_file
from generator.spec.source import Source
from generator.spec.tables.cell import Cell, Embedded
from generator.spec.tables.table import some_lines


class WorkbookCells:
    def __init__(self, source: Source) -> None:
        self._access = source.access
        self._images: dict[Embedded, ImageFile] = {}
        self._printed_faults: dict[tuple[str, str], Problem] = {}  # by sheet and cell
        self._unavailable: dict[tuple[str, str], Position] = {}
        self._unused_pictures: list[Position] = []
        self.hidden: list[Position] = []

    def check(
        self, cells: dict[str, Any], pictured: Collection[str], where: Position, origin: Origin
    ) -> None:
        """`cells` are those that a piece uses, by field."""
        self._check_formulas(cells, where, origin)
        self._drop_picture_names(cells, pictured, where)

    def _check_formulas(self, cells: dict[str, Any], where: Position, origin: Origin) -> None:
        """In a column that no one asked for, an error prints as it shows, and `#N/A` as nothing."""
        from generator.spec.tables.faults import is_not_available

        for name, cell in list(cells.items()):
            if isinstance(cell, Cell) and cell.fault:
                error = cell.fault.error(where)
                if not cell.fault.shown or not (origin.labels or name in origin.guessed):
                    raise error
                if is_not_available(cell.fault.shown):
                    del cells[name]
                    self._unavailable[origin.sheet, cell.fault.cell] = where
                else:
                    self._printed_faults[origin.sheet, cell.fault.cell] = error.problems[0]

    def _drop_picture_names(self, cells: dict[str, Any], pictured: Collection[str], where: Position) -> None:
        """A cell with only a picture has its name for a text, which is not to be printed."""
        held = {name: cell for name, cell in cells.items() if isinstance(cell, Cell) and cell.picture}
        shown = [cell.picture for name, cell in held.items() if name in pictured or name == "back"]
        for name, cell in held.items():
            if name not in pictured and cell.is_picture_alone:
                del cells[name]
                if cell.picture not in shown:
                    self._unused_pictures.append(where)

    def image(self, cell: Cell, picture: Embedded, where: Position) -> ImageFile:
        """A file that the cell names comes first: the picture over it is likely a thumbnail."""
        if not cell.is_picture_alone:
            with suppress(InputError):
                return find_image(cell, self._access, where)
        if picture not in self._images:
            self._images[picture] = self._read(picture, where)
        return self._images[picture]

    def _read(self, picture: Embedded, where: Position) -> ImageFile:
        from generator.spec.images.photo import read_photo

        path = Path(where.file).with_name(f"{Path(where.file).name} {PurePosixPath(picture.name).name}")
        if not picture.data:
            raise bad_input("table.linked-picture", where, name=quoted(picture.name, 60))
        if path.suffix.lower() not in IMAGE_SUFFIXES:
            raise bad_input("table.picture-format", where, ending=quoted(path.suffix))
        image = image_file(path, self._access, where, picture.data)
        if not image.drawing:
            read_photo(image)  # one that is damaged or too large is found while its card can do without it
        return image

    def report(self, hidden_rows: str | None) -> None:
        if faults := list(self._printed_faults.values()):
            first = faults[0]
            warn("table.errors-print", first.where, n=len(faults), cause=first.cause, advice=first.advice)
        if self._unavailable:
            (_, cell), where = next(iter(self._unavailable.items()))
            tell("table.not-available", where, n=len(self._unavailable), cell=cell)
        if unused := self._unused_pictures:
            warn("table.unused-pictures", unused[0], n=len(unused))
        if self.hidden and hidden_rows is None:
            rows = some_lines([where.line or 0 for where in self.hidden])
            tell("table.hidden-rows", self.hidden[0], n=len(self.hidden), rows=rows)


def in_their_fonts(shown: Row, cells: Row) -> Row:
    """For printing, unless they were translated. Colours and conditions go by the text alone."""
    styled = {name: cell for name, cell in cells.items() if isinstance(cell, Cell) and cell.styled}
    return {**shown, **{name: cell.styled for name, cell in styled.items() if shown.get(name) == cell}}
