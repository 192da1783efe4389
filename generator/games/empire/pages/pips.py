"""One face of a die."""

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.scene.shapes import circle, compound

# Each face's pips, as places on a grid of three by three.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
NUMBER_SHARE = 0.62  # of a die's width: the size of the number on it


def draw_die(canvas: Canvas, face: int, box: Box, colour: str = "ink", *, pips: bool = True) -> None:
    """With a number in place of pips, if they are not wanted or would be more than six."""
    context = canvas.context
    canvas.panel(box, "paper", colour, box.width * 0.065, radius=box.width / 5)
    if not (pips and face in _PIPS):
        canvas.number(face, context.style(box.width * NUMBER_SHARE, font="figures", bold=True), box.centre)
        return
    places = ((0.26 + 0.24 * (pip % 3), 0.26 + 0.24 * (pip // 3)) for pip in _PIPS[face])
    dots = (circle((box.x + x * box.width, box.y + y * box.width), box.width * 0.095) for x, y in places)
    canvas.shape(compound(dots), context.paint("ink"))
