"""The options for printing any sheet. Every `build` imports this, so it imports none of the game."""

from generator.core.option import Choice, Option, Switch, Whole
from generator.core.options import GAME_SHEET, SECOND_LANG

SCORES = Option(
    "scores",
    Choice(("auto", "board", "separate", "none")),
    "Where the score rows go. `auto` keeps them on the board's page if they fit there at full size.",
    "auto",
)
LARGE = Option("large", Switch(), "Large print: type of 14 pt or more, larger squares, heavy lines.", False)
PER_PAGE = Option("per_page", Whole(1, 2), "Small boards on one page, to be cut apart.", 1)
REMATCH = Option("rematch", Switch(), "A return game on the back, with sides and first move swapped.", False)
WORKSHEET = Option(
    "worksheet", Switch(), "Add exercises from a game on each board, and their answers.", False
)
SHEET = (*GAME_SHEET, SECOND_LANG, SCORES, LARGE, PER_PAGE, REMATCH, WORKSHEET)
