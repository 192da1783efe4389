"""What each simulated check says."""

from math import copysign

from generator.games.empire.checks.findings import Cause, Cure, Findings, Lean
from generator.games.empire.checks.trial import Judgement
from generator.games.empire.checks.wording import (
    extra_wins,
    features,
    in_100,
    place,
    player,
    pronoun,
    sentence,
    when_players,
)
from generator.games.empire.model.board import Board

_ORDINALS = ("first", "second", "third", "fourth")
# By check: what was measured, and what to do if it fails.
_WORDS = {
    "draws": ("{share}% of games are drawn", "A larger board, or a few fields, will spread the scores."),
    "coverage": (
        "a game covers {share}% of the open squares",
        "Much of the board is never used: widen its narrow places, or use smaller dice.",
    ),
    "choice": (
        "{share}% of turns offer a real choice",
        "There is too little to decide: give the players more room, or smaller dice.",
    ),
    "lost-turns": (
        "each player loses about {count} turns at the end, waiting for a roll that fits",
        "The end drags: fill in the narrow places, or use smaller dice.",
    ),
    "length": ("each player draws about {count} rectangles", "That is over too soon: use a larger board."),
}
_TOO_LONG = "That takes too long: use a smaller board, or larger dice."


def message_for(check: str, judgement: Judgement, findings: Findings) -> str:
    if check == "side-bias":
        said = _side_bias(judgement, findings)
    elif check == "first-move-edge":
        said = _first_move_edge(judgement, findings)
    elif check == "skill":
        said = _skill(judgement, findings)
    else:
        said = _plain(check, judgement)
    if judgement.verdict == "inconclusive":
        if lean := findings.leans.get(check):
            low, high = (_games(bound, findings.board) for bound in (lean.figure.low, lean.figure.high))
            limit = _games(copysign(judgement.limit, lean.figure.value), findings.board)
            said += f" The true share of wins may be anywhere from {low} to {high}, and the limit is {limit}."
        said += f" {findings.games:,} games are too few for a verdict: allow more with --games."
    return said


def _plain(check: str, judgement: Judgement) -> str:
    measured, advice = _WORDS[check]
    value = judgement.figure.value
    said = measured.format(share=in_100(value), count=f"{value:.0f}" if value >= 10 else f"{value:.1f}")
    if judgement.verdict == "pass":
        return f"At worst, {said}."
    if check == "length" and judgement.is_ceiling:
        advice = _TOO_LONG
    return f"{sentence(said)} {when_players(judgement.style)}." + _if_failed(judgement, advice)


def _if_failed(judgement: Judgement, advice: str) -> str:
    return f" {advice}" if judgement.verdict == "fail" else ""


def _wins(lean: Lean, board: Board) -> str:
    even = "" if board.players == 2 else f", where {in_100(1 / board.players)} would be fair,"
    only = "only " if lean.figure.value < 0 else ""
    return f"wins {only}{_games(lean.figure.value, board)} games in 100{even} {when_players(lean.style)}"


def _games(lean: float, board: Board) -> str:
    return in_100(min(1, max(0, lean + 1 / board.players)))


def _about(judgement: Judgement) -> str:
    return f"about {extra_wins(judgement.figure.value)}, and no more than {100 * judgement.figure.high:.1f}"


def _side_bias(judgement: Judgement, findings: Findings) -> str:
    if judgement.verdict == "pass":
        return f"The starts are even: at worst, the better one is worth {_about(judgement)}."
    lean, board = findings.leans["side-bias"], findings.board
    said = f"{player(lean.who)} {_wins(lean, board)}."
    if cause := findings.causes.get("side-bias"):
        worth = "better" if lean.figure.value > 0 else "worse"
        start = f"Its start, at {place(board.starts[lean.who])}, is {worth} placed even on a bare board"
        said += _blame(cause, board, start, player(lean.who))
    return said


def _first_move_edge(judgement: Judgement, findings: Findings) -> str:
    if judgement.verdict == "pass":
        return f"At worst, the order of play is worth {_about(judgement)}."
    lean, board = findings.leans["first-move-edge"], findings.board
    said = f"Whoever moves {_ORDINALS[lean.who]} {_wins(lean, board)}."
    if cause := findings.causes.get("first-move-edge"):
        said += _blame(
            cause, board, "The first to move takes too much of the room even on a bare board", "that player"
        )
    return said + (_prescribe(findings.cure, board, judgement.limit) if findings.cure else "")


def _blame(cause: Cause, board: Board, when_bare: str, who: str) -> str:
    if not cause.features:
        return f" {when_bare}."
    without = f"without {pronoun(cause.features)}, {who} would win {_games(cause.without, board)}"
    lead_in = f"{when_bare}. It is made worse by" if cause.bare else "The cause is"
    return f" {lead_in} {features(cause.features)}: {without}."


def _prescribe(cure: Cure, board: Board, limit: float) -> str:
    key, left = f"`head_start: {cure.head_start}`", extra_wins(cure.edge.value)
    if cure.head_start == board.head_start:
        return " No other head start would do better."
    if cure.cures:
        too_large = "The head start is too large. " if cure.head_start < board.head_start else ""
        cures = "cures" if cure.edge.high <= limit else "should just cure"
        return f" {too_large}{key} {cures} it: the edge falls to {left}."
    if cure.edge.low <= limit:
        return f" The best head start, {key}, may not be enough: it leaves about {left}."
    advice = "Lower the numbers of the fields in between." if board.fields else "Use a larger board."
    return f" No head start cures it in every style: the best, {key}, leaves {left}. {advice}"


def _skill(judgement: Judgement, findings: Findings) -> str:
    rivals = "one who places" if findings.board.players == 2 else "rivals who place"
    won = in_100(judgement.figure.value)
    said = f"A player who looks ahead wins {won} games in 100 against {rivals} at random."
    advice = "Luck alone decides here: add room and fields, so that choices matter."
    return said + _if_failed(judgement, advice)
