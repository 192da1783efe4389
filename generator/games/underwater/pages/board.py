"""A player board, drawn."""

import math
from collections.abc import Iterator
from functools import cached_property
from random import Random

from generator.core.geometry import Box
from generator.games.underwater.model.board import Board, City, MetropolisSpace, Site
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.footprints import Footprint, between
from generator.games.underwater.pages.layout import PIPE_RADIUS, Layout
from generator.games.underwater.pages.scenery import SCENERIES, ground, motifs
from generator.games.underwater.pages.sites import ZONE_RIM
from generator.games.underwater.pages.tag_art import draw_stem, draw_tag
from generator.games.underwater.pages.tags import symbols_inside
from generator.scene.nodes import Group, Node, Scene, Shape, Stamp
from generator.scene.place import shift
from generator.scene.shapes import around, circle, hexagon, line, rectangle


class BoardPainter:
    """Draws boards of one set of sizes, with each kind of site as one stamp."""

    def __init__(self, easel: Easel, sizes: Sizes) -> None:
        self.easel, self.sizes = easel, sizes

    def draw(self, board: Board, layout: Layout, bleed: float = 0) -> Scene:
        box, easel = layout.box, self.easel
        random = Random(board.name)
        scenery = (
            SCENERIES[board.spec.scenery] if board.spec.scenery else random.choice([*SCENERIES.values()])
        )
        nodes = [
            Group(tuple(ground(easel, box, scenery, random)), clip=rectangle(box.inset(-bleed))),
            *motifs(easel, box, layout.taken, scenery, random),
            Shape(rectangle(box.inset(2.5), 3), easel.paint(None, "sea-soft", 0.35)),
            *self.network(board, layout),
        ]
        return Scene(box.width, box.height, tuple(nodes))

    def network(self, board: Board, layout: Layout) -> Iterator[Node]:
        """All that matters in play."""
        places = layout.places
        for zone in layout.zones:
            for rim, colour in ((0, "sea"), (0.65, "paper"), (2.4, "sea-soft")):
                yield from self._stadiums([part.grown(ZONE_RIM - rim) for part in zone.body], colour)
        yield from (node for tag in layout.tags for node in draw_stem(self.easel, tag))
        ends = [[places[end].centre for end in tunnel.between] for tunnel in board.spec.tunnels]
        pipes = [Footprint(start, end, PIPE_RADIUS) for start, end in ends]
        spokes = [
            Footprint(places[city].centre, places[name].centre, 1)
            for city, ring in layout.rings.items()
            for name in ring
        ]
        yield from self._stadiums([*pipes, *spokes], "deep")
        yield from self._stadiums([part.grown(-0.35) for part in (*pipes, *spokes)], "water-3")
        for ring in layout.rings.values():
            yield Stamp(self._expansion_site, shift(*places[ring[-1]].centre))
        painters = {"city": self._city, "building": self._building, "tunnel": self._tunnel}
        for site in board.sites.values():
            yield from painters[site.sort](site, places[site.name])
        for name, space in board.spec.metropolises.items():
            yield from self._metropolis(space, places[name])
        for tag in layout.tags:
            yield from draw_tag(self.easel, tag, board)

    def _stadiums(self, footprints: list[Footprint], colour: str) -> Iterator[Node]:
        for radius in dict.fromkeys(footprint.radius for footprint in footprints):
            alike = [footprint for footprint in footprints if footprint.radius == radius]
            if lines := tuple(step for start, end, _ in alike if start != end for step in line(start, end)):
                yield Shape(lines, self.easel.paint(None, colour, 2 * radius))
            if discs := tuple(
                step for start, end, _ in alike if start == end for step in circle(start, radius)
            ):
                yield Shape(discs, self.easel.paint(colour))

    def _city(self, site: Site, place: Footprint) -> Iterator[Node]:
        easel, (x, y), size = self.easel, place.centre, self.sizes.city
        yield Stamp(self._city_site, shift(x, y))
        symbols, start = symbols_inside(site), isinstance(site.marks, City) and site.marks.start
        if start:
            yield Shape(circle((x, y), size / 2 - 1.5), easel.paint("glow", "ink"))
            label = Box.around((x, y + size * 0.23), size * 0.6, 4.5)
            yield easel.text(easel.words("paper.start"), easel.heading(3.4, align="centre"), label)
            y, size = y - size * 0.12, size * 0.8
        if symbols:
            rows = [symbols[:1], symbols[1:]] if len(symbols) > 1 else [symbols]
            yield from easel.rows(rows, Box.around((x, y), size * 0.62, size * 0.56), 10)
        else:
            yield easel.icon("city" if start else "city-site", (x, y - size * 0.03), size * 0.6)

    def _building(self, site: Site, place: Footprint) -> Iterator[Node]:
        yield Stamp(self._building_site, shift(*place.centre))
        if symbols := symbols_inside(site):
            width = self.sizes.building * (0.8 if len(symbols) == 1 else 0.62)
            room = Box.around(place.centre, width, self.sizes.building * 0.76)
            yield from self.easel.rows([[symbol] for symbol in symbols], room, 8)

    def _tunnel(self, site: Site, place: Footprint) -> Iterator[Node]:
        yield from self._stadiums([place], "deep")
        yield from self._stadiums([place.grown(-0.5)], "paper")
        symbols = symbols_inside(site)
        level = abs(place.start[1] - place.end[1]) < 2
        if not symbols:
            ribs = Shape(line(place.start, place.end), self.easel.paint(None, "water-3", place.radius * 1.1))
            yield ribs._replace(paint=ribs.paint._replace(dash=self._ribs, cap="butt"))
        elif level:
            yield from self.easel.rows([symbols], place.box.inset(2.2, 1.5), 7.5)
        else:
            for symbol, share in zip(symbols, (0.5,) if len(symbols) == 1 else (0.18, 0.82), strict=True):
                room = Box.around(between(place.start, place.end, share), place.radius * 1.7, 7)
                yield from self.easel.rows([[symbol]], room, 7)

    @property
    def _ribs(self) -> tuple[float, float]:
        """Four ribs, from one end of a tunnel site's middle line to the other."""
        return 1, (self.sizes.tunnel_length - self.sizes.tunnel_width - 4) / 3

    def _metropolis(self, space: MetropolisSpace, place: Footprint) -> Iterator[Node]:
        easel, (x, y), width = self.easel, place.centre, self.sizes.metropolis

        def rim(inset: float) -> Box:
            return Box.around((x, y), (width - 2 * inset) * 2 / math.sqrt(3), width - 2 * inset)

        yield Shape(hexagon(rim(-0.4)), easel.paint("paper", space.colour, 1.8))
        yield Shape(hexagon(rim(2.2)), easel.paint(None, space.colour, 0.3, (1.2, 1.4)))
        yield easel.icon(f"metropolis-{space.colour}", (x, y - 5.5), 18)
        label = Box(x - width * 0.35, y + 4.2, width * 0.7, 9)
        yield easel.text(
            easel.words(f"paper.space.{space.colour}"), easel.body(2.8, align="centre"), label, "top"
        )

    @cached_property
    def _city_site(self) -> Scene:
        radius, paint = self.sizes.city / 2, self.easel.paint
        bolts = tuple(
            step for a in range(0, 360, 30) for step in circle(around((0, 0), radius - 0.75, a), 0.3)
        )
        rim = Shape(circle((0, 0), radius), paint("deep"))
        return _stamp(rim, Shape(bolts, paint("paper")), Shape(circle((0, 0), radius - 1.5), paint("paper")))

    @cached_property
    def _building_site(self) -> Scene:
        return _stamp(Shape(circle((0, 0), self.sizes.building / 2), self.easel.paint("paper", "deep", 0.5)))

    @cached_property
    def _expansion_site(self) -> Scene:
        outline, paint = circle((0, 0), self.sizes.building / 2), self.easel.paint
        dash = math.pi * self.sizes.building / 28
        plus = (*line((-2.2, 0), (2.2, 0)), *line((0, -2.2), (0, 2.2)))
        return _stamp(
            Shape(outline, paint("water", "deep", 0.45, (dash, dash))), Shape(plus, paint(None, "sea", 0.9))
        )


def _stamp(*nodes: Node) -> Scene:
    """Art round the origin."""
    return Scene(1, 1, nodes)
