"""What can be asked of the game's own jobs, on the command line and in the studio."""

from typing import get_args

from generator.core.option import Choice, Option, Size, Text, Whole
from generator.games.empire.design.recipe import Layout, Level
from generator.games.empire.model.board import LARGEST, SEATS, SMALLEST
from generator.games.empire.model.dice import parse_dice
from generator.games.empire.model.styles import STYLES

BOARDS = Option("boards", Whole(least=1), "How many different boards to print.")
LEVEL = Option(
    "level", Choice(get_args(Level)), "Dice up to 4, 6 or 8, with a board and bonuses to match.", "standard"
)
SIZE = Option("size", Size(SMALLEST, LARGEST), "Squares across and down. By default, the level's own.")
LAYOUT = Option(
    "layout", Choice(get_args(Layout)), "`organic` boards have no symmetry, and take longer.", "symmetric"
)
PLAYERS = Option("players", Whole(2, len(SEATS), refusal="empire.players"), "Players on each board.", 2)
CODES = Option(
    "codes", Text("CODE"), "As printed at the top of each sheet.", many=True, required=True, positional=True
)
DICE = Option(
    "dice", Text("DICE", parse_dice), "d4 to d12, two unlike (d6,d10), or the faces (2,3,4,5).", "d6"
)
HEAD_START = Option("head_start", Whole(0, 9999), "Points with which the second to move begins.", 0)
BOTS = Option(
    "bots", Text("A,B"), f"A play style for each player, or one for all: {', '.join(STYLES)}.", "greedy"
)
FIRST = Option("first", Text("A|B"), "The start whose player moves first.", "A")
