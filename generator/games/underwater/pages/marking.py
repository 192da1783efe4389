"""A board in a report: paled, with rings round the sites that matter."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.games.underwater.model.board import Board
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.board import BoardPainter
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.footprints import Footprint, Occupancy, Occupant, bearing
from generator.games.underwater.pages.layout import lay_out
from generator.scene.nodes import Group, Node, Paint, Scene, Shape
from generator.scene.shapes import around, circle, line, rectangle

_LABEL_HEIGHT = 11.0


class Mark(NamedTuple):
    site: str
    label: str
    dashed: bool = False


def marked(easel: Easel, board: Board, sizes: Sizes, marks: Sequence[Mark]) -> Scene:
    """A board that could not be printed is drawn too, to show why."""
    layout = lay_out(board, sizes)
    scene = BoardPainter(easel, sizes).draw(board, layout)
    rings = {mark: _ring(layout.places[mark.site]) for mark in marks if mark.site in layout.places}
    holes = (step for ring in rings.values() for step in circle(ring.centre, ring.radius))
    nodes: list[Node] = [
        *scene.nodes,
        Shape((*rectangle(scene.box), *holes), Paint("#ffffff", opacity=0.42, even_odd=True)),
    ]
    taken = Occupancy(scene.box)
    for mark, ring in rings.items():
        taken.reserve(Occupant(mark.label, mark.site, ring))
        nodes.append(
            Shape(
                circle(ring.centre, ring.radius), easel.paint(None, "biomatter", 1.8, (3, 3.4) * mark.dashed)
            )
        )
    style = easel.body(7, "paper", bold=True)
    for mark, ring in rings.items():
        width = easel.type.width(mark.label, style) + 6
        places = [
            Footprint.pill(around(ring.centre, ring.radius + reach, angle), width, _LABEL_HEIGHT)
            for reach in (7, 14, 24, 36)
            for angle in (270, 90, 315, 225, 45, 135, 0, 180)
        ]
        place = taken.first_free(places, 0.3) or places[0]
        taken.reserve(Occupant(mark.label, mark.site, place))
        rim = around(ring.centre, ring.radius, bearing(ring.centre, place.centre))
        nodes += [
            Shape(line(rim, place.centre), easel.paint(None, "ink", 1)),
            easel.panel(place.box, "ink", radius=_LABEL_HEIGHT),
            easel.type.label(mark.label, style, *place.centre, "centre"),
        ]
    return Scene(scene.width, scene.height, (Group(tuple(nodes), clip=rectangle(scene.box)),))


def _ring(place: Footprint) -> Footprint:
    return Footprint.disc(place.centre, max(place.box.width, place.box.height) / 2 + 2)
