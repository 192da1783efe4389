"""Writing files so that nothing is lost: all of a job's files appear, whole, or none does."""

import errno
import os
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.core.errors import InputError, Position
from generator.core.names import safe_name
from generator.core.provenance import is_ours

_ADVICE = {
    errno.ENOSPC: "Free some space on the disk, or choose another place with -o.",
    errno.EACCES: "If a viewer has it open, close it. If the folder is read-only, choose another with -o.",
}


def write_files(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    *,
    force: bool = False,
    inputs: Collection[Path] = (),
    outdated: Iterable[str] = (),
) -> list[Path]:
    """Write (name, bytes) pairs below `folder`.

    Only our own earlier output is replaced, unless `force`; one of the job's `inputs` never is.
    Our earlier files that match an `outdated` pattern, such as the maps of a larger set, are removed.
    """
    with _reported(folder), _workspace(folder) as workspace:
        staged: dict[str, tuple[Path, Path]] = {}
        for name, data in files:
            target = folder.joinpath(*map(safe_name, name.split("/")))
            # Windows and macOS take names that differ only in case for one file.
            if (key := str(target).casefold()) in staged:
                advice = "Rename one of them, or build them into different folders."
                raise InputError("two inputs would write this file", advice, Position(str(target)))
            with _reported(target):
                _check_target(target, folder, force, inputs)
                staged[key] = workspace / str(len(staged)), target
                staged[key][0].write_bytes(data)
        _swap_in(staged.values())
    for path in (path for pattern in outdated for path in folder.glob(pattern)):
        with suppress(OSError):
            wanted = str(path).casefold() in staged or path.resolve() in inputs
            if not wanted and _is_below(path, folder) and is_ours(path):
                path.unlink()
    return [target for _, target in staged.values()]


def write_file(path: Path, data: bytes, *, force: bool = False) -> Path:
    """Write one file that the user named and will edit, such as a starter or a mended map."""
    with _reported(path):
        if not force and os.path.lexists(path):
            raise _already_there(path)
        with _workspace(path.parent) as workspace:
            (workspace / "new").write_bytes(data)
            if path.is_file():
                shutil.copymode(path, workspace / "new")
            os.replace(workspace / "new", path)
    return path


def _already_there(path: Path, why: str = "") -> InputError:
    advice = "Choose another name or folder, or add --force to replace it."
    return InputError(f"this file already exists{why}", advice, Position(str(path)))


def _is_below(path: Path, folder: Path) -> bool:
    return path.parent.resolve().is_relative_to(folder.resolve())


def _check_target(target: Path, folder: Path, force: bool, inputs: Collection[Path]) -> None:
    where = Position(str(target))
    if not _is_below(target, folder):
        raise InputError(
            "a link leads out of the output folder", "Remove the link, or use another -o.", where
        )
    if not os.path.lexists(target):
        return
    if target.resolve() in inputs:
        raise InputError("the output would replace one of its own inputs", "Choose another -o.", where)
    if target.is_dir():
        raise InputError("a folder has this file's name", "Move it away, or choose another -o.", where)
    if not force and not is_ours(target):
        raise _already_there(target, ", and is yours: Boardpress did not write it, or it was edited since")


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
                os.replace(spare, target) if spare else target.unlink()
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
def _workspace(folder: Path) -> Iterator[Path]:
    """A scratch folder on the same disk as `folder`. A failed job leaves no new folder behind."""
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=".boardpress-", dir=folder, ignore_cleanup_errors=True
        ) as name:
            yield Path(name)
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.rmdir()
        raise


@contextmanager
def _reported(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        advice = _ADVICE.get(error.errno or 0, "Choose another place with -o.")
        cause = "a file is where a folder must be" if error.errno == errno.EEXIST else error.strerror
        raise InputError(f"cannot write here: {cause}", advice, Position(str(path))) from None
