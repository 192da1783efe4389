"""Small views of a board: a cutting for the rulebook, and a plan for the cutting guide."""

from collections import Counter

from generator.core.geometry import Box, Point
from generator.games.underwater.model.board import Board
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.footprints import between
from generator.games.underwater.pages.layout import Layout
from generator.scene.nodes import Group, Node, Scene, Shape, Stamp
from generator.scene.place import shift
from generator.scene.shapes import circle, hexagon, line, rectangle

_CUTTING = (98.0, 61.0)


def features(board: Board, layout: Layout) -> dict[str, Point]:
    """Where to look for each site, and for the clearest example of each sort of sign."""
    found = {name: place.centre for name, place in layout.places.items()}
    signs: dict[str, Point] = {}
    crowd = Counter(tag.site for tag in layout.tags)
    for tag in sorted(layout.tags, key=lambda tag: crowd[tag.site]):
        site = board.sites.get(tag.site)
        hub = found.get((site and site.city) or tag.site, tag.footprint.centre)
        signs.setdefault(tag.sort, between(hub, tag.footprint.centre, 0.55))
    for site in reversed(board.sites.values()):
        if site.marks.bonus and site.sort == "building":
            signs["bonus"] = found[site.city or ""]
    return {**signs, **found}


def cutting(easel: Easel, board: Scene, centre: Point) -> Scene:
    width, height = _CUTTING
    x = min(max(0, centre[0] - width / 2), board.width - width)
    y = min(max(0, centre[1] - height / 2), board.height - height)
    frame = Box(0, 0, width, height)
    seen = Group((Stamp(board, shift(-x, -y)),), clip=rectangle(frame, 3))
    return Scene(width, height, (seen, easel.panel(frame, None, "sea-soft", 3)))


def plan(easel: Easel, board: Board, layout: Layout) -> Scene:
    """The network alone, bold enough to show at a tenth of its size."""
    places, box = layout.places, layout.box
    pipes = [line(*(places[end].centre for end in tunnel.between)) for tunnel in board.spec.tunnels]
    nodes: list[Node] = [Shape(rectangle(box, 12), easel.paint("water", "sea-soft", 2))]
    nodes += [Shape(pipe, easel.paint(None, "deep", 5)) for pipe in pipes]
    for name in board.spec.cities:
        fill = "credit" if name == board.start else "paper"
        nodes.append(Shape(circle(places[name].centre, 16), easel.paint(fill, "deep", 5)))
    for name, space in board.spec.metropolises.items():
        nodes.append(Shape(hexagon(Box.around(places[name].centre, 44, 38)), easel.paint(space.colour)))
    return Scene(box.width, box.height, tuple(nodes))
