"""What the notes tell of a class set."""

from typing import NamedTuple

from generator.analysis.intervals import Estimate
from generator.core.markup import join
from generator.core.options import PrintOptions
from generator.games.empire.checks.goals import mean_turns
from generator.games.empire.design.recipe import Level
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import Dice, die
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.handout import Handout
from generator.i18n.catalogue import Catalogue

_SECONDS_A_TURN, _SECONDS_A_HARD_TURN = 30, 45


class Measured(NamedTuple):
    """Each figure is the worst over the play styles."""

    games: int
    styles: int
    turns: float  # in a game, all players together
    best_chance: Estimate
    side_bias: Estimate
    first_move_edge: Estimate


class ClassBoard(NamedTuple):
    handout: Handout
    level: Level
    measured: Measured

    @property
    def board(self) -> Board:
        return self.handout.board


class Stack(NamedTuple):
    """The paper that one document takes."""

    name: str
    sheets: int
    two_sided: bool = False
    cut: bool = False  # in half

    def file(self, options: PrintOptions) -> str:
        """Pictures are a file a page."""
        return f"{self.name}.pdf" if options.format == "pdf" else f"{self.name}*.{options.format}"


def seconds_a_turn(board: Board) -> int:
    """Our assumption: products past 6 × 6 take longer, and so do their rectangles."""
    return _SECONDS_A_TURN if max(map(max, board.dice)) <= 6 else _SECONDS_A_HARD_TURN


def turns_played(entry: ClassBoard, options: PrintOptions) -> float:
    if options.play == "solo":  # with no rival to lose turns too, the game is shorter than was measured
        return mean_turns(as_played(entry.board, "solo"), options.turns)
    whole_game = entry.measured.turns
    return min(whole_game, options.turns * entry.board.players) if options.turns else whole_game


def minutes(board: Board, turns: float) -> int:
    return max(1, round(turns * seconds_a_turn(board) / 60))


def chosen_tables(dice: Dice) -> list[int]:
    """The faces of the dice that are not simply numbered from 1."""
    return sorted({face for faces in dice if faces != die(len(faces)) for face in faces})


def tables_in_words(words: Catalogue, dice: Dice) -> str:
    if tables := chosen_tables(dice):
        return join(*map(words.number, tables), separator="، " if words.rtl else ", ")
    a, b = map(max, dice)
    return words("teacher.up-to", a=a, b=b, times=words.times)
