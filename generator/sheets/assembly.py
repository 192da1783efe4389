"""Maps that show how a poster's parts go together."""

from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.core.paper import Paper
from generator.core.units import PT
from generator.scene.nodes import Group, Matrix, Node, Paint, Scene, Shape, Stamp
from generator.scene.place import apply, fitting
from generator.scene.shapes import circle, rectangle
from generator.sheets.frame import STRIP
from generator.sheets.margin import Margin
from generator.sheets.marks import edge
from generator.sheets.plan import size_of
from generator.sheets.poster import Part, Poster
from generator.text.style import TextStyle

INK = "#1e2a32"
HEADING = TextStyle(size=18 * PT, bold=True, colour=INK)
BODY = TextStyle(size=10.5 * PT, colour=INK, leading=1.35)
PAGE_MARGIN = 18.0


def small_map(poster: Poster, here: Part) -> Scene:
    """For the margin: every part, with this one filled in."""
    front = poster.piece.front
    across, along = (front.height, front.width) if poster.frame.strip_below else (front.width, front.height)
    scale = min((STRIP - 0.6) / across, 12 / along)
    outlines = tuple(
        Shape(
            rectangle(Box(*(side * scale for side in part.share))),
            Paint(INK if part is here else None, INK, 0.1),
        )
        for part in poster.parts
    )
    return Scene(front.width * scale, front.height * scale, outlines)


def instructions(
    margin: Margin, paper: Paper, heading: str, steps: list[Markup], first: int = 1
) -> tuple[list[Node], Box]:
    """A heading and numbered steps at the top of a page, and the room below them."""
    page = paper.box.inset(PAGE_MARGIN)
    title = margin.type.block(heading, HEADING, page.width)
    nodes: list[Node] = [title.at(page.x, page.y)]
    rest = page.cut_top(title.height, 5)[1]
    digit = BODY._replace(size=9 * PT, bold=True, colour="#ffffff")
    for number, step in enumerate(steps, first):
        text = margin.type.block(step, BODY, page.width - 9)
        centre = (page.right - 2.8 if margin.words.rtl else page.x + 2.8, rest.y + 2.5)
        nodes.append(Shape(circle(centre, 2.8), Paint(INK)))
        nodes.append(margin.type.label(margin.words.number(number), digit, *centre, "centre"))
        nodes.append(text.at(page.x if margin.words.rtl else page.x + 9, rest.y))
        rest = rest.cut_top(max(text.height, 5.6), 2.5)[1]
    return nodes, rest.cut_top(6)[1]


def assembly_page(poster: Poster, margin: Margin, paper: Paper) -> Scene:
    words, front = margin.words, poster.piece.front
    size = words("poster.size", width=round(front.width), height=round(front.height), times="×")
    steps = [words("poster.trim"), words("poster.join"), size]
    nodes, room = instructions(margin, paper, words("poster.heading"), steps)
    room = room._replace(height=min(room.height, room.width * front.height / front.width))
    matrix = fitting(front, room)
    nodes.append(Group((Stamp(front),), matrix, edge(size_of(poster.piece), front.box.centre)))
    for part in poster.parts:
        box = _moved(part.share, matrix)
        radius = min(7, box.width / 3, box.height / 3)
        nodes += [
            Shape(rectangle(box), Paint(None, colour, width))
            for colour, width in (("#ffffff", 1), (INK, 0.4))
        ]
        nodes.append(Shape(circle(box.centre, radius), Paint("#ffffff", INK, radius / 18)))
        nodes.append(
            margin.type.label(part.label, HEADING._replace(size=radius * 0.75), *box.centre, "centre")
        )
    return Scene(paper.width, paper.height, tuple(nodes))


def _moved(box: Box, matrix: Matrix) -> Box:
    return Box(*apply(matrix, (box.x, box.y)), box.width * matrix[0], box.height * matrix[3])
