"""A player board, drawn: the seabed, the sites, and the tags beside them."""

import math
from collections.abc import Sequence
from functools import cached_property
from random import Random

from generator.core.errors import located
from generator.core.geometry import Box, Point
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.underwater.model.board import Board, City, MetropolisSpace, Site
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.model.wording import board_name
from generator.games.underwater.pages.footprints import Footprint, between
from generator.games.underwater.pages.layout import PIPE_RADIUS, Layout, lay_out, require_printable
from generator.games.underwater.pages.scenery import ground, motifs
from generator.games.underwater.pages.sites import ZONE_RIM
from generator.games.underwater.pages.symbols import Symbol, art_tables, draw_rows
from generator.games.underwater.pages.tags import Tag, symbols_inside
from generator.scene.nodes import Group, Scene, Shape
from generator.scene.shapes import around, circle, compound, hexagon, line, rectangle


class BoardPainter:
    """Draws boards of one set of sizes, with each kind of site as one stamp."""

    def __init__(self, context: Context, sizes: Sizes) -> None:
        self.context, self.sizes = context, sizes

    def printed(self, board: Board, bleed: float = 0) -> Scene:
        """The board, or an error for each of its faults."""
        require_printable(board)
        with located(board.source.at("name")):
            return self.draw(board, bleed)

    def draw(self, board: Board, bleed: float = 0) -> Scene:
        layout = lay_out(board)
        box, context, places = layout.box, self.context, layout.places
        canvas, random = Canvas(context, box.width, box.height, mirrors=False), Random(board.name)
        scenery = board.spec.scenery or random.choice([*art_tables()["sceneries"]])
        canvas.add(Group(tuple(ground(context, box, scenery, random)), clip=rectangle(box.inset(-bleed))))
        canvas.add(*motifs(context, box, layout.taken, scenery, random))
        canvas.panel(box.inset(2.5), None, "sea-soft", 0.35, radius=3)
        for zone in layout.zones:
            for rim, colour in ((0, "sea"), (0.65, "paper"), (2.4, "sea-soft")):
                _stadiums(canvas, [part.grown(ZONE_RIM - rim) for part in zone.body], colour)
        for tag in layout.tags:
            _stem(canvas, tag)
        _pipes(canvas, board, layout)
        for *_, expansion in layout.rings.values():
            canvas.put(self._expansion_site, *places[expansion].centre)
        painters = {"city": self._city, "building": self._building, "tunnel": self._tunnel}
        for site in board.sites.values():
            painters[site.sort](canvas, site, places[site.name])
        for name, space in board.spec.metropolises.items():
            self._metropolis(canvas, space, places[name])
        for tag in layout.tags:
            _tag(canvas, tag, board)
        return canvas.scene()

    def _city(self, canvas: Canvas, site: Site, place: Footprint) -> None:
        context, (x, y), size = self.context, place.centre, self.sizes.city
        canvas.put(self._city_site, x, y)
        symbols, start = symbols_inside(site), isinstance(site.marks, City) and site.marks.start
        if start:
            canvas.shape(circle((x, y), size / 2 - 1.5), context.paint("glow", "ink"))
            label = Box.around((x, y + size * 0.23), size * 0.6, 4.5)
            style = context.style(3.4, font="heading", align="centre")
            canvas.fit(context.words("paper.start"), style, label)
            y, size = y - size * 0.12, size * 0.8
        if symbols:
            rows = [symbols[:1], symbols[1:]] if len(symbols) > 1 else [symbols]
            draw_rows(canvas, rows, Box.around((x, y), size * 0.62, size * 0.56), 10)
        else:
            room = Box.around((x, y - size * 0.03), size * 0.6, size * 0.6)
            canvas.icon("city" if start else "city-site", room)

    def _building(self, canvas: Canvas, site: Site, place: Footprint) -> None:
        canvas.put(self._building_site, *place.centre)
        if symbols := symbols_inside(site):
            width = self.sizes.building * (0.8 if len(symbols) == 1 else 0.62)
            room = Box.around(place.centre, width, self.sizes.building * 0.76)
            draw_rows(canvas, [[symbol] for symbol in symbols], room, 8)

    def _tunnel(self, canvas: Canvas, site: Site, place: Footprint) -> None:
        _stadiums(canvas, [place], "deep")
        _stadiums(canvas, [place.grown(-0.5)], "paper")
        symbols = symbols_inside(site)
        level = abs(place.start[1] - place.end[1]) < 2
        if not symbols:
            four_ribs = 1, (self.sizes.tunnel_length - self.sizes.tunnel_width - 4) / 3
            paint = self.context.paint(None, "water-3", place.radius * 1.1, four_ribs)
            canvas.shape(line(place.start, place.end), paint._replace(cap="butt"))
        elif level:
            draw_rows(canvas, [symbols], place.box.inset(2.2, 1.5), 7.5)
        else:
            for symbol, share in zip(symbols, (0.5,) if len(symbols) == 1 else (0.18, 0.82), strict=True):
                room = Box.around(between(place.start, place.end, share), place.radius * 1.7, 7)
                draw_rows(canvas, [[symbol]], room, 7)

    def _metropolis(self, canvas: Canvas, space: MetropolisSpace, place: Footprint) -> None:
        context, (x, y), width = self.context, place.centre, self.sizes.metropolis

        def rim(inset: float) -> Box:
            return Box.around((x, y), (width - 2 * inset) * 2 / math.sqrt(3), width - 2 * inset)

        canvas.shape(hexagon(rim(-0.4)), context.paint("paper", space.colour, 1.8))
        canvas.shape(hexagon(rim(2.2)), context.paint(None, space.colour, 0.3, (1.2, 1.4)))
        canvas.icon(f"metropolis-{space.colour}", Box.around((x, y - 5.5), 18, 18))
        name = context.words(f"paper.space.{space.colour}")
        label = Box(x - width * 0.35, y + 4.2, width * 0.7, 9)
        canvas.fit(name, context.style(2.8, align="centre"), label, valign="top")

    @cached_property
    def _city_site(self) -> Scene:
        radius, paint = self.sizes.city / 2, self.context.paint
        centres = (around((0, 0), radius - 0.75, angle) for angle in range(0, 360, 30))
        bolts = Shape(compound(circle(centre, 0.3) for centre in centres), paint("paper"))
        rim = Shape(circle((0, 0), radius), paint("deep"))
        return _stamp(rim, bolts, Shape(circle((0, 0), radius - 1.5), paint("paper")))

    @cached_property
    def _building_site(self) -> Scene:
        paint = self.context.paint("paper", "deep", 0.5)
        return _stamp(Shape(circle((0, 0), self.sizes.building / 2), paint))

    @cached_property
    def _expansion_site(self) -> Scene:
        paint, dash = self.context.paint, math.pi * self.sizes.building / 28
        disc = Shape(circle((0, 0), self.sizes.building / 2), paint("water", "deep", 0.45, (dash, dash)))
        plus = (*line((-2.2, 0), (2.2, 0)), *line((0, -2.2), (0, 2.2)))
        return _stamp(disc, Shape(plus, paint(None, "sea", 0.9)))


