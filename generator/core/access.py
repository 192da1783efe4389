"""Reading files, and which files a definition may read."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from generator.core.bundled import CONTENT, FONTS
from generator.core.errors import InputError, Position
from generator.core.limits import FILE_BYTES, Limit
from generator.core.suggest import nearest, quoted

_unsaved: ContextVar[Mapping[Path, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def unsaved(files: Mapping[Path, bytes]) -> Iterator[None]:
    """On this thread, read these bytes in place of the files at these real paths."""
    token = _unsaved.set(files)
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_bytes(path: Path, limit: Limit = FILE_BYTES) -> bytes:
    where = Position(str(path))
    if (edits := _unsaved.get()) and (data := edits.get(path.resolve())) is not None:
        limit.check(len(data), where)
        return data
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError("this is not an ordinary file", "Name a file.", where)
        limit.check(status.st_size, where)
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError("there is no such file", advice_for_missing(path), where) from None
    except OSError as error:
        advice = "Close it in other programs, and check that you may read it."
        raise InputError(f"cannot read the file: {error.strerror}", advice, where) from None


def advice_for_missing(path: Path) -> str:
    try:
        match = nearest(path.name, os.listdir(path.parent), cutoff=0.75)
    except OSError:
        match = None
    return f"Did you mean `{match}`?" if match else "Check its name and its folder."


@dataclass(frozen=True)
class Access:
    """The folders that one definition, and all that it names, may read from."""

    folders: tuple[Path, ...]
    used: set[Path] = field(default_factory=set, compare=False)  # the definition's parts
    consulted: set[Path] = field(default_factory=set, compare=False)  # read too, but printed by themselves

    def aside(self) -> "Access":
        """For reading a definition that stays a whole of its own, such as the deck that a box holds."""
        return Access(self.folders, self.consulted, self.consulted)

    def locate(self, name: str, beside: Path, where: Position | None = None) -> Path:
        """The file that `name` means in the folder `beside`, if it exists and may be read."""
        path = beside / name.strip().replace("\\", "/")
        # Judged before touching the disk: on Windows, even looking at //host/share is a network request.
        real = self._inside(Path(os.path.abspath(path))) and self._followed(path)
        if not real or not self._inside(real):
            raise InputError(
                f"{quoted(name, 80)} is outside this definition's folder",
                "Copy the file into the folder, or allow the other folder with --allow FOLDER.",
                where,
            )
        self.used.add(real)
        if not os.path.exists(real):
            raise InputError(f"there is no file {quoted(name, 80)}", advice_for_missing(path), where)
        return path

    def _inside(self, path: Path) -> bool:
        return any(
            path.is_relative_to(os.path.abspath(folder)) or path.is_relative_to(folder.resolve())
            for folder in (*self.folders, CONTENT, FONTS)
        )

    @staticmethod
    def _followed(path: Path) -> Path | None:
        try:
            return Path(os.path.realpath(path))
        except (OSError, ValueError):
            return None
