"""Which job wrote each file of an output folder, and whether the file was edited since."""

import glob
import hashlib
import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

RECORD = ".boardpress.json"
MARK = b"Made by Boardpress"  # in every file. It is all that tells those of release 1.0, which kept no record
_MARK_WINDOW = 2048  # bytes, at either end of a file
_SEAL = b"# %s (%08x). Once you edit this file, no build replaces it.\n"

Owner = Literal["job", "other-job", "user"]


class Job(NamedTuple):
    name: str  # as a rule, that of its main document
    source: Path | None = None  # the user's definition
    series: str = (
        ""  # files of one job that are of use side by side, such as sheets and an export, differ in this
    )
    inputs: frozenset[Path] = frozenset()  # resolved; never to be replaced


class Entry(NamedTuple):
    job: str
    source: str  # from the output folder, with no ending: `cards.csv` may grow into `cards.yaml`
    series: str
    sha256: str


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def sealed(yaml: bytes) -> bytes:
    """YAML with a last line that tells its reader that it is safe to edit."""
    return yaml + _SEAL % (MARK, zlib.crc32(yaml))


def is_marked(path: Path) -> bool:
    """For YAML, also that it is as it was written."""
    if path.suffix == ".yaml":
        data = path.read_bytes()
        return data == sealed(data[: -len(sealed(b""))])
    with path.open("rb") as file:
        head = file.read(_MARK_WINDOW)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _MARK_WINDOW))
        return MARK in head or MARK in file.read()


class Record:
    """Files are named by their path below the folder. A record that cannot be read counts as empty."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._entries: dict[str, Entry] = {}
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            stored = json.loads((folder / RECORD).read_bytes())["files"]
            self._entries = {
                name: Entry(*(str(entry[key]) for key in Entry._fields)) for name, entry in stored.items()
            }
        self._by_folded_name = {name.casefold(): entry for name, entry in self._entries.items()}
        self._digests = {entry.sha256 for entry in self._entries.values()}
        self._groups = {_group(name, entry) for name, entry in self._entries.items()}

    def entry(self, job: Job, sha256: str) -> Entry:
        source = ""
        if job.source:
            source = str(job.source.with_suffix(""))
            with suppress(ValueError):  # on Windows, it may be on another drive
                source = os.path.relpath(source, self._folder.resolve())
        return Entry(job.name, source.replace(os.sep, "/"), job.series, sha256)

    def owner(self, name: str, claim: Entry) -> Owner:
        """Whose the existing file is, as seen by the job of the `claim`."""
        path = self._folder / name
        if path.is_symlink() or not path.is_file():
            return "user"
        found = digest(path.read_bytes())
        entry = self._entries.get(name) or self._by_folded_name.get(name.casefold())
        if entry is None:
            is_old = _group(name, claim) not in self._groups and found not in self._digests
            return "job" if is_old and is_marked(path) else "user"
        if found != entry.sha256:
            return "user"
        is_same = entry.source == claim.source or (entry.source and not self._exists(entry.source))
        return "job" if entry.job.casefold() == claim.job.casefold() and is_same else "other-job"

    def writer(self, name: str) -> str:
        """The definition, or else the job, that wrote a recorded file."""
        entry = self._entries.get(name) or self._by_folded_name[name.casefold()]
        return os.path.normpath(self._folder / entry.source) if entry.source else entry.job

    def leftovers(self, written: dict[str, Entry]) -> list[str]:
        """What these jobs wrote before and do not write again, such as the last pages of a longer deck."""
        claims = {_group(name, entry): (name, entry) for name, entry in written.items()}
        earlier = {
            name: claims[_group(name, entry)][1]
            for name, entry in self._entries.items()
            if _group(name, entry) in claims
        }
        for name, claim in claims.values():
            earlier |= {old: claim for old in self._numbered_like(name, claim) if old not in self._entries}
        kept = {name.casefold() for name in written}
        return [
            name
            for name, claim in earlier.items()
            if name.casefold() not in kept and self.owner(name, claim) == "job"
        ]

    def updated(self, written: dict[str, Entry], removed: list[str]) -> bytes:
        gone = {name.casefold() for name in (*written, *removed)}
        kept = {
            name: entry
            for name, entry in self._entries.items()
            if os.path.lexists(self._folder / name) and name.casefold() not in gone
        }
        files = {name: entry._asdict() for name, entry in sorted((kept | written).items())}
        return json.dumps({"format": 1, "files": files}, indent=1).encode() + b"\n"

    def _numbered_like(self, name: str, claim: Entry) -> Iterator[str]:
        """With no record, a job's files are known by their numbers, which run from 1 without a gap."""
        path = PurePosixPath(name)
        if path.parent.name:  # maps/board-01.yaml, deck/001-yarrow.png
            pattern = re.escape(re.split(r"\d", path.name)[0]) + r"(\d{2,5})(-.*)?"
        elif path.suffix == ".pdf" or (claim.source and self._exists(f"{claim.source}-01")):
            return
        else:
            pattern = re.escape(claim.job) + r"-(\d{2,5})"
        numbered: dict[int, list[str]] = {}
        for sibling in (self._folder / path.parent).glob(f"*{path.suffix}"):
            if match := re.fullmatch(pattern, sibling.stem):
                numbered.setdefault(int(match[1]), []).append(str(path.with_name(sibling.name)))
        for number in takewhile(numbered.__contains__, count(1)):
            yield from numbered[number]

    def _exists(self, source: str) -> bool:
        """A definition that was moved or deleted has no claim on its old output."""
        if source.replace("\\", "/").startswith("//"):  # on Windows, even looking is a network request
            return True
        return bool(glob.glob(glob.escape(str(self._folder.resolve() / source)) + ".*"))


def _group(name: str, entry: Entry) -> tuple[str, ...]:
    """Files that take each other's place: of one job and series, in one folder, and of one type."""
    path = PurePosixPath(name)
    return entry.job, entry.series, str(path.parent), path.suffix
