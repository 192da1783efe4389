"""Pictures that float over a sheet's cells, and those that are a cell's value."""

from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from generator.spec.tables.anchors import Axis
from generator.spec.tables.cell import Embedded
from generator.spec.tables.table import Place
from generator.spec.tables.workbook import Archive
from generator.spec.tables.xlsx.parts import Link, is_on, linked, links, local, part_of, tree

_EMU = 12_700  # in a point


def floating(archive: Archive, sheet: str, rows: Axis, columns: Axis) -> Iterator[tuple[Place, Embedded]]:
    drawing = part_of(links(archive, sheet), "drawing")
    targets = links(archive, drawing) if drawing else {}
    for anchor in tree(archive, drawing).iter():
        if not local(anchor).endswith("Anchor"):
            continue
        for picture in anchor.findall("{*}pic") + anchor.findall("{*}grpSp/{*}pic"):
            blip, about = picture.find(".//{*}blip"), picture.find(".//{*}cNvPr")
            if blip is None or (about is not None and is_on(about.get("hidden"))):
                continue
            if link := targets.get(linked(blip, "embed") or linked(blip, "link")):
                place = _index(anchor, rows, "row", "y") + 1, _index(anchor, columns, "col", "x")
                yield place, archive.picture(link.target)


def _index(anchor: Element, axis: Axis, name: str, letter: str) -> int:
    """An anchor has a corner or a position, and then another corner or an extent."""

    def corner(which: str) -> float | None:
        if (found := anchor.find(f"{{*}}{which}")) is None:
            return None
        offset = float(found.findtext(f"{{*}}{name}Off", "0")) / _EMU
        return axis.start_of(int(found.findtext(f"{{*}}{name}", "0"))) + offset

    def length(which: str, attribute: str) -> float:
        found = anchor.find(f"{{*}}{which}")
        return 0 if found is None else float(found.get(attribute, 0)) / _EMU

    start, end = corner("from"), corner("to")
    start = length("pos", letter) if start is None else start
    return axis.index_for(start, length("ext", f"c{letter}") if end is None else end - start)


def in_cells(archive: Archive, book: dict[str, Link]) -> dict[str, Embedded]:
    """By a cell's `vm`, which leads through the metadata to a rich value, and from that to a picture."""
    metadata = tree(archive, part_of(book, "sheetMetadata", "xl/metadata.xml"))
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
    values = tree(archive, part_of(book, "rdRichValue", "xl/richData/rdrichvalue.xml")).findall("{*}rv")
    shapes = tree(archive, part_of(book, "rdRichValueStructure", "xl/richData/rdrichvaluestructure.xml"))
    local_part = part_of(book, "richValueRel", "xl/richData/richValueRel.xml")
    web_part = part_of(book, "rdRichValueWebImage", "xl/richData/rdRichValueWebImage.xml")
    local_links, web_links = links(archive, local_part), links(archive, web_part)
    # What the function IMAGE fetched is saved with the workbook.
    targets = {
        "_rvRel:LocalImageIdentifier": [local_links.get(linked(each)) for each in tree(archive, local_part)],
        "WebImageIdentifier": [
            web_links.get(linked(next(each.iterfind("{*}blip"), each))) for each in tree(archive, web_part)
        ],
    }
    found = {}
    for number, block in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk"), 1):
        with suppress(LookupError, ValueError):  # it is some other sort of value
            rich = blocks[int(block[0].attrib["v"])].findall(".//{*}rvb")[0]
            value = values[int(rich.attrib["i"])]
            for key, field in zip(shapes[int(value.attrib["s"])], value.findall("{*}v"), strict=False):
                if key.get("n") in targets and (link := targets[key.attrib["n"]][int(field.text or "")]):
                    found[str(number)] = archive.picture(link.target)
    return found
