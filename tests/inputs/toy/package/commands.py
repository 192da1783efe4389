from generator.games.toy import MOST_STONES

from generator.cli.command import command
from generator.core.option import Option, Whole


@command(Option("stones", Whole(1, MOST_STONES), "How many are left.", required=True, positional=True))
def take(stones):
    """Say how many stones to take."""
    print(f"Take {stones % 2 or 2}.")
