from itertools import islice

import numpy as np
import pytest

from generator.analysis.intervals import Estimate
from generator.core.options import CheckOptions
from generator.games.empire.checks import validate_map
from generator.games.empire.checks.explanation import explain
from generator.games.empire.checks.meter import readings
from generator.games.empire.model.rules import GameState
from generator.games.empire.model.styles import JUDGES
from tests.games.empire.engine.boards import VALLEY, board, sample


@pytest.fixture(scope="module")
def findings():
    return validate_map(sample("lopsided"), CheckOptions(games=20_000)).evidence


@pytest.fixture(scope="module")
def lopsided(findings):
    return explain(findings, CheckOptions())


def test_each_player_owns_the_squares_near_home(lopsided):
    a, b = np.array(lopsided.ownership)
    assert (a[0, 0], b[0, 0], a[-1, -1], b[-1, -1]) == (1, 0, 0, 1)
    assert a[2, 2] > 0.7 > b[2, 2]
    assert (a + b).max() <= 1


def test_the_fields_go_to_the_near_player(lopsided, findings):
    assert [fate.field.times for fate in lopsided.fields] == [4, 5, 4]
    assert all(fate.taken[0] > 0.8 > fate.taken[1] and fate.spoiled == 0 for fate in lopsided.fields)
    assert set(findings.causes["side-bias"].features) == set(lopsided.board.fields)


def test_the_margins_show_the_same_share_as_the_figures(lopsided, findings):
    bias = findings.balances[lopsided.style].seat_biases[lopsided.seat]
    assert list(findings.balances) == [style.name for style in JUDGES]
    assert sum(bar.share for bar in lopsided.margins) == pytest.approx(1)
    assert bias.low < sum(bar.share for bar in lopsided.margins if bar.low >= 0) - 0.5 < bias.high


def test_the_sample_game_follows_the_rules(lopsided):
    game = GameState(lopsided.board, 0)
    for move in lopsided.moves:
        assert game.apply(move.roll, move.rectangle) == move
    assert (game.over, list(game.scores)) == (True, lopsided.scores)


def side_bias(reading):
    return reading.check("side-bias").as_json(detailed=True)


def test_the_meter_sharpens():
    first, _, third = islice(readings(VALLEY), 3)
    assert first.extra["games"] <= 1200 < third.extra["games"]
    sharp, rough = (Estimate(**side_bias(reading)["usual"][0]) for reading in (third, first))
    assert sharp.error < 0.7 * rough.error
    assert first.extra["ownership"][0][0] > 99


def test_the_meters_first_reading_already_shows_a_gross_bias():
    reading = next(readings(sample("lopsided").board))
    gauge = side_bias(reading)
    assert (reading.verdict, gauge["verdict"], gauge["lean"]["who"]) == ("fail", "fail", 0)


def test_a_map_still_without_its_starts_is_not_played():
    (reading,) = readings(board("A... .... .... ...."))
    assert (reading.verdict, reading.extra["games"]) == ("fail", 0)
