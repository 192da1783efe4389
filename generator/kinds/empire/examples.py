"""`kind: empire-examples`: diagrams for rule sheets. By itself it prints them all, to be looked over."""

from collections.abc import Iterator, Mapping

from generator.components.empire.canvas import Press
from generator.components.empire.example import example_scene
from generator.components.empire.example_pages import example_pages
from generator.core.errors import InputError
from generator.core.options import PrintOptions
from generator.core.suggest import did_you_mean, quoted
from generator.games.empire.examples import Example, ExamplesFile, load_examples
from generator.kinds.kind import Diagram, Kind
from generator.scene.document import Document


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
