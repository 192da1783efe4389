"""What a teacher is told of a game that runs long, and of one that is cut short."""

from collections.abc import Sequence

from generator.core.errors import message, warn
from generator.core.options import PrintOptions
from generator.games.empire.model.board import Board
from generator.games.empire.model.handout import Handout, seats
from generator.games.empire.model.styles import CHILD, GREEDY, Style
from generator.games.empire.pages.teacher.facts import ClassBoard, minutes, seconds_a_turn, turns_played
from generator.games.empire.sheet_options import REMATCH

_LONG_GAME, _GOOD_GAME = 35, 30  # minutes
_GAMES_TO_FIND, _GAMES_TO_MEASURE = 600, 4000
_MOST_EDGE = 0.07  # above an even share of the wins: what a class set allows in a whole game


def length_hint(boards: Sequence[ClassBoard], options: PrintOptions) -> str | None:
    each = {entry.board: minutes(entry.board, turns_played(entry, options)) for entry in boards}
    board = max(each, key=each.__getitem__)
    if each[board] <= _LONG_GAME:
        return None
    turns = _GOOD_GAME * 60 // (seconds_a_turn(board) * seats(board.players, options.play))
    return message("empire.run.long-game", minutes=each[board], turns=turns, shorter=_GOOD_GAME)


def warn_if_unfair_when_short(
    handouts: Sequence[Handout], options: PrintOptions, threads: int | None
) -> None:
    """Head starts are those of a whole game. The worst case is found, and then measured on fresh games."""
    if not options.turns or options.play != "versus" or options.value(REMATCH):
        return
    from generator.games.empire.engine.play import play

    def best_share(board: Board, style: Style, first: int, games: int, seed: str) -> float:
        return float(
            play(board, style, first, games, seed, turns=options.turns, threads=threads).shares().max()
        )

    cases = (
        (one, style, first)
        for one in handouts
        for style in (CHILD, GREEDY)
        for first in ((0, 1) if one.board.players == 2 else (0,))  # of two, either colour may begin
    )
    worst, style, first = max(
        cases, key=lambda case: best_share(case[0].board, case[1], case[2], _GAMES_TO_FIND, "find")
    )
    share, players = best_share(worst.board, style, first, _GAMES_TO_MEASURE, "measure"), worst.board.players
    if share > 1 / players + _MOST_EDGE:
        warn(
            "empire.run.unfair-when-short", turns=options.turns, number=worst.number,
            wins=round(100 * share), fair=round(100 / players),
            advice=message("empire.run.add-rematch" if players == 2 else "empire.run.play-to-the-end"),
        )  # fmt: skip
