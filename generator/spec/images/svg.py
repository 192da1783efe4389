"""An SVG file, rewritten so that drawing it reads nothing else and takes bounded work."""

import base64
import binascii
import re
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.core import limits
from generator.core.access import Access, read_bytes
from generator.core.errors import Position, bad_input, message, quoted, warn
from generator.core.memo import Memo
from generator.spec.images.files import refuse_address
from generator.spec.images.svg_styles import REFERRING, apply_styles, referred

if TYPE_CHECKING:
    from generator.spec.images.raster import Raster

GRAPHICS = frozenset(("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text", "image"))
CONTAINERS = frozenset(("g", "a", "svg", "switch", "use"))
_RESOURCES = ("clipPath", "mask", "pattern", "marker", "filter", "linearGradient", "radialGradient")
_DRAWN_ON_DEMAND = frozenset((*_RESOURCES, "symbol", "defs", "metadata"))
_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_ILLUSTRATOR_ENTITY = re.compile(r"ns_\w+|st\d+")  # its names for namespaces and styles


@dataclass(frozen=True, eq=False)
class Drawing:
    """An SVG that refers to nothing outside itself, with its CSS worked out into attributes."""

    file: str
    digest: bytes  # pictures inside a workbook may share a name
    root: Element
    by_id: dict[str, Element]  # by `#id`
    rasters: "dict[Element, Raster]"
    words: str  # its text, so that a missing glyph can be told
    blends: bool  # whether a part's colour depends on what lies under it


def self_contained(data: bytes, path: Path, access: Access) -> Drawing:
    root, places = _parse(data, str(path))
    by_id: dict[str, Element] = {}
    for element in places:
        if "id" in element.attrib and by_id.setdefault(f"#{element.get('id')}", element) is not element:
            del element.attrib["id"]  # the first of a name counts
    _drawn_size(root, by_id, {}, 0, places[root])
    unread = apply_styles(root, places[root])
    shown = _shown(root, by_id)
    sizes: dict[Element, int] = {}
    for element in places:
        if element.tag in _RESOURCES and element in shown:
            _resource_size(element, by_id, sizes, 0, places[root])
    rasters, pixels = {}, 0
    for element, where in places.items():
        link = element.attrib.pop("href", "")
        if link in by_id and element.tag != "image":
            element.set("href", link)
        elif element not in shown:
            continue
        elif link and element.tag in ("image", "feImage"):
            raster = rasters[element] = _embed(element, link, path, access, where)
            pixels += raster.width * raster.height
            limits.IMAGE_PIXELS.check(pixels, where)
        elif link and element.tag != "a" and not link.startswith("#"):
            raise bad_input("picture.svg-link", where, link=quoted(link, 80))
        if element.tag in ("flowRoot", "foreignObject") and _is_only_form_of_text(element, root):
            raise bad_input("picture.svg-flowed-text", where)
    for element in [element for element in unread if element in shown][:1]:
        warn("picture.svg-style", places[element], style=quoted(unread[element], 60))
    words = " ".join("".join(text.itertext()) for text in root.iter("text") if text in shown)
    blends = any(element.get("mix-blend-mode", "normal") != "normal" for element in shown)
    return Drawing(str(path), sha256(data).digest(), root, by_id, rasters, " ".join(words.split()), blends)


def _shown(root: Element, by_id: dict[str, Element]) -> set[Element]:
    """What can leave a mark: not a hidden layer, nor a definition that nothing uses."""
    seen: set[tuple[Element, bool]] = set()
    waiting = [(root, True)]
    while waiting:
        element, visible = waiting.pop()
        attributes = element.attrib
        if "visibility" in attributes:
            visible = attributes["visibility"] not in ("hidden", "collapse")
        hidden = attributes.get("display") == "none" or attributes.get("opacity") == "0"
        if (element, visible) in seen or (hidden and element.tag not in _DRAWN_ON_DEMAND):
            continue
        seen.add((element, visible))
        if len(element):
            waiting += [(child, visible) for child in element if child.tag not in _DRAWN_ON_DEMAND]
        if attributes.get("href") in by_id:
            waiting.append((by_id[attributes["href"]], visible))
        if "url(" in "".join(attributes.values()):
            links = (link for name in attributes if name in REFERRING for link in referred(attributes[name]))
            waiting += [(by_id[link], True) for link in links if link in by_id]
    return {element for element, visible in seen if visible or element.tag != "image"}


