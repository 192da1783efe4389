"""Multiplication Empire, a classroom dice game."""

from generator.games.empire.sheet_options import SHEET
from generator.kinds.game import Game

GAME = Game(
    package=__name__,
    kinds={"empire-map": "kinds:MAP", "empire-examples": "pages.examples:KIND"},
    commands={name: f"commands:{name}" for name in ("classroom", "reprint", "blank", "simulate", "trace")},
    options=SHEET,
    studio="studio:STUDIO",
    specimens="kinds:specimens",
)
