import json
import os
import subprocess
import sys

import pytest

from generator.core.bundled import CONTENT
from generator.games.empire.engine import compiler
from tests.support import INPUTS

STARTER = CONTENT / "empire/starters" / "empire-map.yaml"


def simulated(boardpress, *arguments, map=STARTER):
    outcome = boardpress("simulate", map, "--games", 3000, "--json", *arguments)
    assert (outcome.status, outcome.err) == (0, "")
    figures = json.loads(outcome.out)
    assert figures.pop("games_per_s") > 0
    return figures


def test_simulate_prints_its_figures_alike_on_any_number_of_threads(boardpress):
    one, two = (simulated(boardpress, "--bots", "greedy,random", "--threads", n) for n in (1, 2))
    assert list(one) == ["share_a", "score_a", "score_b", "placements"]
    assert one == two != simulated(boardpress, "--bots", "greedy,random", "--seed", -2)
    assert one["share_a"] > 0.55 > 0.45 > simulated(boardpress, "--bots", "random,greedy")["share_a"]


def test_first_says_who_moves_first(boardpress):
    prize = INPUTS / "map-centre-prize.yaml"
    a, b = (simulated(boardpress, "--first", first, map=prize)["share_a"] for first in "Ab")
    assert a > 0.6 > 0.4 > b


def test_simulate_gives_each_of_three_players_a_share(boardpress, tmp_path):
    (tmp_path / "three.yaml").write_text(
        "kind: empire-map\ngrid: |\n  A....C\n  ......\n  ......\n  ..B...\n"
    )
    figures = simulated(boardpress, "--first", "C", map="three.yaml")
    assert figures["share_a"] + figures["share_b"] + figures["share_c"] == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((STARTER, "--bots", "gredy,random"), "Did you mean `greedy`?"),
        ((STARTER, "--bots", "random,random,random"), "3 styles"),
        ((STARTER, "--first", "C"), "no start `C`"),
        ((STARTER, "--games", 10**10), "over the limit"),
        ((INPUTS / "cards.csv",), "empire-map"),
        ((INPUTS / "map-ragged.yaml",), "map-ragged.yaml:7:"),
    ],
)
def test_simulate_refuses_bad_input(boardpress, arguments, words):
    outcome = boardpress("simulate", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err


@pytest.mark.parametrize(
    ("name", "check"),
    [
        ("lopsided", "side-bias"),
        ("centre-prize", "first-move-edge"),
        ("walled-in", "first-rectangle"),
        ("field-too-long", "field-size"),
    ],
)
def test_validate_exits_1_on_the_unfair_samples(boardpress, name, check):
    outcome = boardpress("validate", INPUTS / f"map-{name}.yaml", "--json", "--games", 9000)
    (component,) = json.loads(outcome.out)["components"]
    assert outcome.status == 1
    assert {found["id"]: found["verdict"] for found in component["checks"]}[check] == "fail"


def test_the_starter_passes(boardpress):
    assert boardpress("validate", STARTER).status == 0


def python(code, **environment):
    ran = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout.strip()


def test_building_a_map_does_not_import_numba(tmp_path):
    build = f"run(['build', {str(STARTER)!r}, '-o', {str(tmp_path)!r}])"
    code = f"import sys; from generator.cli.main import run; print({build}, 'numba' in sys.modules)"
    assert python(code).endswith("0 False")


def test_the_kernel_is_compiled_with_nowhere_to_cache(monkeypatch):
    def run(address):
        """Stands in for the kernel, which takes seconds to compile."""

    # With no locator, numba behaves as on a read-only install without a cache folder.
    monkeypatch.setattr("numba.core.caching.CacheImpl._locator_classes", [])
    monkeypatch.setattr("generator.games.empire.engine.kernel.entry.run", run)
    uncached = compiler._compile.__wrapped__()
    assert (uncached(1), uncached.stats.cache_path) == (None, None)


def test_a_damaged_cache_is_replaced(tmp_path, monkeypatch):
    def run(address):
        """Stands in for the kernel."""

    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("generator.games.empire.engine.kernel.entry.run", run)
    compiler._compile.__wrapped__()
    (code,) = tmp_path.rglob("*.nbc")
    code.write_bytes(code.read_bytes()[:100])
    hits = [len(compiler._compile.__wrapped__().stats.cache_hits) for _ in range(2)]
    assert hits == [0, 1]


def test_a_change_to_any_kernel_file_renames_the_cache(tmp_path, monkeypatch):
    assert compiler.fingerprint() in compiler.compiled_kernel().py_func.__qualname__
    monkeypatch.setattr(compiler, "_HERE", tmp_path)
    (tmp_path / "kernel").mkdir()
    names = set()
    for text in ("one", "two"):
        (tmp_path / "kernel" / "moves.py").write_text(text)
        names.add(compiler.fingerprint())
    assert len(names) == 2
