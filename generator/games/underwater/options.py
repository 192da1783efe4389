"""What can be asked of a deal, on the command line and in the studio."""

from typing import Literal, get_args

from generator.core.option import Choice, Option, Switch, Text, Whole

MOST_PLAYERS = 4
VariantName = Literal["standard", "race", "choice", "museum", "museum-race", "solo"]

PLAYERS = Option("players", Whole(1, MOST_PLAYERS), "How many play.", required=True)
VARIANT = Option("variant", Choice(get_args(VariantName)), "The way to play.", "standard")
QUICK_START = Option(
    "quick_start", Switch(), "New assistants and starting tiles. Solo always has them.", False
)
SEED = Option("seed", Whole(least=0), "The same seed gives the same deal. By default, a fresh one.")
GROUP = Option("group", Text("G"), "basic or advanced boards. By default, either.")
SIDE = Option("side", Text("A|B"), "The museum's side. By default, either.")
