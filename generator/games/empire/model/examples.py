"""`kind: empire-examples`: short games for rule sheets, played through the reference engine as they load."""

from collections.abc import Iterable, Mapping
from itertools import takewhile
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from generator.core.errors import Problems, bad_input, message, quoted
from generator.games.empire.model.board import LARGEST, Board, Rectangle
from generator.games.empire.model.dice import HIGHEST_FACE
from generator.games.empire.model.grid import parse_grid
from generator.games.empire.model.rules import Fault, GameState, IllegalMove, Move
from generator.spec.model import Definition, Model, Text, parse_model
from generator.spec.source import Source

_Face = Annotated[int, Field(ge=1, le=HIGHEST_FACE)]
_CANNOT_BE_SHOWN = ("off-board", "roll-fits")


class ExampleMove(Model):
    roll: tuple[_Face, _Face] | None = Field(None, description="The dice: squares across, then squares down.")
    commando: bool = Field(False, description="The player drops the commando, in place of rolling.")
    row: int | None = Field(None, ge=1, le=LARGEST, description="The top row, from 1. None: it fits nowhere.")
    column: int | None = Field(None, ge=1, le=LARGEST, description="The left column, from 1.")
    refused: Fault | None = Field(None, description="The move is shown as not allowed, for this reason.")

    @model_validator(mode="after")
    def _is_one_move(self) -> Self:
        if self.commando == bool(self.roll):
            raise ValueError(message("empire.roll-or-commando"))
        drawn = self.row or self.column or self.commando or self.refused
        if drawn and not (self.row and self.column):
            raise ValueError(message("empire.move-without-place"))
        return self

    @property
    def rectangle(self) -> Rectangle | None:
        if self.row is None or self.column is None:
            return None
        return Rectangle(self.column - 1, self.row - 1, *(self.roll or (1, 1)))


class ExampleGame(Model):
    grid: Text = Field(description="After `|`, the board, written as in a map.")
    moves: list[ExampleMove] = Field([], description="In the order of play. A moves first.")


class ExamplesFile(Definition):
    kind: Literal["empire-examples"] = Field(description="Short games of Multiplication Empire, as diagrams.")
    examples: dict[str, ExampleGame] = Field(min_length=1, description="Each by the name that `show` gives.")


class Example(NamedTuple):
    board: Board
    moves: tuple[Move, ...]
    refused: tuple[Move, ...] = ()  # tried, and proved to be against the rules

    @property
    def last_turn(self) -> list[Move]:
        """The moves that a diagram is about."""
        if self.refused:
            return [self.refused[-1]]
        turn = takewhile(lambda move: move.seat == self.moves[-1].seat, reversed(self.moves))
        return list(turn)[::-1]


def load_examples(source: Source) -> Mapping[str, Example]:
    problems, examples = Problems(), {}
    for name, game in parse_model(ExamplesFile, source).examples.items():
        with problems.catching(subject=message("empire.example-named", name=quoted(name))):
            board = Board(parse_grid(game.grid, source.text_at("examples", name, "grid")))
            examples[name] = _played(board, game.moves, source, name)
    problems.raise_if_any()
    return examples


def _played(board: Board, moves: Iterable[ExampleMove], source: Source, name: str) -> Example:
    game, refused = GameState(board), []
    for index, move in enumerate(moves):
        where, fault = source.at("examples", name, "moves", index), None
        try:
            game.apply(move.roll, move.rectangle)
        except IllegalMove as illegal:
            fault = illegal.fault
            refused.append(Move(game.player, move.roll, move.rectangle))
        if fault is None and move.refused:
            raise bad_input("empire.refused-but-legal", where)
        if fault and (fault != move.refused or fault == "off-board"):
            if fault in _CANNOT_BE_SHOWN:
                advice = message("empire.correct-move")
            else:
                advice = message("empire.correct-or-refuse-move", fault=fault)
            why = message(f"empire.illegal-{fault}")
            raise bad_input("empire.example-illegal", where, why=why, advice=advice)
    return Example(board, tuple(game.moves), tuple(refused))
