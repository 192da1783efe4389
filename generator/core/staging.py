"""Scratch folders and locks. The system frees a lock when its process dies, so a killed job holds none."""

import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX = ".boardpress-"
_STAGED = re.compile(r"(\d+|new)(\.old)?")
_SECONDS_BETWEEN_TRIES = 0.02


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A scratch folder on the same disk as `folder`. A failed job leaves no new folder behind."""
    created = [path for path in (folder, *folder.parents) if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            with locked(folder):
                _clear_abandoned(folder)
                # Not tempfile's: on Windows, files would keep its owner-only rights.
                scratch = folder / f"{_PREFIX}{os.urandom(6).hex()}"
                scratch.mkdir()
                stack.callback(shutil.rmtree, scratch, ignore_errors=True)
                stack.enter_context(locked(scratch))
            yield scratch
    except BaseException:
        for path in created:
            with suppress(OSError):
                path.rmdir()
        raise


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[bool]:
    """Whether the lock is held. Some network drives have no locks."""
    descriptor = _lock(folder, wait)
    try:
        yield descriptor is not None
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _clear_abandoned(folder: Path) -> None:
    for scratch in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            with locked(scratch, wait=False) as abandoned:
                pass
            if abandoned and all(map(_STAGED.fullmatch, os.listdir(scratch))):
                shutil.rmtree(scratch)


if sys.platform == "win32":

    def _lock(folder: Path, wait: bool) -> int | None:
        """A file that Windows deletes when it is closed."""
        for _ in range(3000 if wait else 1):  # a minute, in case a power cut has left one
            try:
                return os.open(folder / ".boardpress.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
            except FileExistsError:
                time.sleep(_SECONDS_BETWEEN_TRIES)
            except OSError:
                break
        return None

else:
    import fcntl

    def _lock(folder: Path, wait: bool) -> int | None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            os.close(descriptor)
            return None
        return descriptor
