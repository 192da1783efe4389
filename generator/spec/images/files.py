"""Finding the picture that a cell or a key names."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.access import Access, read_bytes
from generator.core.errors import Position, bad_input, quoted
from generator.core.markup import IMAGE_SUFFIXES as IMAGE_SUFFIXES

if TYPE_CHECKING:
    from generator.spec.images.svg import Drawing


@dataclass(frozen=True)
class ImageFile:
    path: Path
    where: Position = field(compare=False)  # where it was first named
    drawing: "Drawing | None" = field(default=None, compare=False)
    data: bytes | None = field(default=None, repr=False)  # of one inside another file: `path` only names it

    def read(self) -> bytes:
        return read_bytes(self.path) if self.data is None else self.data


def find_image(name: str, access: Access, where: Position) -> ImageFile:
    """The picture `name`, beside the file that names it."""
    refuse_address(name, where)
    return image_file(access.locate(name, Path(where.file).parent, where), access, where)


def image_file(path: Path, access: Access, where: Position, data: bytes | None = None) -> ImageFile:
    """`data` is for a picture that has no file of its own, such as one in a workbook."""
    if path.suffix.lower() != ".svg":
        return ImageFile(path, where, data=data)
    from generator.spec.images.svg import self_contained

    drawing = self_contained(read_bytes(path) if data is None else data, path, access)
    return ImageFile(path, where, drawing, data)


def refuse_address(name: str, where: Position) -> None:
    if "://" in name:
        raise bad_input("picture.address", where, name=quoted(name, 80))
