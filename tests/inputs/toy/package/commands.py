from generator.games.toy import MOST_STONES

from generator.cli.command import argument, command
from generator.core.option import Whole


@command(argument("stones", Whole(1, MOST_STONES), "How many are left."))
def take(given):
    """Say how many stones to take."""
    print(f"Take {given.stones % 2 or 2}.")
