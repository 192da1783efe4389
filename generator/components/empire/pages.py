"""The frame of every page but the pupils' sheet: a masthead above, and the credit below."""

from generator.components.empire import masthead
from generator.components.empire.canvas import Canvas, Press
from generator.core.geometry import Box


def titled_page(press: Press, title: str, line: str) -> tuple[Canvas, Box]:
    """The page, and the room that is left on it."""
    paper = press.options.sheet
    canvas = Canvas(press, paper.width, paper.height)
    head, rest = paper.box.inset(press.look.space("margin"), 11).cut_top(masthead.HEIGHT, 5)
    canvas.place(masthead.masthead(press, head.width, title, line, notice=False, plaque=False), head)
    canvas.lines([((head.x, head.bottom), (head.right, head.bottom))], "ink", "thin")
    foot, body = rest.cut_bottom(3.4, 2)
    canvas.fit(press.words("sheet.credit"), press.style("tiny", "muted", leading=1), foot)
    return canvas, body


def heading(canvas: Canvas, text: str, box: Box) -> Box:
    """Writes a heading at the top of a box, and gives the rest."""
    style = canvas.press.style("heading", "primary", "heading", leading=1.1)
    return box.cut_top(canvas.paragraph(text, style, box), 1.4)[1]
