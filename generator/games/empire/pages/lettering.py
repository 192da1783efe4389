"""Words as pieces of a known size. What does not fit at the least size takes more lines."""

from collections.abc import Sequence

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.scene.nodes import Scene
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

_SLACK = 0.05  # mm, so that a line is not broken for a rounding


def lettered(setter: Typesetter, text: str, style: TextStyle, width: float, least: float) -> Scene:
    """No wider than its words. It shrinks as far as `least` to stay on one line."""
    natural = setter.width(text, style)
    size = max(min(least, style.size), min(style.size, style.size * (width - _SLACK) / max(natural, _SLACK)))
    style = style._replace(size=size)
    block = setter.block(text, style, width)
    block = setter.block(text, style, min(width, block.width + _SLACK))
    return Scene(block.measure, block.height, (block.at(0, 0),))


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
