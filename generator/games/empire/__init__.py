"""Multiplication Empire, a classroom dice game."""

from generator.core.options import GAME_SHEET
from generator.kinds.game import Game

GAME = Game(
    package=__name__,
    kinds={"empire-map": "kinds:MAP", "empire-examples": "pages.example_pages:KIND"},
    options=GAME_SHEET,
    specimens="kinds:specimens",
)
