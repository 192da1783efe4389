"""The game's context, and the top of its pages: a title and a skyline."""

from itertools import cycle

from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.draw.report import Frame
from generator.scene.nodes import Scene
from generator.spec.theme import bundled_theme

MASTHEAD_HEIGHT = 14.8
NARROWEST_SKYLINE = 18
_ONE_LINE_CODE = 19  # characters
# Outwards from the citadel: each motif, its height, and how far along the next one stands.
_BEHIND = (("massif", 12.6, 11), ("range", 7.8, 13), ("peak", 6.5, 9), ("range", 6.4, 12), ("crag", 4.4, 9))
_WOODS = (
    ("fir", 6.2, 3.2),
    ("oak", 5.2, 4.6),
    ("spruce", 5.6, 2.6),
    ("fir", 4.2, 6),
    ("poplar", 4.6, 3),
    ("bush", 1.8, 5),
)
_SANDS = (
    ("oak", 5.4, 4),
    ("poplar", 5.2, 6.5),
    ("pyramids", 5.6, 6.4),
    ("palm", 6.2, 6),
    ("camel", 4.2, 8),
    ("dunes", 4, 7),
    ("cactus", 4.6, 6),
)


def empire_context(options: PrintOptions) -> Context:
    return Context(bundled_theme("empire/theme.yaml"), options, "empire")


def empire_frame(context: Context) -> Frame:
    """A masthead above, and the credit below."""
    return Frame(context, context.words("sheet.credit"), masthead)


def masthead(context: Context, width: float, title: str, line: str) -> Scene:
    canvas = Canvas(context, width, MASTHEAD_HEIGHT)
    title_style = context.style("title", font="heading", leading=1)
    line_style = context.style(2.95, "muted", leading=1)
    title_width = min(width, context.setter.width(title, title_style) + 0.1)
    line_width = min(width, context.setter.width(line, line_style) + 0.1)
    canvas.fit(title, title_style, Box(0, -0.7, title_width, 8.8), 0.5)
    canvas.fit(line, line_style, Box(0, 8.7, line_width, 4.8), 0.6)
    words_end = max(title_width, line_width) + 3
    if width - words_end > NARROWEST_SKYLINE:
        canvas.put(skyline(context, width - words_end), words_end, 0)
    return canvas.scene()


def code_lines(code: str) -> str:
    """A long code in two lines, parted after its middle dash."""
    middle = code.find("-", len(code) // 2 - 2) + 1
    return f"{code[:middle]}\n{code[middle:]}" if len(code) > _ONE_LINE_CODE and middle else code


def skyline(context: Context, width: float) -> Scene:
    canvas = Canvas(context, width, MASTHEAD_HEIGHT, mirrors=False)
    middle = width * 0.54

    def stand(name: str, height: float, x: float, lift: float = 0) -> None:
        icon = context.icon(name)
        box = Box.around((x, MASTHEAD_HEIGHT - lift - height / 2), icon.width * height / icon.height, height)
        if box.x >= 0 and box.right <= width:
            canvas.place(icon, box)

    for x, lift, height in ((middle + 14, 9.6, 3), (middle - 26, 10, 2.6), (middle + 29, 7.6, 2.3)):
        stand("cloud", height, x, lift)
    for row, start, way in ((_BEHIND, 11, -1), (_WOODS, 9.5, -1), (_SANDS, 9.8, 1)):
        motifs, x = cycle(row), middle + way * start
        while 0 < x < width:
            name, height, step = next(motifs)
            stand(name, height, x)
            x += way * step
    stand("citadel", 13.6, middle)
    canvas.lines([((0, MASTHEAD_HEIGHT), (width, MASTHEAD_HEIGHT))], "ink", "thin")
    return canvas.scene()
