"""The code that numba compiles. It allocates nothing and counts no references: all is in one record.

A bitboard is one word a row, worked on eight rows at a time. No shift may reach the word's length:
processors differ in what that gives.

Here alone, conditions are added, multiplied in, and joined with `&` and `|`. They hang on the dice, so
branches would be mispredicted: written with `if`, the engine measures a few percent slower.
"""

import hashlib
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path

from generator.games.empire.engine.kernel import layout
from generator.games.empire.model.rules import LOST_TURNS_TO_END

_HERE = Path(__file__).parent
_compiling = threading.Lock()


def compiled_kernel(width: int, height: int) -> Callable[[int], None]:
    """For boards this size. Given a Workspace's address, it does the job there, while other threads run."""
    with _compiling:
        return _compile(layout.word_for(width, height))


def fingerprint() -> str:
    """Of all that the machine code depends on."""
    digest = hashlib.sha256(f"{layout.MEMORIES[layout.LONG].descr} {LOST_TURNS_TO_END}".encode())
    for path in sorted(_HERE.glob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _compile(word: int) -> Callable[[int], None]:
    from generator.games.empire.engine.kernel.games import run_long, run_short
    from generator.games.empire.engine.kernel.numba_internals import compile_entry

    return compile_entry(run_short if word == layout.SHORT else run_long, f"run{word}_{fingerprint()}")
