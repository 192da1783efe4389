"""Finding a set's pictures: in its picture folder, and by names that were made from cells."""

import os
import re
import unicodedata
from pathlib import Path, PurePosixPath

from generator.core.errors import InputError, Position, bad_input, message, nearest, quoted, warn
from generator.spec.images.files import IMAGE_SUFFIXES, ImageFile, find_image, image_file, refuse_address
from generator.spec.source import Source

# What people leave out of a file's name. `1-2` is still not `12`.
_LEFT_OUT = r"(?<!\d)[-\s_.,!?:'’\"()]+|[-\s_.,!?:'’\"()]+(?!\d)"
_BETWEEN_DIGITS = r"[\s_]+"


class Sought(str):
    """A file's name that was made of a row's cells, and so may differ a little from the file's own."""

    beside: Path | None  # the folder of the file that holds its pattern; None for a title

    def __new__(cls, name: str, beside: Path | None = None) -> "Sought":
        sought = super().__new__(cls, name)
        sought.beside = beside
        return sought


class PictureFiles:
    def __init__(self, source: Source, folder: str | None) -> None:
        self._access = source.access
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._images: dict[Path, ImageFile] = {}
        self.folder = self._folder(folder, source.at("pictures")) if folder else None

    def _folder(self, name: str, where: Position) -> Path:
        path = self._access.locate(name, Path(where.file).parent, where)
        if not path.is_dir():
            raise bad_input("sets.not-a-folder", where, name=quoted(name, 80))
        return path

    def find(self, name: str, where: Position) -> ImageFile:
        """`where` is the place that names it: a file beside that one is found too."""
        if not self.folder and not isinstance(name, Sought):
            return find_image(name, self._access, where)
        if image := self.look_for(name, where):
            return image
        raise self._missing(name, where)

    def look_for(self, name: str, where: Position) -> ImageFile | None:
        for folder, file in self._places(name, where):
            if files := self._named(folder, file):
                path = self._access.locate(files[0], folder, where)
                if len(files) > 1:
                    warn("sets.two-pictures", where, used=quoted(files[0]), other=quoted(files[1]))
                if path not in self._images:
                    self._images[path] = image_file(path, self._access, where)
                return self._images[path]
        return None

    def _places(self, name: str, where: Position) -> list[tuple[Path, str]]:
        """Each folder that it may be in, and that may be read, with its name there."""
        if self.folder and _is_a_title(name):
            return [(self.folder, name.replace("/", " "))]
        refuse_address(name, where)
        path = PurePosixPath(name.strip().replace("\\", "/"))
        bases = self.folder, name.beside if isinstance(name, Sought) else None, Path(where.file).parent
        folders = list(dict.fromkeys(base / path.parent for base in bases if base))
        if not (allowed := list(filter(self._access.allows, folders))):
            raise bad_input("access.outside", where, name=quoted(name, 80))
        return [(folder, path.name) for folder in allowed]

    def _named(self, folder: Path, name: str) -> list[str]:
        """The files that suit it best: as typed, with an ending added, or else with loose spelling."""
        stem, ending = _parted(name)
        files = self._listing(folder).get(_loosely(stem), [])
        files = [file for file in files if ending in ("", _parted(file)[1])]
        if name in files:
            return [name]
        return [file for file in files if _parted(file)[0] == stem] or files

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                names = sorted(os.listdir(folder))
            except (OSError, ValueError):
                names = []
            for name in names:
                stem, ending = _parted(name)
                if ending and not name.startswith("."):
                    listing.setdefault(_loosely(stem), []).append(name)
        return self._listings[folder]

    def _missing(self, name: str, where: Position) -> InputError:
        places = self._places(name, where)
        files = [file for folder, _ in places for each in self._listing(folder).values() for file in each]
        by_stem = {_parted(file)[0]: file for file in reversed(files)}
        near = nearest(_parted(places[0][1])[0], by_stem, cutoff=0)
        advice = message("sets.nearest-file", name=quoted(by_stem[near], 80)) if near else None
        advice = advice or message("sets.no-pictures-there")
        if _is_a_title(name):
            advice = message("sets.or-no-picture", advice=advice)
        if self.folder:
            folder = quoted(self.folder.name or self.folder.resolve().name)
            return bad_input("sets.not-in-folder", where, name=quoted(name, 80), folder=folder, advice=advice)
        return bad_input("access.missing-named", where, name=quoted(name, 80), advice=advice)


def _is_a_title(name: str) -> bool:
    return isinstance(name, Sought) and not name.beside


def _parted(name: str) -> tuple[str, str]:
    """Its stem, and its ending if that is a picture's: `Dr. No` has none."""
    stem, ending = os.path.splitext(name)
    return (stem, ending.lower()) if ending.lower() in IMAGE_SUFFIXES else (name, "")


def _loosely(stem: str) -> str:
    folded = unicodedata.normalize("NFC", stem).casefold()
    return re.sub(_BETWEEN_DIGITS, "-", re.sub(_LEFT_OUT, "", folded)) or folded
