"""Compiling the kernel, and keeping its machine code."""

import ast
import os
import subprocess
import sys

from generator.core.bundled import CONTENT
from generator.games.empire.engine import kernel
from generator.games.empire.engine.kernel.layout import SHORT
from tests.support import ROOT

STARTER = CONTENT / "empire" / "starters" / "empire-map.yaml"


def python(code, **environment):
    ran = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.strip()


def test_building_a_map_without_score_rows_does_not_import_numba(tmp_path):
    build = f"run(['build', {str(STARTER)!r}, '--scores', 'none', '-o', {str(tmp_path)!r}])"
    code = f"import sys; from generator.cli.main import run; print({build}, 'numba' in sys.modules)"
    assert python(code).endswith("0 False")


def test_the_kernel_is_compiled_with_nowhere_to_cache(monkeypatch):
    def run(address):
        """Stands in for the kernel, which takes seconds to compile."""

    # With no locator, numba behaves as on a read-only install without a cache folder.
    monkeypatch.setattr("numba.core.caching.CacheImpl._locator_classes", [])
    monkeypatch.setattr("generator.games.empire.engine.kernel.games.run_short", run)
    uncached = kernel._compile.__wrapped__(SHORT)
    assert (uncached(1), uncached.stats.cache_path) == (None, None)


def test_a_damaged_cache_is_replaced(tmp_path, monkeypatch):
    def run(address):
        """Stands in for the kernel."""

    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("generator.games.empire.engine.kernel.games.run_short", run)
    kernel._compile.__wrapped__(SHORT)
    (code,) = tmp_path.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:100])
    hits = [len(kernel._compile.__wrapped__(SHORT).stats.cache_hits) for _ in range(2)]
    assert hits == [0, 1]


def test_a_change_to_any_kernel_file_renames_the_cache(tmp_path, monkeypatch):
    assert kernel.fingerprint() in kernel.compiled_kernel(4, 4).py_func.__qualname__
    monkeypatch.setattr(kernel, "_HERE", tmp_path)
    names = set()
    for text in ("one", "two"):
        (tmp_path / "moves.py").write_text(text)
        names.add(kernel.fingerprint())
    assert len(names) == 2


def test_one_module_alone_imports_numba_and_llvmlite():
    importers = set()
    for path in (ROOT / "generator").rglob("*.py"):
        text = path.read_text(encoding="utf-8")
        nodes = list(ast.walk(ast.parse(text))) if "numba" in text or "llvmlite" in text else []
        modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
        modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        if any(module.startswith(("numba", "llvmlite")) for module in modules):
            importers.add(path.name)
    assert importers == {"numba_internals.py"}


def test_the_machine_code_comes_from_no_one_processors_instructions():
    text = (ROOT / "generator/games/empire/engine/kernel/numba_internals.py").read_text(encoding="utf-8")
    assert "llvm.ctpop" in text
    assert not any(word in text for word in ("llvm.x86", "llvm.aarch64", ".asm(", "fastmath"))
