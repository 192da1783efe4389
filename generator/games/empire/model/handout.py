"""One board as it is handed out: who plays on it, and how they read."""

from typing import NamedTuple

from generator.core.options import Play
from generator.games.empire.model.board import Board

Teams = tuple[tuple[str, ...], ...]  # the pupils in each seat
MOST_LANGUAGES = 2


class Handout(NamedTuple):
    board: Board
    code: str = ""
    number: int | None = None  # in its class set; it is printed in place of the board's name
    teams: Teams = ()
    langs: tuple[str, ...] = ()  # by default, the job's. The first decides which way the page reads
    large: bool = False  # even if the job's other pages are not in large print


def seats(players: int, play: Play) -> int:
    return 1 if play == "solo" else players


def parse_teams(text: str) -> Teams:
    """`Ola / Jan + Ewa`. Where there is no slash, commas part the seats."""
    parts = text.split("/" if "/" in text else ",")
    teams = (tuple(name.strip() for name in part.split("+") if name.strip()) for part in parts)
    return tuple(filter(None, teams))


def teams_text(teams: Teams) -> str:
    text = " / ".join(" + ".join(team) for team in teams)
    return f"{text} /" if len(teams) == 1 and "," in text else text
