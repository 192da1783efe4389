"""The XML files in a workbook, and the links between them."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.core import limits
from generator.core.errors import Position
from generator.spec.tables.workbook import Archive

_CHUNK = 64 * 1024
_LONGEST_ITEM = 8 * limits.MIB  # of XML for one row or text, which is in memory all at once


class Link(NamedTuple):
    sort: str  # such as `worksheet` or `image`
    target: str  # a part, or a file or an address outside the workbook


def tree(archive: Archive, name: str) -> Element:
    """Of a small part. One that is missing is empty."""
    if name not in archive:
        return Element("")
    xml = archive.xml(name)
    limits.CELLS.check(xml.count(b"<"), Position(archive.file))
    return ElementTree.fromstring(xml)


def items(archive: Archive, xml: bytes, *names: str) -> Iterator[tuple[str, Element]]:
    """The elements of these names in a long part, each of which is forgotten once it has been seen."""
    archive.check_size(xml)
    parser: ElementTree.XMLPullParser[Element] = ElementTree.XMLPullParser()
    wanted: dict[str, str] = {}
    last = 0
    for start in range(0, len(xml), _CHUNK):
        parser.feed(xml[start : start + _CHUNK])
        element: Element
        for _, element in parser.read_events():  # type: ignore[assignment, misc]
            if (name := wanted.get(element.tag)) is None:
                name = wanted[element.tag] = local(element) if local(element) in names else ""
            if name:
                yield name, element
                element.clear()
                last = start
        if start - last > _LONGEST_ITEM:
            raise ValueError(names)
    parser.close()


def local(element: Element) -> str:
    """Its name without the namespace, of which there are two for each: the strict and the usual."""
    return element.tag.rpartition("}")[2]


def linked(element: Element, attribute: str = "id") -> str:
    return next((value for key, value in element.items() if key.endswith("}" + attribute)), "")


def links(archive: Archive, part: str) -> dict[str, Link]:
    """By their ids. Those of the part "" are the whole archive's."""
    folder, name = posixpath.split(part)
    found = {}
    for link in tree(archive, posixpath.join(folder, "_rels", f"{name}.rels")):
        target = link.get("Target", "").replace("\\", "/")
        if link.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        sort = link.get("Type", "").rpartition("/")[2].lower()
        found[link.get("Id", "")] = Link(sort, target if target in archive else unquote(target))
    return found


def part_of(found: dict[str, Link], sort: str, usual: str = "") -> str:
    return next((link.target for link in found.values() if link.sort == sort.lower()), usual)


def is_on(value: str | None) -> bool:
    return value in ("1", "true")
