"""The frame of every page but the pupils' sheet: a masthead above, and the credit below."""

from functools import partial

from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.core.paper import PAPERS, Paper
from generator.draw.context import Context
from generator.draw.report import Frame
from generator.games.empire.pages import masthead
from generator.games.empire.pages.canvas import Canvas, Press
from generator.scene.nodes import Group, Scene
from generator.spec.theme import bundled_theme


def empire_context(options: PrintOptions) -> Context:
    return Context(bundled_theme("empire/theme.yaml"), options, "empire")


def empire_frame(context: Context) -> Frame:
    """A masthead above, and the credit below."""
    return Frame(context, context.words("sheet.credit"), partial(masthead.masthead, notice=False))


class _Page(Canvas):
    """Paper much larger than A4 gets the same page, enlarged."""

    def __init__(self, press: Press) -> None:
        paper = press.options.sheet
        self._zoom = paper.width / PAPERS["a4"].width if is_large(paper) else 1
        super().__init__(press, paper.width / self._zoom, paper.height / self._zoom)

    def scene(self) -> Scene:
        paper, zoom = self.press.options.sheet, self._zoom
        return Scene(paper.width, paper.height, (Group(super().scene().nodes, (zoom, 0, 0, zoom, 0, 0)),))


def is_large(paper: Paper) -> bool:
    return min(paper.width, paper.height) > 250


def titled_page(press: Press, title: str, line: str) -> tuple[Canvas, Box]:
    """The page, and the room that is left on it."""
    canvas = _Page(press)
    head, rest = canvas.box.inset(press.look.space("margin"), 11).cut_top(masthead.HEIGHT, 5)
    canvas.place(masthead.masthead(press, head.width, title, line, notice=False), head)
    canvas.lines([((head.x, head.bottom), (head.right, head.bottom))], "ink", "thin")
    foot, body = rest.cut_bottom(3.4, 2)
    canvas.fit(press.words("sheet.credit"), press.style("tiny", "muted", leading=1), foot)
    return canvas, body


def heading(canvas: Canvas, text: str, box: Box) -> Box:
    """Writes a heading at the top of a box, and gives the rest."""
    style = canvas.press.style("heading", "primary", "heading", leading=1.1)
    return box.cut_top(canvas.paragraph(text, style, box), 1.4)[1]