def _parse(data: bytes, file: str) -> tuple[Element, dict[Element, Position]]:
    """The tree with no namespaces, and without the attributes that editors add for themselves."""
    parser, builder = expat.ParserCreate(namespace_separator=" "), TreeBuilder()
    places: dict[Element, Position] = {}
    ours = {"", "http://www.w3.org/2000/svg"}  # namespaces; an editor's own elements are not drawn
    ampersands = data.count(b"&")

    on_line = Memo(partial(Position, file))

    def where() -> Position:
        return on_line[parser.CurrentLineNumber]

    def start(tag: str, attributes: dict[str, str]) -> None:
        kept = attributes
        if " " in "".join(attributes):
            kept = {name: attributes[key] for key, name in _ATTRIBUTES.items() if key in attributes}
            kept |= {key: value for key, value in attributes.items() if " " not in key}
        if "href" in kept:
            kept["href"] = kept["href"].strip()
        namespace, _, name = tag.rpartition(" ")
        if not places:
            ours.add(namespace)
        place = places[builder.start(name if namespace in ours else "metadata", kept)] = where()
        limits.SVG_ELEMENTS.check(len(places), place)

    def check_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        plain = value is not None and "&" not in value and not is_parameter
        if not plain or not _ILLUSTRATOR_ENTITY.fullmatch(name):
            raise bad_input("picture.svg-entities", where(), advice=message("picture.save-plain-svg"))
        limits.FILE_BYTES.check(len(value or "") * ampersands, where())

    parser.StartElementHandler, parser.CharacterDataHandler = start, builder.data
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(" ")[2])
    parser.EntityDeclHandler = check_entity
    parser.specified_attributes = True
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, LookupError, ValueError):
        raise bad_input("picture.svg-damaged", where(), advice=message("picture.save-plain-svg")) from None
    root = builder.close()
    if root.tag != "svg":
        raise bad_input("picture.not-svg", Position(file), advice=message("picture.save-plain-svg"))
    return root, places


def _embed(element: Element, link: str, path: Path, access: Access, where: Position) -> "Raster":
    """Put the checked picture into the element."""
    from generator.spec.images.raster import read_raster

    if link.lower().startswith("data:"):
        try:
            data = base64.b64decode(unquote(link.partition(",")[2]))
        except (binascii.Error, ValueError):
            data = b""
    else:
        refuse_address(link, where)
        data = read_bytes(access.locate(unquote(link), path.parent, where))
    raster = read_raster(data, where)
    element.set("href", f"data:image/{raster.format};base64,{base64.b64encode(raster.data).decode()}")
    return raster


def _is_only_form_of_text(element: Element, root: Element) -> bool:
    """Neither kind is drawn. Programs that write them inside a `switch` add plain text beside."""
    return bool("".join(element.itertext()).strip()) and root.find(".//switch/text") is None


def _drawn_size(
    element: Element, by_id: dict[str, Element], sizes: dict[Element, int], depth: int, where: Position
) -> int:
    """How many elements are drawn once every `use` is expanded."""
    limits.SVG_NESTING.check(depth, where)
    if not len(element) and "href" not in element.attrib:
        return 1
    if element not in sizes:
        inner = list(element)
        if (link := element.get("href", "")) in by_id:
            inner.append(by_id[link])
        sizes[element] = 1 + sum(_drawn_size(child, by_id, sizes, depth + 1, where) for child in inner)
        limits.SVG_ELEMENTS.check(sizes[element], where)
    return sizes[element]


def _resource_size(
    element: Element, by_id: dict[str, Element], sizes: dict[Element, int], depth: int, where: Position
) -> int:
    """The same within a mask, a pattern or the like, whose parts may each have one of their own."""
    if element not in sizes:
        limits.SVG_NESTING.check(depth, where)
        sizes[element] = 1  # resvg cuts a loop short
        links = [element.get("href", ""), *referred(" ".join(element.get(name, "") for name in REFERRING))]
        linked = [by_id[link] for link in links if link in by_id and not by_id[link].tag.endswith("Gradient")]
        sizes[element] += sum(
            _resource_size(part, by_id, sizes, depth + 1, where) for part in [*element, *linked]
        )
        limits.SVG_ELEMENTS.check(sizes[element], where)
    return sizes[element]
