"""The game's context, and the top of its pages: a title, a skyline, and a plaque with a board's code."""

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


def masthead(
    context: Context, width: float, title: str, line: str, notice: bool = False, plaque: float = 0
) -> Scene:
    """With `notice`, the line is one that the reader must not miss. `plaque` is the width left for one."""
    canvas = Canvas(context, width, MASTHEAD_HEIGHT)
    room = width - (plaque + 3 if plaque else 0)
    title_style = context.style("title", font="heading", leading=1)
    line_style = context.style(2.95, "ink" if notice else "muted", leading=1)
    title_width = min(room, context.setter.width(title, title_style) + 0.1)
    line_width = min(room, context.setter.width(line, line_style) + (4.1 if notice else 0) + 0.1)
    canvas.fit(title, title_style, Box(0, -0.7, title_width, 8.8), 0.5)
    strip = Box(0, 8.7, line_width, 4.8)
    if notice:
        canvas.panel(strip.inset(0.15), "gold-tint", "accent", 0.3, radius=1.3)
    canvas.fit(line, line_style, strip.inset(2, 0) if notice else strip, 0.6)
    words_end = max(title_width, line_width) + 3
    if room - words_end > NARROWEST_SKYLINE:
        canvas.put(skyline(context, room - words_end), words_end, 0)
    return canvas.scene()


def is_long(code: str) -> bool:
    return len(code) > _ONE_LINE_CODE


def code_lines(code: str) -> str:
    """A long code in two lines, parted after its middle dash."""
    middle = code.find("-", len(code) // 2 - 2) + 1
    return f"{code[:middle]}\n{code[middle:]}" if is_long(code) and middle else code


def plaque_width(name: str, code: str) -> float:
    if is_long(code):
        return 46
    return 35 if name or code else 0


def plaque(context: Context, width: float, name: str, code: str) -> Scene:
    """Lies over a masthead of the same width."""
    canvas = Canvas(context, width, MASTHEAD_HEIGHT)
    own = plaque_width(name, code)
    box = Box(width - own, 0, own, MASTHEAD_HEIGHT - 1.2).inset(0.15)
    canvas.panel(box, "tint", "tint-line")
    two_lines = is_long(code)
    shown = []  # each text, with its style and its share of the height
    if name:
        shown.append((name, context.style(4.3, font="heading"), 5.6))
    if code and not (name and two_lines):
        shown.append((context.words("sheet.code"), context.style(1.9, "muted"), 2.5))
    if code:
        style = context.style(3, font="figures", bold=True)
        shown.append((code_lines(code), style, 6.7 if two_lines else 4.2))
    rows = box.inset(1.3, 0.5 if name or two_lines else 2.2).rows([height for _, _, height in shown])
    for (text, style, _), row in zip(shown, rows, strict=True):
        canvas.fit(text, style._replace(align="centre", leading=1.04), row, 0.35)
    return canvas.scene()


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
