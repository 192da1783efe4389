"""Examples as diagrams: for the page of rules, and the small one on the pupils' sheet."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate

from generator.core.bundled import CONTENT
from generator.core.geometry import Box
from generator.games.empire.model.examples import Example, load_examples
from generator.games.empire.model.goals import as_played
from generator.games.empire.pages.board import seat_colour
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.marks import MarkedBoard
from generator.games.empire.pages.score_rows import HEAD, Entry, ScoreRows
from generator.scene.nodes import Scene
from generator.scene.shapes import circle, rectangle
from generator.spec.yaml_reader import read_yaml

_SIDE, _DIE = 5.6, 5.4
_SHEET_WIDTH, _SHEET_SIDE, _SHEET_ROW = 46.0, 4.0, 4.0
# Each face's pips, as places on a grid of three by three.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def example_scene(press: Press, example: Example) -> Scene:
    """The board, under the dice of the last turn."""
    board = MarkedBoard(press, example, _SIDE).scene()
    rolls = [(move.seat, move.roll) for move in example.last_turn[-2:] if move.roll]
    strip = _DIE + 1.2 if rolls else 0
    canvas = Canvas(press, board.width + 0.4, board.height + strip + 0.4, mirrors=False)
    canvas.put(board, 0.2, strip + 0.2)
    for index, (seat, roll) in enumerate(rolls):
        for place, face in enumerate(roll):
            _die(
                canvas,
                face,
                Box(0.3 + (index * 2.5 + place) * (_DIE + 0.8), 0.2, _DIE, _DIE),
                seat_colour(seat),
            )
    return canvas.scene()


def _die(canvas: Canvas, face: int, box: Box, colour: str) -> None:
    press = canvas.press
    canvas.shape(rectangle(box, box.width / 5), press.paint("paper", colour, 0.35))
    if face not in _PIPS:
        canvas.label(
            press.words.number(face), press.style(box.width * 0.62, font="figures", bold=True), box.centre
        )
    for pip in _PIPS.get(face, ()):
        x, y = (0.26 + 0.24 * place for place in (pip % 3, pip // 3))
        canvas.shape(
            circle((box.x + x * box.width, box.y + y * box.height), box.width * 0.09), press.paint("ink")
        )


def sheet_example(press: Press, *, bonus: bool) -> Scene:
    """Two of Red's moves, and the rows of the table that record them."""
    example = _bundled()["sheet" if bonus else "sheet-plain"]
    moves = [move for move in example.moves if move.seat == 0]
    if press.options.play == "solo":
        example = Example(as_played(example.board, "solo"), tuple(moves))
    totals = accumulate(move.points for move in moves)
    entries = [
        Entry(move.roll, move.times, total) for move, total in zip(moves, totals, strict=True) if move.roll
    ]
    board = MarkedBoard(press, example, _SHEET_SIDE).scene()
    canvas = Canvas(press, _SHEET_WIDTH, board.height + HEAD + _SHEET_ROW * len(entries))
    top, table = canvas.box.cut_top(board.height)
    canvas.shape(rectangle(table), press.paint("paper", "rule"))
    rows = ScoreRows(press, table.width, bonus=bonus)
    canvas.place(rows.scene(table.height, range(1, len(entries) + 1), entries), table)
    canvas.put(board, 0, 0)
    label, dice = top._replace(x=board.width + 0.8, width=top.width - board.width - 0.8).rows((1, 1.2))
    canvas.fit(
        press.words("sheet.example"), press.style(3, font="heading", align="centre", leading=1), label, 0.6
    )
    for face, cell in zip(entries[-1].roll, dice.columns((1, 1)), strict=True):
        _die(canvas, face, Box.around(cell.centre, _DIE, _DIE).moved(0, -1), seat_colour(0))
    return canvas.scene()


@cache
def _bundled() -> Mapping[str, Example]:
    return load_examples(read_yaml(CONTENT / "empire" / "examples.yaml"))
