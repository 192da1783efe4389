"""One move of a style in a game of the reference engine, so that a person can play against it."""

from random import Random

from generator.games.empire.engine.kernel.layout import LEFT, TOP
from generator.games.empire.engine.workspace import Workspace
from generator.games.empire.model.board import Rectangle, Square
from generator.games.empire.model.rules import GameState, Move, Roll
from generator.games.empire.model.styles import Style


def choose_placement(game: GameState, style: Style, roll: Roll, seed: int = 1) -> Rectangle | None:
    """Where the style would put this roll for the player to move; None if it fits nowhere."""
    return _answer(ask(game, style, roll, seed), game)


def choose_commando(game: GameState, style: Style, seed: int = 1) -> Square | None:
    """Where the style would drop its commando now; None if it would roll."""
    rectangle = _answer(ask(game, style, (0, 0), seed), game) if game.may_drop_commando else None
    return (rectangle.x, rectangle.y) if rectangle else None


def take_turn(game: GameState, style: Style, random: Random) -> list[Move]:
    """Roll and move for the player whose turn it is: more than once after a double 1."""
    seed, before = random.getrandbits(32), len(game.moves)
    if square := choose_commando(game, style, seed):
        return [game.drop_commando(square)]
    while len(game.moves) == before or (game.rolling_again and not game.over):
        roll = random.choice(game.board.dice[0]), random.choice(game.board.dice[1])
        game.apply(roll, choose_placement(game, style, roll, seed))
    return game.moves[before:]


def ask(game: GameState, style: Style, roll: Roll, seed: int) -> Workspace:
    """The workspace after it has replayed the game and made one move more."""
    workspace = Workspace(game.board, [style] * game.board.players, game.first, seed)
    drawn = [(move.seat, move.rectangle) for move in game.moves if move.rectangle]
    for number, (seat, (x, y, width, height)) in enumerate(drawn):
        workspace.memory["log"][number] = (seat, 0, 0, x + LEFT, y + TOP, width, height, 0)
    workspace.memory["now"]["logged"] = len(drawn)
    turns = sum(
        move.seat == game.player and not (move.roll == (1, 1) and move.rectangle) for move in game.moves
    )
    workspace.memory["request"] = (game.player, turns, game.lost_in_a_row[game.player], *roll)
    workspace.run(first_game=len(game.moves), advising=True, recording=True)
    return workspace


def _answer(workspace: Workspace, game: GameState) -> Rectangle | None:
    new = workspace.log()[sum(move.rectangle is not None for move in game.moves) :]
    return new[0].rectangle if new else None
