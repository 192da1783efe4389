"""One board as it is handed out: who plays on it, and how they read."""

from typing import NamedTuple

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
