"""A workbook's sheets, and what they share."""

import datetime
import re
from functools import cache, cached_property

from generator.spec.tables.cell import Embedded
from generator.spec.tables.formats.dates import DAY_ZERO
from generator.spec.tables.workbook import Archive
from generator.spec.tables.xlsx.parts import is_on, items, linked, links, part_of, tree
from generator.spec.tables.xlsx.styles import Text, cell_styles, text_of

_VALUE = re.compile(rb"<(?:\w+:)?(?:v(?:\s[^<>]*)?(?<!/)>(?!</)|is[\s>]|f[\s>])")
_MAC_DAY_ZERO = datetime.datetime(1904, 1, 1)


class Book:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        part = part_of(links(archive, ""), "officeDocument", "xl/workbook.xml")
        self._links = links(archive, part)
        book = tree(archive, part)
        self.parts: dict[str, str] = {}
        self.visible: dict[str, bool] = {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            if link := self._links.get(linked(sheet)):
                self.parts.setdefault(sheet.attrib["name"], link.target)
                self.visible[sheet.attrib["name"]] = sheet.get("state", "visible") == "visible"
        is_mac = any(is_on(each.get("date1904")) for each in book.iterfind("{*}workbookPr"))
        self.day_zero = _MAC_DAY_ZERO if is_mac else DAY_ZERO
        # As a program that writes formulas, and cannot work them out, leaves it.
        self.awaits_calculation = any(
            is_on(each.get("fullCalcOnLoad")) for each in book.iterfind("{*}calcPr")
        )
        self.styles = cell_styles(tree(archive, part_of(self._links, "styles", "xl/styles.xml")))
        self._has_values = cache(lambda part: part in archive and bool(_VALUE.search(archive.xml(part))))

    def is_filled(self, sheet: str) -> bool:
        return self._has_values(self.parts[sheet])

    @cached_property
    def strings(self) -> list[Text]:
        part = part_of(self._links, "sharedStrings", "xl/sharedStrings.xml")
        return [text_of(item) for _, item in items(self.archive, self.archive.xml(part), "si")]

    @cached_property
    def pictures(self) -> dict[str, Embedded]:
        from generator.spec.tables.xlsx.pictures import in_cells

        return in_cells(self.archive, self._links)
