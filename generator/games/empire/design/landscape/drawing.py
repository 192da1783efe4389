"""A recipe's board."""

from generator.core.errors import InputError
from generator.games.empire.design.landscape import fields, starts, terrain
from generator.games.empire.design.landscape.chance import Chance
from generator.games.empire.design.landscape.land import Land, View
from generator.games.empire.design.landscape.thirds import Thirds
from generator.games.empire.design.recipe import Edit, Recipe
from generator.games.empire.model.board import OPEN, SEATS, Board, Square, box_round

NARROWEST = 8
SCENERY = terrain.rivers, terrain.islands, terrain.passes


def draw_board(recipe: Recipe) -> Board:
    rules = recipe.rules
    chance = Chance(recipe.seed, rules.sides, recipe.players, recipe.width, recipe.height, recipe.symmetric)
    room = min(rules.sides, 8, min(recipe.width, recipe.height) // 3 + 1)
    desert = "D" if recipe.players == 2 else "S"
    if not recipe.symmetric:
        land = Land(recipe.width, recipe.height, [_same])
        SCENERY[recipe.seed % len(SCENERY)](land, chance)
        terrain.scatter(land, chance, desert, chance.between(13, 18), paired=True)
        seats = starts.facing_starts(land, chance, room)
    elif recipe.players == 3:
        land = thirds = Thirds(recipe.width, recipe.height, chance)
        seats = thirds.starts(chance)
    else:
        land = Land(recipe.width, recipe.height, chance.pick(_symmetries(recipe)))
        seats = starts.twin_starts(land, chance, room)
        terrain.scatter(land, chance, desert, chance.between(11, 18))
    fields.sow(land, chance, seats, rules.numbers, room)
    land.letters |= dict(zip(seats, SEATS, strict=False))
    board = Board(land.grid(), rules.dice, recipe.head_start)
    return _edited(board, recipe.edits) if recipe.edits else board


def _same(x: int, y: int) -> Square:
    return x, y


def _symmetries(recipe: Recipe) -> list[list[View]]:
    right, bottom = recipe.width - 1, recipe.height - 1
    across: View = lambda x, y: (right - x, y)  # noqa: E731
    down: View = lambda x, y: (x, bottom - y)  # noqa: E731
    half_turn: View = lambda x, y: (right - x, bottom - y)  # noqa: E731
    if recipe.players == 4 and right == bottom:
        return [[_same, lambda x, y: (right - y, x), half_turn, lambda x, y: (y, bottom - x)]]
    if recipe.players == 4:
        return [[_same, across, half_turn, down]]
    # A mirror along a narrow board would put the two starts side by side.
    mirrors = [across] * (right * 4 >= bottom * 3) + [down] * (bottom * 4 >= right * 3)
    return [[_same, view] for view in [half_turn] * 5 + mirrors]


def _edited(board: Board, edits: tuple[Edit, ...]) -> Board:
    misfit = InputError("this code's changes do not fit its board", "Check each character of the code.")
    pieces = [frozenset({start}) for start in board.starts] + [field.squares for field in board.fields]
    moved = [edit.piece for edit in edits]
    if max(moved) >= len(pieces) or len(set(moved)) < len(moved):
        raise misfit
    edited = board.without(frozenset().union(*(pieces[piece] for piece in moved)))
    for piece, x, y, times in edits:
        box = box_round(pieces[piece])
        squares = {(i - box.x + x, j - box.y + y) for i, j in pieces[piece]}
        if not squares <= edited.marked(OPEN):
            raise misfit
        edited = edited.painted(dict.fromkeys(squares, SEATS[piece] if piece < board.players else str(times)))
    return edited
