"""An SVG file, rewritten so that drawing it reads nothing else and takes bounded work."""

import base64
import binascii
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from generator.core import limits
from generator.core.access import Access, read_bytes
from generator.core.errors import Position, bad_input, message, quoted
from generator.spec.images.files import Drawing, refuse_address

_SVG = "http://www.w3.org/2000/svg"


def self_contained(data: bytes, path: Path, access: Access) -> Drawing:
    root, places = _parse(data, str(path))
    by_id = {f"#{element.get('id')}": element for element in places if element.get("id")}
    pixels = 0
    for element, where in places.items():
        link = element.attrib.pop("href", "").strip()
        if link in by_id and element.tag != "image":
            element.set("href", link)
        elif link and element.tag in ("image", "feImage"):
            pixels += _embed(element, link, path, access, where)
            limits.IMAGE_PIXELS.check(pixels, where)
        elif link and element.tag != "a" and not link.startswith("#"):
            raise bad_input("picture.svg-link", where, link=quoted(link, 80))
        if element.tag in ("flowRoot", "foreignObject") and _is_only_form_of_text(element, root):
            raise bad_input("picture.svg-flowed-text", where)
    _drawn_size(root, by_id, {}, 0, places[root])
    root.set("xmlns", _SVG)
    words = " ".join("".join(text.itertext()) for text in root.iter("text"))
    return Drawing(str(path), tostring(root, encoding="unicode"), " ".join(words.split()))


def _parse(data: bytes, file: str) -> tuple[Element, dict[Element, Position]]:
    """The tree with no namespaces, and without the attributes that editors add for themselves."""
    parser, builder = expat.ParserCreate(namespace_separator=" "), TreeBuilder()
    places: dict[Element, Position] = {}

    def where() -> Position:
        return Position(file, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        kept = {key: value for key, value in attributes.items() if " " not in key}
        if link := attributes.get("http://www.w3.org/1999/xlink href"):
            kept.setdefault("href", link)
        places[builder.start(tag.rpartition(" ")[2], kept)] = where()
        limits.SVG_ELEMENTS.check(len(places), where())

    def refuse_entity(*_: object) -> None:
        raise bad_input("picture.svg-entities", where(), advice=message("picture.save-plain-svg"))

    parser.StartElementHandler, parser.CharacterDataHandler = start, builder.data
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(" ")[2])
    parser.EntityDeclHandler = refuse_entity
    parser.specified_attributes = True
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, LookupError, ValueError):
        raise bad_input("picture.svg-damaged", where(), advice=message("picture.save-plain-svg")) from None
    root = builder.close()
    if root.tag != "svg":
        raise bad_input("picture.not-svg", Position(file), advice=message("picture.save-plain-svg"))
    return root, places


def _embed(element: Element, link: str, path: Path, access: Access, where: Position) -> int:
    """Put the checked picture into the element, and give its number of pixels."""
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
    return raster.width * raster.height


def _is_only_form_of_text(element: Element, root: Element) -> bool:
    """Neither kind is drawn. Programs that write them inside a `switch` add plain text beside."""
    return bool("".join(element.itertext()).strip()) and root.find(".//switch/text") is None


def _drawn_size(
    element: Element, by_id: dict[str, Element], sizes: dict[Element, int], depth: int, where: Position
) -> int:
    """How many elements are drawn once every `use` is expanded."""
    limits.SVG_NESTING.check(depth, where)
    if element not in sizes:
        inner = list(element)
        if (link := element.get("href", "")) in by_id:
            inner.append(by_id[link])
        sizes[element] = 1 + sum(_drawn_size(child, by_id, sizes, depth + 1, where) for child in inner)
        limits.SVG_ELEMENTS.check(sizes[element], where)
    return sizes[element]
