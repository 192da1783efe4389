"""Writing files so that nothing is lost: all of a job's files appear, whole, or none does."""

import errno
import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from generator.core.errors import Position, Problems, bad_input, message
from generator.core.names import safe_name
from generator.core.provenance import RECORD, Entry, Job, Record, digest
from generator.core.staging import locked, staging


class _Staged(NamedTuple):
    name: str  # below the output folder
    path: Path  # in the scratch folder
    job: Job
    sha256: str


def write_output(
    folder: Path,
    files: Iterable[tuple[Job, str, bytes]],
    *,
    force: bool = False,
    inputs: Collection[Path] = (),
) -> list[Path]:
    """Write each job's files below `folder`, and remove those of its earlier ones that they outdate.

    A job replaces only its own unedited files, unless `force`; an input it never does.
    """
    with _reported(folder), staging(folder) as scratch:
        staged = _stage(folder, scratch, files)
        protected = set(inputs).union(*{file.job.inputs for file in staged})
        with locked(folder):
            record = Record(folder)
            written = {file.name: record.entry(file.job, file.sha256) for file in staged}
            _check_targets(folder, record, written, protected, force)
            leftovers = [
                name
                for name in record.leftovers(written)
                if _is_below(folder / name, folder) and (folder / name).resolve() not in protected
            ]
            (scratch / "new").write_bytes(record.updated(written, leftovers))
            _swap_in(
                [*((file.path, folder / file.name) for file in staged), (scratch / "new", folder / RECORD)]
            )
            for name in leftovers:
                with suppress(OSError):
                    (folder / name).unlink()
    return [folder / name for name in written]


def replace_files(folder: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """Write files that the user keeps and edits, such as translations, whatever was there."""
    with _reported(folder), staging(folder) as scratch:
        staged = _stage(folder, scratch, ((Job(""), name, data) for name, data in files))
        _swap_in([(file.path, folder / file.name) for file in staged])
    return [folder / file.name for file in staged]


def write_file(path: Path, data: bytes, *, force: bool = False) -> Path:
    """Write one file that the user named and will edit, such as a starter or a mended map."""
    with _reported(path):
        check_free(path, force)
        with staging(path.parent) as scratch:
            (scratch / "new").write_bytes(data)
            if path.is_file():
                shutil.copymode(path, scratch / "new")
            os.replace(scratch / "new", path)
    return path


def check_free(path: Path, force: bool) -> None:
    if not force and os.path.lexists(path):
        raise bad_input("output.exists", Position(str(path)))


def _stage(folder: Path, scratch: Path, files: Iterable[tuple[Job, str, bytes]]) -> list[_Staged]:
    staged: dict[str, _Staged] = {}
    for job, given, data in files:
        name = "/".join(map(safe_name, given.split("/")))
        target, path = folder / name, scratch / str(len(staged))
        # Windows and macOS take names that differ only in case for one file.
        if name.casefold() in staged:
            raise bad_input("output.twice", Position(str(target)))
        if not _is_below(target, folder):
            raise bad_input("output.link", Position(str(target)))
        if target.is_dir():
            raise bad_input("output.is-folder", Position(str(target)))
        with _reported(target):
            path.write_bytes(data)
        staged[name.casefold()] = _Staged(name, path, job, digest(data))
    return list(staged.values())


def _check_targets(
    folder: Path, record: Record, written: dict[str, Entry], inputs: set[Path], force: bool
) -> None:
    problems = Problems()
    for name, claim in written.items():
        target = folder / name
        if not os.path.lexists(target):
            continue
        where = Position(str(target))
        if target.resolve() in inputs:
            problems.add("output.is-input", where)
        elif not force:
            with _reported(target):
                owner = record.owner(name, claim)
            if owner == "user":
                problems.add("output.yours", where)
            elif owner == "other-job":
                problems.add("output.other-job", where, job=record.writer(name))
    problems.raise_if_any()


def _is_below(path: Path, folder: Path) -> bool:
    return path.parent.resolve().is_relative_to(folder.resolve())


def _swap_in(staged: Iterable[tuple[Path, Path]]) -> None:
    """Move staged files into place; on any failure, put back what was there."""
    done: list[tuple[Path, Path | None]] = []
    try:
        for new, target in staged:
            with _reported(target):
                target.parent.mkdir(parents=True, exist_ok=True)
                done.append((target, _spare_copy(target, new.with_suffix(".old"))))
                os.replace(new, target)
    except BaseException:
        for target, spare in done:
            with suppress(OSError):
                if spare:
                    os.replace(spare, target)
                else:
                    target.unlink()
        raise


def _spare_copy(path: Path, spare: Path) -> Path | None:
    if not path.exists():
        return None
    try:
        os.link(path, spare)
    except OSError:  # memory sticks have no hard links
        shutil.copyfile(path, spare)
    return spare


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = Position(str(path))
        if error.errno == errno.ENOSPC:
            raise bad_input("output.disk-full", where, reason=error.strerror) from None
        if error.errno == errno.EACCES:
            raise bad_input("output.denied", where, reason=error.strerror) from None
        reason = message("output.file-for-folder") if error.errno == errno.EEXIST else error.strerror
        raise bad_input("output.failed", where, reason=reason) from None
