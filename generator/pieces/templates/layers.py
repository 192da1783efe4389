"""What many pieces have in common, drawn once, with slots left for each one's own text and pictures."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.core.errors import bad_input
from generator.core.geometry import Box
from generator.pieces.art.outlines import Blank
from generator.pieces.templates.elements import Element
from generator.scene.nodes import Group, Label, Node, Outline, Role, Scene, Shape, Stamp
from generator.scene.shapes import stamped, turn

_NOTHING = 0.01  # mm: art in a thinner box is not drawn
_LEEWAY = 0.05  # mm: a text's box may pass the edge by what rounds to none


class Place(NamedTuple):
    outer: Box
    inner: Box  # less the padding


class Slot(NamedTuple):
    element: Element
    box: Box  # before it is turned
    clips: tuple[Outline, ...]  # for a picture
    drawn: dict[object, Node]  # each landscape, or short text, that it has shown


class Layers(NamedTuple):
    """From the bottom up."""

    layers: list[Stamp | Slot]
    labels: tuple[Label | None, ...]  # of the slots: a stamp has its own inside


def draw_layers(root: Element, blank: Blank, places: tuple[Place, ...]) -> Layers:
    """`places` are in the order of `root.walk()`."""
    drawing = _Layering(dict(zip(root.walk(), places, strict=True)), blank)
    _, bleed_edge = blank.fitted("piece", blank.box, 0)
    drawing.draw(root, () if blank.cut == "rectangle" else (bleed_edge,))
    layers: list[Stamp | Slot] = []
    for layer in drawing.layers:
        if isinstance(layer, Slot):
            layers.append(layer)
        else:
            layers.append(
                Stamp(Scene(blank.box.width, blank.box.height, tuple(layer.values()), tuple(layer)))
            )
    return Layers(layers, tuple(drawing.labels))


def clipped(node: Node, clips: tuple[Outline, ...]) -> Node:
    for clip in clips:
        node = Group((node,), clip=clip)
    return node


def turned(node: Node, degrees: int, box: Box) -> Node:
    return Group((node,), turn(degrees, box.centre)) if degrees else node


class _Layering:
    def __init__(self, places: Mapping[Element, Place], blank: Blank) -> None:
        self.places, self.blank = places, blank
        self.layers: list[dict[Label, Node] | Slot] = []
        self.labels: list[Label | None] = []
        self.shared: dict[Label, Node] | None = None
        self.painted: list[tuple[Box, Outline]] = []  # the visible shapes of the part in hand and its holders
        self.above: list[Box] = []  # the slots that lie over `shared`

    def draw(self, element: Element, clips: tuple[Outline, ...]) -> None:
        part, paint, (outer, inner) = element.part, element.paint, self.places[element]
        box, outline = self.blank.fitted(part.shape, outer, element.radius)
        if paint.fill:
            self.add(element, "shape", Shape(outline, paint._replace(stroke=None)), box, clips)
        holders = self.painted
        if paint.fill or paint.stroke:
            self.painted = [(outer, outline), *holders]
        shaped = element.radius or part.shape != "rectangle"
        for child in element.children:
            self.draw(child, (*clips, outline) if shaped else clips)
        if element.text:
            self.check_within(element, inner)
            self.add_slot(element, inner, ())
        elif element.icon:
            icon = turned(stamped(element.icon, _unturned(inner, part.turn)), part.turn, inner)
            self.add(element, "icon", icon, inner, ())
        elif element.content in ("image", "pattern", "scenery"):
            padded = inner != outer
            room = inner if padded or (element.image and part.fit == "contain") else box
            art_clips = (*clips, outline)
            if padded:
                _, edge = self.blank.fitted("rectangle", inner, 0)
                art_clips += (edge,)
            self.draw_art(element, room, art_clips)
        self.painted = holders
        if paint.stroke:
            # Unlike the fill, the line stays where it was put: in the bleed it would be cut away.
            box, outline = self.blank._replace(bleed=0).fitted(part.shape, outer, element.radius)
            self.add(
                element, "line", Shape(outline, paint._replace(fill=None)), box.inset(-paint.width), clips
            )

    def draw_art(self, element: Element, box: Box, clips: tuple[Outline, ...]) -> None:
        if min(box.width, box.height) < _NOTHING:
            self.add(element, "picture" if element.image else "art", Group(()), box, ())
        elif element.part.pattern:
            from generator.pieces.art.patterns import pattern

            self.add(
                element, "art", pattern(element.part.pattern, box, element.repeat, element.colour), box, clips
            )
        else:
            self.add_slot(element, box, clips)

    def add(self, element: Element, role: Role, node: Node, box: Box, clips: tuple[Outline, ...]) -> None:
        """Shared art joins the stamp below the slots, unless it must cover one of them."""
        covered = [slot for slot in self.above if box.overlaps(slot)]
        if role == "line":
            covered = [slot for slot in covered if not box.inset(1).contains(slot)]
        if self.shared is None or covered:
            self.shared, self.above = {}, []
            self.layers.append(self.shared)
            self.labels.append(None)
        self.shared[Label(element.name, element.where, role, box)] = clipped(node, clips)

    def add_slot(self, element: Element, box: Box, clips: tuple[Outline, ...]) -> None:
        self.layers.append(Slot(element, _unturned(box, element.part.turn), clips, {}))
        self.above.append(box)
        label = Label(element.name, element.where, "picture" if element.image else "art", box)
        label.varies = isinstance(element.image, str)  # or it is the template's own picture
        if element.text:
            # A text that was moved out of its holder is not meant to keep within it.
            shapes = (outline for room, outline in self.painted if room.contains(box, _LEEWAY))
            label.role, label.shape = "text", next(shapes, None)
        self.labels.append(label)

    def check_within(self, element: Element, box: Box) -> None:
        piece = self.blank.box
        excess = max(-box.x, -box.y, box.right - piece.width, box.bottom - piece.height)
        if excess > _LEEWAY:
            raise bad_input("templates.past-the-edge", subject=element.subject, excess=excess)


def _unturned(box: Box, degrees: int) -> Box:
    return Box.around(box.centre, box.height, box.width) if degrees % 180 else box
