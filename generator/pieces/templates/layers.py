"""What many pieces have in common, drawn once, with slots left for each one's own text and pictures."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.core.errors import bad_input, located
from generator.core.geometry import Box
from generator.pieces.art.outlines import Blank
from generator.pieces.templates.elements import Element
from generator.scene.nodes import IDENTITY, Group, Label, Matrix, Node, Outline, Role, Scene, Shape, Stamp
from generator.scene.shapes import box_round, inverse, rectangle, stamped, then, transformed, turn

_NOTHING = 0.01  # mm: art in a thinner box is not drawn
_ICON_TO_TYPE = 0.6  # an icon's usual outline is that of type so much of its size
_LEAST_OUTLINE = 0.1  # mm: a thinner one does not help a text to be read
_LEEWAY = 0.05  # mm: a text's box may pass the edge by what rounds to none


class Place(NamedTuple):
    outer: Box
    inner: Box  # less the padding


class Slot(NamedTuple):
    element: Element
    box: Box  # before it is turned
    clips: tuple[Outline, ...]  # for a picture
    drawn: dict[object, Node]  # each landscape, or short text, that it has shown
    matrix: Matrix  # of the turned parts that hold it, to be applied last


class Layers(NamedTuple):
    """From the bottom up."""

    layers: list[Stamp | Slot]
    labels: tuple[Label | None, ...]  # of the slots: a stamp has its own inside


def draw_layers(root: Element, blank: Blank, mirrored: bool, places: tuple[Place, ...]) -> Layers:
    """`places` are in the order of `root.walk()`."""
    drawing = _Layering(dict(zip(root.walk(), places, strict=True)), blank, mirrored)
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


def turned(node: Node, degrees: float, box: Box) -> Node:
    return Group((node,), turn(degrees, box.centre)) if degrees else node


def in_place(node: Node, matrix: Matrix) -> Node:
    return node if matrix is IDENTITY else Group((node,), matrix)


class _Layering:
    def __init__(self, places: Mapping[Element, Place], blank: Blank, mirrored: bool) -> None:
        self.places, self.blank, self.mirrored = places, blank, mirrored
        self.matrix = IDENTITY  # from the part in hand, as it is laid out, to the piece
        self.layers: list[dict[Label, Node] | Slot] = []
        self.labels: list[Label | None] = []
        self.shared: dict[Label, Node] | None = None
        self.painted: list[tuple[Box, Outline]] = []  # the visible shapes of the part in hand and its holders
        self.above: list[Box] = []  # the slots that lie over `shared`

    def draw(self, element: Element, clips: tuple[Outline, ...]) -> None:
        upright, degrees = self.matrix, element.part.whole_turn
        if degrees:
            # An icon is not mirrored, so neither is the way that it points.
            own = turn(
                -degrees if self.mirrored and not element.icon else degrees, self.places[element].outer.centre
            )
            self.matrix = then(own, upright)
            clips = tuple(transformed(clip, inverse(own)) for clip in clips)  # its holders stay as they lie
        self.draw_part(element, clips)
        self.matrix = upright

    def fitted(self, box: Box, blank: Blank, shape: str, radius: float) -> tuple[Box, Outline]:
        """What runs on into the bleed does so where it lies once it is turned. A slanting box does not."""
        if self.matrix is IDENTITY or radius or shape not in ("rectangle", "piece"):
            return blank.fitted(shape, box, radius)
        if shape == "piece" and blank.cut != "rectangle":
            return blank.fitted(shape, box, radius)
        if 0 in self.matrix[:2]:
            bled, _ = blank.fitted(shape, box_round(box, self.matrix), 0)
            box = box_round(bled, inverse(self.matrix))
        return box, rectangle(box)

    def draw_part(self, element: Element, clips: tuple[Outline, ...]) -> None:
        part, paint, (outer, inner) = element.part, element.paint, self.places[element]
        box, outline = self.fitted(outer, self.blank, part.shape, element.radius)
        if paint.fill:
            self.add(element, "shape", Shape(outline, paint._replace(stroke=None)), box, clips)
        holders = self.painted
        if paint.fill or paint.stroke:
            self.painted = [(outer, transformed(outline, self.matrix)), *holders]
        shaped = element.radius or part.shape != "rectangle"
        for child in element.children:
            self.draw(child, (*clips, outline) if shaped else clips)
        if element.text:
            self.check_within(element, inner)
            self.add_slot(element, inner, ())
        elif element.icon:
            self.draw_icons(element, element.icon, inner)
        elif element.content in ("image", "pattern", "scenery"):
            padded = inner != outer
            room = inner if padded or (element.image and part.fit == "contain") else box
            art_clips = (*clips, outline)
            if padded:
                _, edge = self.fitted(inner, self.blank, "rectangle", 0)
                art_clips += (edge,)
            self.draw_art(element, room, art_clips)
        self.painted = holders
        if paint.stroke:
            # Unlike the fill, the line stays where it was put: in the bleed it would be cut away.
            box, outline = self.fitted(outer, self.blank._replace(bleed=0), part.shape, element.radius)
            self.add(
                element, "line", Shape(outline, paint._replace(fill=None)), box.inset(-paint.width), clips
            )

    def draw_icons(self, element: Element, icon: Scene, room: Box) -> None:
        degrees, upright = element.part.inner_turn, self.matrix
        boxes = [_unturned(room, degrees)]
        if element.icons:
            with located(None, element.subject):
                placed = element.icons.boxes(boxes[0], *(span.packing for span in element.spans))
            boxes = [box.mirrored(boxes[0]) for box in placed] if self.mirrored else placed
        if degrees:
            self.matrix = then(turn(degrees, room.centre), upright)
        for box in boxes:
            node: Node = stamped(icon, box)
            if element.outline:
                from generator.draw.outlined import outlined

                width = element.outline_at(min(box.width, box.height) * _ICON_TO_TYPE)
                node = outlined(node, element.outline, width)
            self.add(element, "icon", node, box, ())
        self.matrix = upright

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
        node, box = in_place(clipped(node, clips), self.matrix), box_round(box, self.matrix)
        covered = [slot for slot in self.above if box.overlaps(slot)]
        if role == "line" and self.matrix is IDENTITY:
            covered = [slot for slot in covered if not box.inset(1).contains(slot)]
        if self.shared is None or covered:
            self.shared, self.above = {}, []
            self.layers.append(self.shared)
            self.labels.append(None)
        self.shared[Label(element.name, element.where, role, box)] = node

    def add_slot(self, element: Element, box: Box, clips: tuple[Outline, ...]) -> None:
        self.layers.append(Slot(element, _unturned(box, element.part.inner_turn), clips, {}, self.matrix))
        laid_out, box = box, box_round(box, self.matrix)
        self.above.append(box)
        label = Label(element.name, element.where, "picture" if element.image else "art", box)
        label.varies = isinstance(element.image, str)  # or it is the template's own picture
        if element.text:
            # A text that was moved out of its holder is not meant to keep within it.
            shapes = (outline for room, outline in self.painted if room.contains(laid_out, _LEEWAY))
            label.role, label.shape = "text", next(shapes, None)
            if element.outline_at(element.style.size) >= _LEAST_OUTLINE:
                label.outline = element.outline
        self.labels.append(label)

    def check_within(self, element: Element, box: Box) -> None:
        piece, box = self.blank.box, box_round(box, self.matrix)
        if 0 not in self.matrix[:2]:
            # A ribbon across a corner runs off on purpose. The page check tells if any letter does.
            box = Box.around(box.centre, 0, 0)
        excess = max(-box.x, -box.y, box.right - piece.width, box.bottom - piece.height)
        if excess > _LEEWAY:
            raise bad_input("templates.past-the-edge", subject=element.subject, excess=excess)


def _unturned(box: Box, degrees: float) -> Box:
    return Box.around(box.centre, box.height, box.width) if degrees % 180 else box
