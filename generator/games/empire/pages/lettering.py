"""Words as pieces of a known size. What does not fit at the least size takes more lines."""

import unicodedata
from collections.abc import Sequence

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.scene.nodes import Scene
from generator.text.style import TextStyle
from generator.text.typesetter import TextOverflow, Typesetter

_SLACK = 0.05  # mm, so that a line is not broken for a rounding


def lettered(setter: Typesetter, text: str, style: TextStyle, width: float, least: float) -> Scene:
    """No wider than its words. It shrinks as far as `least` to stay on one line."""
    natural = setter.width(text, style)
    size = max(min(least, style.size), min(style.size, style.size * (width - _SLACK) / max(natural, _SLACK)))
    block = setter.block(text, style._replace(size=size), width)
    block.measure = block.width
    return Scene(
        max(block.width, _SLACK), max(block.height, _SLACK), (block.at(0, 0),)
    )  # a name may be blank


def lettered_name(setter: Typesetter, name: str, style: TextStyle, width: float, least: float) -> Scene:
    """A name may be a file's, with nowhere to end a line. Then it is broken wherever a line is full."""
    try:
        return lettered(setter, name, style, width, least)
    except TextOverflow:
        lines, smallest = [""], style._replace(size=least)
        for letter in name:
            is_mark = unicodedata.category(letter).startswith("M")
            if not is_mark and setter.width(lines[-1] + letter, smallest) > width - least:
                lines.append("")
            lines[-1] += letter
        return lettered(setter, "\n".join(lines), smallest, width, least)


def abreast(context: Context, first: Scene, second: Scene, space: float) -> Scene:
    """The same words in two languages, with a bar between."""
    canvas = Canvas(context, first.width + space + second.width, max(first.height, second.height))
    put_lines(canvas, [first], canvas.box)
    put_lines(canvas, [second], canvas.box.moved(first.width + space, 0))
    x, box = first.width + space / 2, canvas.box.inset(0, 0.1 * canvas.box.height)
    canvas.lines([((x, box.y), (x, box.bottom))], "accent", "thin")
    return canvas.scene()


def widest(scenes: Sequence[Scene]) -> float:
    return max((scene.width for scene in scenes), default=0)


def piled(scenes: Sequence[Scene]) -> float:
    """Their height, one under another."""
    return sum(scene.height for scene in scenes)


def put_lines(canvas: Canvas, scenes: Sequence[Scene], box: Box, centred: bool = False) -> None:
    """One under another, halfway down the box."""
    y = box.centre[1] - piled(scenes) / 2
    for scene in scenes:
        canvas.put(scene, box.centre[0] - scene.width / 2 if centred else box.x, y)
        y += scene.height
