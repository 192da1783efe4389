"""An unofficial kit for Underwater Cities: New Discoveries."""

from generator.kinds.game import Game

GAME = Game(
    package=__name__,
    kinds={"seabed-board": "kinds.board:KIND", "seabed-kit": "kinds.kit:KIND"},
    commands={"setup": "commands:setup"},
    studio="studio:STUDIO",
)
