"""The sea, drawn: from above under a board, and from the side on a card, round a subject that suits it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, cycle, pairwise
from random import Random

from generator.core.geometry import Box, Point
from generator.draw.context import Context, mix
from generator.games.underwater.model.board import Scenery
from generator.games.underwater.model.pieces import Item
from generator.games.underwater.pages.footprints import Footprint
from generator.games.underwater.pages.symbols import art_tables, symbols
from generator.scene.nodes import Colour, Node, Outline, Paint, Scene, Segment, Shape, Stamp
from generator.scene.shapes import around, polygon, rectangle

_GRID = 5.0  # mm between the points that are tried for a motif
_LARGE_FROM = 13.0  # mm of free radius
_LEAST_ROOM = 7.5  # in less, a motif could not be made out
_MOST_MOTIFS = 17  # more would compete with the sites
_MOTIF_GAP = 9.0
_PLANTS = ("kelp", "coral", "fan", "sponges", "grass", "rocks", "crystals", "eels")
_SWIMMERS = ("shoal", "manta", "turtle", "fish", "jellyfish", "whale")
_AFLOAT = {f"sea-{name}" for name in (*_SWIMMERS, "submarine", "angler", "octopus")}
PORTRAITS = 8


def ground(context: Context, box: Box, scenery: Scenery, random: Random) -> list[Node]:
    """A shoal that falls away in steps, as a chart shows it. The caller clips it."""
    colour = context.colour
    deep, water, paper = colour("water-2"), colour("water"), colour("paper")
    shallow = (
        paper if context.saver else mix(colour(art_tables()["sceneries"][scenery]["ground"]), paper, 0.62)
    )
    centre = (box.width * random.uniform(0.25, 0.75), box.height * random.uniform(0.3, 0.8))
    waves = [(order, random.uniform(0.1, 0.2) / order**0.7, random.uniform(0, 7)) for order in (2, 3, 5, 7)]
    # By way of a near white: blue stirred straight into sand or coral gives grey.
    fills = [mix(deep, water, 0.5), water, mix(water, paper, 0.45)]
    fills += [mix(paper, shallow, share) for share in (0.35, 0.55, 0.78, 1)]
    nodes: list[Node] = [Shape(rectangle(box.inset(-20)), Paint(deep))]
    for level, fill in enumerate(fills):
        radius = box.width * (0.6 - 0.078 * level)
        points = []
        for degrees in range(0, 360, 10):
            swell = sum(
                a * math.sin(n * math.radians(degrees) + phase + 0.2 * level) for n, a, phase in waves
            )
            x, y = around((0, 0), radius * (1 + swell), degrees)
            points.append((centre[0] + x, centre[1] + y * 0.72))
        nodes.append(Shape(_through(points), Paint(fill, colour("contour"), 0.25)))
    return nodes


def motifs(
    context: Context, box: Box, taken: Sequence[Footprint], scenery: Scenery, random: Random
) -> list[Node]:
    """The widest free spot gets the next motif, until only scraps of room are left."""
    import numpy as np

    xs, ys = np.arange(0, box.width, _GRID)[:, None], np.arange(0, box.height, _GRID)[None, :]
    room = np.minimum(np.minimum(xs, box.width - xs), np.minimum(ys, box.height - ys)) - 4
    for (ax, ay), (bx, by), radius in taken:
        dx, dy, across, down = bx - ax, by - ay, xs - ax, ys - ay
        if dx or dy:
            share = ((across * dx + down * dy) / (dx * dx + dy * dy)).clip(0, 1)
            across, down = across - share * dx, down - share * dy
        np.minimum(room, np.sqrt(across * across + down * down) - (radius + 1), out=room)
    names = art_tables()["sceneries"][scenery]
    large, small = iter(names["large"]), cycle(names["small"])
    nodes: list[Node] = []
    for _ in range(_MOST_MOTIFS):
        column, row = divmod(int(room.round(3).argmax()), room.shape[1])
        x, y, free = column * _GRID, row * _GRID, round(float(room[column, row]), 3)
        if free < _LEAST_ROOM:
            break
        name = next(large, None) if free >= _LARGE_FROM else None
        scene = context.icon(f"sea-{name or next(small)}")
        reach = 0.46 * math.hypot(scene.width, scene.height)  # the corners of a motif are empty
        scale = min(free / reach, random.uniform(0.9, 1.15) * (1 if name else 0.56))
        nodes.append(motif(scene, (x, y), scale, random.random() < 0.5))
        room = np.minimum(room, np.sqrt((xs - x) ** 2 + (ys - y) ** 2) - reach * scale - _MOTIF_GAP)
    return nodes


def motif(scene: Scene, centre: Point, scale: float, mirrored: bool = False) -> Stamp:
    across = -scale if mirrored else scale
    x, y = centre[0] - across * scene.width / 2, centre[1] - scale * scene.height / 2
    return Stamp(scene, (across, 0, 0, scale, x, y))


def _through(points: list[Point]) -> Outline:
    """A smooth closed curve."""
    curve: list[Segment] = []
    for index, (x, y) in enumerate(points):
        before, end, after = (points[(index + step) % len(points)] for step in (-1, 1, 2))
        leaving = (x + (end[0] - before[0]) / 6, y + (end[1] - before[1]) / 6)
        arriving = (end[0] - (after[0] - x) / 6, end[1] - (after[1] - y) / 6)
        curve.append(("C", tuple(chain(leaving, arriving, end))))
    return (("M", points[0]), *curve, ("Z", ()))


def subject_of(item: Item) -> str:
    by_word, by_icon = art_tables()["subjects"]["by-word"], art_tables()["subjects"]["by-icon"]
    named = (by_word.get(word) for word in item.name.lower().split())
    shown = (by_icon.get(symbol.icon or "") for effect in item.effects for symbol in symbols(effect))
    return next(filter(None, (*named, *shown)), "view-city")


def inked(context: Context, name: str) -> Scene:
    """Pale scenery with a dark outline, to stand out as the subject of a picture."""
    return _outlined(context.icon(name), context.colour("ink"), context.colour("sand"))


@lru_cache(maxsize=128)
def _outlined(scene: Scene, ink: Colour, sand: Colour) -> Scene:
    """Bare sand gets no outline."""
    rim = max(scene.width, scene.height) / 55
    shapes = [node for node in scene.nodes if isinstance(node, Shape)]
    outlines = (
        Shape(outline, Paint(None, ink, rim + paint.width if paint.stroke else rim, cap="round"))
        for outline, paint in shapes
        if paint.fill != sand or paint.stroke
    )
    return Scene(scene.width, scene.height, (*outlines, *shapes))


def seascape(context: Context, subject: str, seed: str, depth: int, width: float, height: float) -> Scene:
    """The deeper, from 0 to 3, the darker the water. Art past the edges is for the caller to clip."""
    random, icon = Random(seed), context.icon
    stage = min(height, width * 0.72)  # how tall the things on the floor may be
    nodes = list(water(context, Box(0, 0, width, height), stage, depth, random))
    side = random.choice((-1, 1))
    swimmer = Box.around((width * (0.5 + side * 0.34), height - stage * 0.8), stage * 0.34, stage * 0.24)
    nodes.append(_afloat(icon(f"sea-{random.choice(_SWIMMERS)}"), swimmer, side < 0))
    for plant, (x, size) in zip(random.sample(_PLANTS, 2), ((-0.42, 0.62), (0.42, 0.42)), strict=True):
        across = width * (0.5 + side * x)
        nodes.append(standing(icon(f"sea-{plant}"), across, height - stage * 0.09, stage * size))
    art = inked(context, subject) if subject.startswith("sea-") else icon(subject)
    if subject in _AFLOAT:
        room = Box.around((width / 2, height - stage * 0.46), width * 0.68, stage * 0.62)
        nodes.append(_afloat(art, room, side > 0))
    elif subject.startswith("portrait"):
        nodes.append(standing(art, width / 2, height + stage * 0.03, stage * 0.98))
    else:
        nodes.append(standing(art, width / 2, height - stage * 0.07, stage * 0.8, width * 0.72))
    return Scene(width, height, tuple(nodes))


def water(context: Context, box: Box, stage: float, depth: int, random: Random) -> Iterator[Node]:
    """Bands of water, shafts of light, far hills and a sandy floor."""
    colour = context.colour
    paper = colour("paper")
    deepest = paper if context.saver else mix(colour("water-2"), colour("sea"), 0.02 + 0.13 * depth)
    yield Shape(rectangle(box), Paint(mix(deepest, paper, 0.55)))
    for share, light in ((0.16, 0.36), (0.34, 0.18), (0.52, 0)):
        yield Shape(_swell(box, box.height * share, stage * 0.05, random), Paint(mix(deepest, paper, light)))
    for x in (0.18, 0.46, 0.7):
        top, wide = box.width * (x + random.uniform(-0.05, 0.05)), box.width * random.uniform(0.03, 0.07)
        foot = top + box.height * 0.22
        shaft = polygon(((top, 0), (top + wide, 0), (foot + 2.2 * wide, box.height), (foot, box.height)))
        yield Shape(shaft, Paint(paper, opacity=0.2))
    hills = colour("water-3") if context.saver else mix(deepest, colour("sea"), 0.2)
    yield Shape(_swell(box, box.height - stage * 0.34, stage * 0.16, random), Paint(hills))
    yield Shape(_swell(box, box.height - stage * 0.18, stage * 0.04, random), context.paint("sand"))


def standing(scene: Scene, x: float, foot: float, height: float, width: float | None = None) -> Node:
    scale = min(height / scene.height, (width or height * 1.15) / scene.width)
    return motif(scene, (x, foot - scene.height * scale / 2), scale)


def _afloat(scene: Scene, box: Box, mirrored: bool) -> Node:
    return motif(scene, box.centre, min(box.width / scene.width, box.height / scene.height), mirrored)


def _swell(box: Box, level: float, rise: float, random: Random) -> Outline:
    """All of the box below a gentle wave."""
    signs = random.choice(((1, -1, 1, -1), (-1, 1, -1, 1)))
    levels = [level + rise * random.uniform(0.2, 1) * sign for sign in signs]
    step = box.width / 3
    waves = tuple(
        ("C", ((index + 0.5) * step, start, (index + 0.5) * step, end, (index + 1) * step, end))
        for index, (start, end) in enumerate(pairwise(levels))
    )
    return (("M", (0, levels[0])), *waves, ("L", (box.width, box.height)), ("L", (0, box.height)), ("Z", ()))
