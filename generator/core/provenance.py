"""Telling the files that we wrote, which a new build may replace, from the user's own."""

import os
import zlib
from pathlib import Path

MARK = b"Made by Boardpress"
_WINDOW = 2048
_SEAL = b"# %s (%08x). Once you edit this file, no build replaces it.\n"
_EDITABLE = (".yaml", ".yml")


def sealed(yaml: bytes) -> bytes:
    """YAML with a last line that shows whether it has been edited since."""
    return yaml + _SEAL % (MARK, zlib.crc32(yaml))


def is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    if path.suffix in _EDITABLE:
        data = path.read_bytes()
        return data == sealed(data[: -len(sealed(b""))])
    with path.open("rb") as file:
        head = file.read(_WINDOW)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _WINDOW))
        return MARK in head or MARK in file.read()