def _stamp(*shapes: Shape) -> Scene:
    """Art round the origin."""
    return Scene(1, 1, shapes)


def _pipes(canvas: Canvas, board: Board, layout: Layout) -> None:
    """Those that tunnel sites lie on, and a spoke from each city to each of its sites."""

    def joining(one: str, other: str, radius: float) -> Footprint:
        return Footprint(layout.places[one].centre, layout.places[other].centre, radius)

    pipes = [joining(*tunnel.between, PIPE_RADIUS) for tunnel in board.spec.tunnels]
    pipes += [joining(city, name, 1) for city, ring in layout.rings.items() for name in ring]
    _stadiums(canvas, pipes, "deep")
    _stadiums(canvas, [pipe.grown(-0.35) for pipe in pipes], "water-3")


def _stadiums(canvas: Canvas, footprints: list[Footprint], colour: str) -> None:
    for radius in dict.fromkeys(footprint.radius for footprint in footprints):
        ends = [(start, end) for start, end, own in footprints if own == radius]
        canvas.lines([(start, end) for start, end in ends if start != end], colour, 2 * radius)
        discs = (circle(start, radius) for start, end in ends if start == end)
        canvas.shape(compound(discs), canvas.context.paint(colour))


def _stem(canvas: Canvas, tag: Tag) -> None:
    """The line from a tag to its site, which lies under both."""
    if tag.anchor:
        stem = [(tag.footprint.nearest(tag.anchor), tag.anchor)]
        if tag.sort in ("reward", "letter"):
            canvas.lines(stem, "sea", 2.8)
            canvas.lines(stem, "paper", 1.6)
        else:
            canvas.lines(stem, art_tables()["plates"][tag.sort]["stroke"], 1.2)


