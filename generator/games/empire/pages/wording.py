"""Things of the game, in words."""

from collections.abc import Sequence

from generator.analysis.intervals import Estimate
from generator.core.markup import Markup, join, plain
from generator.games.empire.model.board import SEATS, Board
from generator.games.empire.model.dice import Dice, Die
from generator.i18n.catalogue import Catalogue

ISOLATE = "\u2068\u2069"
_FEW_FACES = 4  # so many are kept on one line
_WIDE_STOPS = ("。", "！", "？")


def player_name(words: Catalogue, seat: int) -> str:
    return words(f"sheet.player.{SEATS[seat].lower()}")


def sentences(*texts: str) -> Markup:
    """One after another. Chinese stops carry their own space."""
    spaced = (text if plain(text).endswith(_WIDE_STOPS) else join(text, " ") for text in texts[:-1])
    return join(*spaced, *texts[-1:])


def in_100(words: Catalogue, share: Estimate) -> str:
    """Games in 100, with their margin of error."""
    if not share.error:  # known exactly, as by symmetry
        return words.number(round(100 * share.value, 1))
    # Adding zero turns -0.0 into 0.0.
    return " ± ".join(words.number(round(100 * part, 1) + 0.0, 1) for part in (share.value, share.error))


def team_names(words: Catalogue, team: Sequence[str]) -> str:
    """Isolated, so that the line and the list keep the page's direction whatever the names' script."""
    names = [join(ISOLATE[0], name, ISOLATE[1]) for name in team] if len(team) > 1 and not words.rtl else team
    return join(ISOLATE[0], words.listed(names), ISOLATE[1])


def size_in_words(words: Catalogue, board: Board) -> str:
    return f"{words.number(board.width)} × {words.number(board.height)}"


def dice_in_words(words: Catalogue, dice: Dice) -> str:
    first, second = (_faces(words, die) for die in dice)
    if first == second:
        return words("sheet.dice.alike", faces=first)
    return words("sheet.dice.unlike", first=first, second=second)


def _faces(words: Catalogue, die: Die) -> str:
    if len(die) > 2 and die == tuple(range(die[0], die[-1] + 1)):
        return f"{words.number(die[0])}–\u2060{words.number(die[-1])}"  # no line ends at the dash
    comma = ",\u00a0" if len(die) <= _FEW_FACES else ", "
    return comma.join(map(words.number, die))
