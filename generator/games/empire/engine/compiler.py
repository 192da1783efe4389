"""Compiles the kernel on first use, and keeps the machine code wherever numba finds a folder to write in."""

import hashlib
import pickle
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SIGNATURE = "void(int64)"
_compiling = threading.Lock()


def compiled_kernel() -> Callable[[int], None]:
    """Given a table's address, it does the table's job, and lets other threads run meanwhile."""
    with _compiling:
        return _compile()


def fingerprint() -> str:
    """Of all that the machine code depends on: numba itself watches only the entry's own file."""
    from generator.games.empire.engine.kernel.layout import TABLE
    from generator.games.empire.model.rules import LOST_TURNS_TO_END

    digest = hashlib.sha256(f"{TABLE.descr} {LOST_TURNS_TO_END}".encode())
    for path in sorted((_HERE / "kernel").glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _compile() -> Callable[[int], None]:
    from numba import njit

    from generator.games.empire.engine.kernel.entry import run

    run.__qualname__ = f"run_{fingerprint()}"  # numba names the cache's files after it
    try:
        return _cached(njit(cache=True, **_OPTIONS)(run))
    except (RuntimeError, OSError):  # nowhere to cache, or a full disk
        return njit(_SIGNATURE, **_OPTIONS)(run)


def _cached(dispatcher: Any) -> Callable[[int], None]:
    try:
        dispatcher.compile(_SIGNATURE)
    except (EOFError, pickle.UnpicklingError):
        dispatcher.recompile()  # empties the damaged cache
        dispatcher.compile(_SIGNATURE)
    dispatcher.disable_compile()
    return dispatcher