def _tag(canvas: Canvas, tag: Tag, board: Board) -> None:
    context, box, plate = canvas.context, tag.footprint.box, art_tables()["plates"][tag.sort]
    canvas.panel(box.inset(plate["width"] / 2), **plate, radius=box.height)
    if tag.sort == "title":
        _title(canvas, box, board)
    elif tag.sort == "draw":
        caption, rest = box.inset(6, 2).cut_top(4.6)
        canvas.fit(context.words("paper.draw"), context.style(3.2, font="heading", align="centre"), caption)
        draw_rows(canvas, [tag.symbols], rest, 9.5)
    elif tag.sort == "surcharge":
        side = box.width * (0.6 if len(tag.symbols) == 2 else 0.72)
        draw_rows(canvas, _squarish(tag.symbols), Box.around(box.centre, side, box.width * 0.68), 6.4)
    elif tag.sort == "token":
        dashed = context.paint("sand", "wood-dark", 0.3, (1, 1.1))
        canvas.shape(circle(box.centre, box.width / 2 - 1.8), dashed)
        canvas.icon("discovery", box.inset(box.width * 0.25))
    elif tag.sort == "doubled":
        canvas.label("×2", context.style(6.5, bold=True), box.centre)
    elif tag.sort == "through":
        canvas.icon("through", box.inset(box.width * 0.13))
    else:
        if tag.letter:
            _roundel(canvas, tag.letter, (box.x + box.height / 2, box.centre[1]), 2.6, "ink", "paper")
            box = Box(box.x + 6, box.y, box.width - 6, box.height)
        if tag.symbols:
            draw_rows(canvas, [tag.symbols], box.inset(2, 1.3), 7)


def _squarish(symbols: Sequence[Symbol]) -> list[Sequence[Symbol]]:
    across = round(math.sqrt(len(symbols)))
    return [symbols[start : start + across] for start in range(0, len(symbols), across)]


def _roundel(canvas: Canvas, text: str, centre: Point, radius: float, fill: str, colour: str) -> None:
    canvas.shape(circle(centre, radius), canvas.context.paint(fill, "ink", 0.2))
    size = radius * (1.25 if len(text) < 3 else 0.85)
    canvas.label(text, canvas.context.style(size, colour, bold=True), centre)


def _title(canvas: Canvas, box: Box, board: Board) -> None:
    context, spec, radius = canvas.context, board.spec, box.height / 2
    centre = (box.x + radius, box.centre[1])
    if spec.number:
        _roundel(canvas, str(spec.number), centre, radius - 2, "paper", "ink")
    else:
        canvas.icon("expansion-mark", Box.around(centre, box.height - 4, box.height - 4))
    room = Box(box.x + box.height, box.y + 1.6, box.width - box.height - radius * 0.8, box.height - 3.2)
    name, group = room.rows((1.9, 1))
    style = context.style(box.height * 0.3, "on-band", "heading")
    canvas.fit(board_name(board, context.words), style, name, 2 / style.size)
    if spec.origin == "original":
        mark = (group.right - 2, group.centre[1] - 0.6)
        canvas.shape(circle(mark, 2.3), context.paint("paper"))
        canvas.icon("original", Box.around(mark, 3, 3))
    style, group = context.style(box.height * 0.17, "on-band"), group._replace(width=group.width - 5)
    canvas.fit(context.words(f"paper.group.{spec.group}"), style, group, valign="top")
