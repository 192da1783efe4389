"""Leaves onto pages: two to a page, and each back behind its front."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from generator.core.geometry import Box, Paper
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.empire.pages.sheet.layout import CUT_GUTTER, CUT_MARGIN
from generator.scene.nodes import Group, Matrix, Scene
from generator.scene.shapes import line, placed

_SCISSORS = 4.4


class Face(NamedTuple):
    """What is printed on one side of a page, or of half a page. It is drawn only when its turn comes."""

    draw: Callable[[], Scene]
    turned: bool
    half: bool = False  # then the scene has no margins


Game = Sequence[Face]
_Page = list[Face]  # none if it is blank, two if it is cut


class Bound(NamedTuple):
    pages: Iterator[Scene]
    first_pages: list[int | None]  # of each handout; None if it has none
    paper: int  # sheets


def bind(context: Context, handouts: Sequence[Sequence[Game]], two_sided: bool) -> Bound:
    """A handout is a game or, if `two_sided`, a game and its rematch.

    A page is cut across, so flipping it on its long edge leaves each half where it was.
    """
    pages: list[_Page] = []
    first_pages: list[int | None] = []
    vacant: int | None = None  # the page whose second half is free
    for games in handouts:
        faces = [face for sheet in zip_longest(*games) for face in sheet]
        if faces and faces[0].half and vacant is not None:
            first_pages.append(vacant)
            for page, face in zip(pages[vacant:], faces, strict=False):
                page.append(face)
            vacant = None
            continue
        first_pages.append(len(pages) if faces else None)
        if faces and faces[0].half:
            vacant = len(pages)
        pages += [[face] if face else [] for face in faces]
    drawn = (_drawn(context, page, two_sided, two_sided and at % 2 == 1) for at, page in enumerate(pages))
    return Bound(drawn, first_pages, len(pages) // 2 if two_sided else len(pages))


def whole_face(page: Scene) -> Face:
    return Face(lambda: page, turned=page.width > page.height)


def half_face(page: Scene, margin: float) -> Face:
    """From a page of half the paper's size, with that margin."""
    inner = page.box.inset(margin)
    trimmed = Scene(inner.width, inner.height, (placed(page, -margin, -margin),))
    return Face(lambda: trimmed, turned=page.height > page.width, half=True)


def blank_page(paper: Paper) -> Scene:
    return Scene(paper.width, paper.height, ())


def _drawn(context: Context, page: _Page, two_sided: bool, back: bool) -> Scene:
    """Printers differ in how they turn a wide page, so a file for both sides has none."""
    paper = context.options.sheet
    sideways = not two_sided and all(face.turned for face in page)
    if not page:
        return blank_page(paper)
    scenes = [_upright(face.draw(), back) if face.turned and not sideways else face.draw() for face in page]
    if not page[0].half:
        return scenes[0]
    paper = paper.turned() if sideways else paper
    canvas = Canvas(context, paper.width, paper.height, mirrors=False)
    inner = canvas.box.inset(CUT_MARGIN)
    halves = inner.columns((1, 1), CUT_GUTTER) if sideways else inner.rows((1, 1), CUT_GUTTER)
    for scene, box in zip(scenes, halves, strict=False):
        canvas.place(scene, box)
    _cut_line(canvas, inner, sideways)
    return canvas.scene()


def _upright(scene: Scene, back: bool) -> Scene:
    """A quarter turn: a front's top goes to the left and a back's to the right, which is the same edge."""
    turn: Matrix = (0, 1, -1, 0, scene.height, 0) if back else (0, -1, 1, 0, 0, scene.width)
    return Scene(scene.height, scene.width, (Group(scene.nodes, turn),))


def _cut_line(canvas: Canvas, inner: Box, down: bool) -> None:
    x, y = inner.centre
    start, end = ((x, inner.y), (x, inner.bottom)) if down else ((inner.x, y), (inner.right, y))
    canvas.shape(line(start, end), canvas.context.paint(None, "muted", "thin", dash=(2, 1.4)))
    at = (x, inner.y + _SCISSORS) if down else (inner.x + _SCISSORS, y)
    canvas.panel(Box.around(at, _SCISSORS, _SCISSORS), "paper", radius=0)
    canvas.icon("scissors", Box.around(at, _SCISSORS, _SCISSORS))
