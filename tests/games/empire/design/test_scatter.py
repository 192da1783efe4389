from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.mending.scatter import scattered_starts
from generator.games.empire.design.tuning.variant import Freedom
from generator.games.empire.model.board import Board, Rectangle

BOARD = Board(("." * 12,) * 12).painted({(0, 0): "A", (11, 11): "B", (1, 1): "F"})


def starts(freedom):
    return [variant.board.starts for variant in scattered_starts(BOARD, freedom, 3, Chance(1))]


def test_starts_land_on_open_squares_within_reach():
    places = {first for first, _ in starts(Freedom())}
    assert len(places) > 5 and places <= Rectangle(0, 0, 4, 4).squares - {(1, 1)}


def test_locks_hold():
    assert starts(Freedom(moves=frozenset({"field"}))) == []
    locked = Rectangle(0, 0, 1, 1).squares | Rectangle(8, 8, 4, 2).squares
    assert all(first == (0, 0) and second not in locked for first, second in starts(Freedom(locked=locked)))
