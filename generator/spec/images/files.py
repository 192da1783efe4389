"""Finding the picture that a cell or a key names."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.core.access import Access, read_bytes
from generator.core.errors import Position, bad_input, quoted

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")


class Drawing(NamedTuple):
    """An SVG that refers to nothing outside itself."""

    file: str
    xml: str
    words: str  # its text, so that a missing glyph can be told


@dataclass(frozen=True)
class ImageFile:
    path: Path
    where: Position = field(compare=False)  # where it was first named
    drawing: Drawing | None = field(default=None, compare=False)


def find_image(name: str, access: Access, where: Position) -> ImageFile:
    """The picture `name`, beside the file that names it."""
    refuse_address(name, where)
    return image_file(access.locate(name, Path(where.file).parent, where), access, where)


def image_file(path: Path, access: Access, where: Position) -> ImageFile:
    if path.suffix.lower() != ".svg":
        return ImageFile(path, where)
    from generator.spec.images.svg import self_contained

    return ImageFile(path, where, self_contained(read_bytes(path), path, access))


def refuse_address(name: str, where: Position) -> None:
    if "://" in name:
        raise bad_input("picture.address", where, name=quoted(name, 80))
