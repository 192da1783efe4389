"""Every example of a file under its name, for its author to look over."""

from collections.abc import Iterator, Mapping

from generator.core.errors import InputError
from generator.core.options import PrintOptions
from generator.core.suggest import did_you_mean, quoted
from generator.games.empire.model.examples import Example, ExamplesFile, load_examples
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.example import example_scene
from generator.games.empire.pages.frame import titled_page
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Document
from generator.scene.nodes import Scene

_ACROSS, _DOWN = 3, 5


def example_pages(press: Press, name: str, examples: Mapping[str, Example]) -> Iterator[Scene]:
    named = list(examples.items())
    across = 1 if len(named) == 1 else 2 if len(named) <= 6 else _ACROSS
    down = min(_DOWN, max(2, -(-len(named) // across)))
    for first in range(0, len(named), across * down):
        canvas, body = titled_page(press, press.words("sheet.title"), name)
        cells = [cell for row in body.rows([1] * down, 5) for cell in row.columns([1] * across, 6)]
        for (title, example), cell in zip(named[first:], cells, strict=False):
            caption, picture = cell.cut_bottom(6, 1)
            canvas.place(example_scene(press, example), picture)
            canvas.fit(title, press.style("body", bold=True, align="centre"), caption, 0.5)
        yield canvas.scene()


def _render(examples: Mapping[str, Example], stem: str, options: PrintOptions) -> Iterator[Document]:
    press = Press.of(options)
    yield Document(stem, list(example_pages(press, stem, examples)), stem, press.words.lang)


def _diagram(examples: Mapping[str, Example], show: str | None, options: PrintOptions) -> Diagram:
    name = show or next(iter(examples))
    if name not in examples:
        raise InputError(f"there is no example {quoted(name)}", did_you_mean(name, examples))
    return Diagram(example_scene(Press.of(options), examples[name]), _figures(examples[name]))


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
