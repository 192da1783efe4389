"""The code that numba compiles. It allocates nothing and counts no references: all is in one record.

A bitboard is one 64-bit word a row, worked on eight rows at a time. No shift may reach 64 places:
processors differ in what that gives.

Here alone, conditions are added, multiplied in, and joined with `&` and `|`. They hang on the dice, so
branches would be mispredicted: written with `if`, the engine measures a few percent slower.
"""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
_compiling = threading.Lock()


def compiled_kernel() -> Callable[[int], None]:
    """Given the address of a Workspace's memory, it does the job there, while other threads run."""
    with _compiling:
        return _compile()


def fingerprint() -> str:
    """Of all that the machine code depends on."""
    from generator.games.empire.engine.kernel.layout import MEMORY
    from generator.games.empire.model.rules import LOST_TURNS_TO_END

    digest = hashlib.sha256(f"{MEMORY.descr} {LOST_TURNS_TO_END}".encode())
    for path in sorted(_HERE.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _compile() -> Callable[[int], None]:
    from generator.games.empire.engine.kernel.games import run
    from generator.games.empire.engine.kernel.numba_internals import compile_entry

    return compile_entry(run, f"run_{fingerprint()}")
