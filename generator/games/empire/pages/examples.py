"""`kind: empire-examples`: short games as diagrams for a page of rules."""

import math
from collections.abc import Iterator, Mapping

from generator.core.errors import bad_input, did_you_mean, quoted
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.model.examples import Example, ExamplesFile, load_examples
from generator.games.empire.pages.board import seat_colour
from generator.games.empire.pages.frame import empire_context, empire_frame
from generator.games.empire.pages.marks import MarkedBoard
from generator.games.empire.pages.pips import draw_die
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Document
from generator.scene.nodes import Scene

_SIDE, _DIE = 5.6, 5.4
_LEAST_TYPE = 3.9  # mm: still 7 pt when three diagrams share a column of the rules
_ACROSS, _DOWN = 3, 5  # examples on a page, at most
_FEW = 6  # so many are drawn larger


def example_scene(context: Context, example: Example) -> Scene:
    """The board, under the dice of the last turn."""
    board = MarkedBoard(context, example, _SIDE, _LEAST_TYPE).scene()
    rolls = [(move.seat, move.roll) for move in example.last_turn[-2:] if move.roll]
    strip = _DIE + 1.2 if rolls else 0
    canvas = Canvas(context, board.width + 0.4, board.height + strip + 0.4, mirrors=False)
    canvas.put(board, 0.2, strip + 0.2)
    for index, (seat, roll) in enumerate(rolls):
        for place, face in enumerate(roll):
            x = 0.3 + (index * 2.5 + place) * (_DIE + 0.8)
            draw_die(canvas, face, Box(x, 0.2, _DIE, _DIE), seat_colour(seat))
    return canvas.scene()


def _render(examples: Mapping[str, Example], stem: str, options: PrintOptions) -> Iterator[Document]:
    """Every example of a file under its name, for its author to look over."""
    context = empire_context(options)
    frame, named, pages = empire_frame(context), list(examples.items()), []
    across = min(len(named), 2) if len(named) <= _FEW else _ACROSS
    down = min(_DOWN, max(2, math.ceil(len(named) / across)))
    for first in range(0, len(named), across * down):
        canvas, body = frame.page(context.words("sheet.title"), stem)
        cells = [cell for row in body.rows([1] * down, 5) for cell in row.columns([1] * across, 6)]
        for (title, example), cell in zip(named[first:], cells, strict=False):
            caption, picture = cell.cut_bottom(6, 1)
            canvas.place(example_scene(context, example), picture)
            canvas.fit(title, context.style("body", bold=True, align="centre"), caption, 0.5)
        pages.append(frame.finished(canvas))
    yield Document(stem, pages, stem, context.words.lang)


def _diagram(examples: Mapping[str, Example], show: str | None, options: PrintOptions) -> Diagram:
    name = show or next(iter(examples))
    if name not in examples:
        raise bad_input("empire.no-example", name=quoted(name), advice=did_you_mean(name, examples))
    return Diagram(example_scene(empire_context(options), examples[name]), _figures(examples[name]))


def _figures(example: Example) -> dict[str, int]:
    """Of the last move, so that a caption's sums are the engine's."""
    if not example.last_turn:
        return {}
    move = example.last_turn[-1]
    a, b = move.roll or (1, 1)
    fields = [
        field for field in example.board.fields if move.rectangle and field.squares <= move.rectangle.squares
    ]
    numbers = {f"field{index}": field.times for index, field in enumerate(fields, 1)}
    return {"a": a, "b": b, "area": a * b, "points": move.points, **numbers}


KIND = Kind(
    summary="Short games of Multiplication Empire, as diagrams for a rule sheet.",
    model=ExamplesFile,
    load=load_examples,
    render=_render,
    diagram=_diagram,
    accessory=True,
)
