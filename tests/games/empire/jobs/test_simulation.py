import json

import pytest

from generator.core.bundled import CONTENT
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
