"""The smallest game that uses all that a game may have: two players share a pile of stones."""

from generator.core.option import Length, Option
from generator.kinds.game import Game

MOST_STONES = 40
STONE = Option("stone", Length(5, 30), "The size of a stone.", 10)

GAME = Game(
    package=__name__, kinds={"toy-pile": "kinds:PILE"}, commands={"take": "commands:take"}, options=[STONE]
)
