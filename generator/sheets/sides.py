"""One sheet of paper, drawn: its front and its back."""

from collections.abc import Iterable, Iterator

from generator.core.geometry import Box
from generator.scene.nodes import Group, Node, Outline, Scene, Stamp
from generator.scene.place import shift, then, turn
from generator.sheets.frame import Frame
from generator.sheets.marks import edge, fold_line
from generator.sheets.plan import Block, Sheet


def sides(sheet: Sheet, bleed: float, furniture: Iterable[Node]) -> Iterator[Scene]:
    """The front page, with its `furniture`, and in a duplex job the back page, even if that is blank."""
    frame = sheet.frame
    fronts: list[Node] = []
    backs: list[Node] = []
    for block in sheet.blocks:
        clip = _clip(block, bleed)
        for place, piece in zip(block.places, block.pieces, strict=True):
            fronts.append(Group(piece.front.nodes, shift(place.x, place.y), clip))
            if piece.back and frame.duplex != "none":
                backs.append(_back(piece.back, frame.behind(place), frame, clip))
    fronts += furniture
    if frame.duplex == "fold":
        yield _page(frame, [*fronts, *backs, fold_line(frame)])
        return
    yield _page(frame, fronts)
    if frame.duplex != "none":
        page = _page(frame, backs)
        yield Scene(page.width, page.height, (Group(page.nodes, shift(*frame.offset)),))


def _clip(block: Block, bleed: float) -> Outline:
    size = block.size
    # Drawn cut lines lie on the piece's very edge, and must keep their outer half.
    return edge(size, (size.width / 2, size.height / 2), max(bleed, 0.3) if size.cut == "drawn" else bleed)


def _back(back: Scene, place: Box, frame: Frame, clip: Outline) -> Node:
    matrix = shift(place.x, place.y)
    return Group(
        (Stamp(back),), matrix if frame.mirrors_across else then(matrix, turn(180, place.centre)), clip
    )


def _page(frame: Frame, nodes: list[Node]) -> Scene:
    paper = frame.paper
    if frame.landscape and any(frame.offset):
        # The offset was measured on an upright page, and printers differ in which way they turn a wide one.
        return Scene(
            paper.height, paper.width, (Group(tuple(nodes), then(turn(90), shift(paper.height, 0))),)
        )
    return Scene(paper.width, paper.height, tuple(nodes))
