"""Every example of a file under its name, for its author to look over."""

from collections.abc import Iterator, Mapping

from generator.components.empire.canvas import Press
from generator.components.empire.example import example_scene
from generator.components.empire.pages import titled_page
from generator.games.empire.examples import Example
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
