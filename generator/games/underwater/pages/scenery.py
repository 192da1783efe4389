"""The seabed under a board: depth contours, and plants, rocks and animals wherever play leaves room."""

import math
from collections.abc import Sequence
from itertools import chain, cycle
from random import Random
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.draw.context import Context, mix
from generator.games.underwater.pages.footprints import Footprint
from generator.scene.nodes import Node, Outline, Paint, Scene, Segment, Shape, Stamp
from generator.scene.shapes import around, rectangle


class Scenery(NamedTuple):
    ground: str  # the colour of its shallows
    large: str  # motifs, the most telling first
    small: str


SCENERIES = {
    "kelp": Scenery(
        "weed", "kelp turtle kelp shoal kelp kelp submarine kelp", "grass fish kelp starfish rocks"
    ),
    "reef": Scenery("coral", "coral fan shoal turtle coral sponges fan", "fish coral starfish shell grass"),
    "trench": Scenery(
        "water-4", "chasm submarine angler seamount chasm vent", "rocks bubbles shoal jellyfish"
    ),
    "vents": Scenery("coral", "vent vent submarine vent chasm angler", "bubbles rocks crab vent shoal"),
    "wreck": Scenery("sand", "wreck shoal anchor octopus chest kelp", "grass shell rocks fish amphora"),
    "ruins": Scenery("sand", "ruins turtle ruins shoal kelp ruins", "amphora grass rocks fish starfish"),
    "ice": Scenery("paper", "ice narwhal ice submarine shoal ice narwhal", "ice bubbles starfish rocks"),
    "jelly": Scenery(
        "violet", "jellyfish turtle jellyfish fan shoal jellyfish", "jellyfish bubbles shell grass"
    ),
    "whale": Scenery("water-4", "whale seamount shoal whale manta submarine", "shoal bubbles rocks grass"),
    "seamount": Scenery("sand", "seamount manta shoal seamount turtle fan", "rocks coral shoal grass fish"),
    "sponges": Scenery(
        "glow", "sponges fan sponges octopus shoal sponges", "fish sponges shell starfish grass"
    ),
    "crystals": Scenery(
        "violet", "crystals cave crystals angler crystals submarine", "bubbles crystals rocks"
    ),
    "dunes": Scenery("sand", "dunes manta dunes eels shoal dunes", "shell eels starfish crab grass"),
    "bones": Scenery("sand", "bones octopus angler bones shoal chasm", "crab rocks shell bubbles starfish"),
    "cave": Scenery("rock", "cave octopus cave sponges shoal chest", "rocks bubbles crab crystals grass"),
    "meadow": Scenery("weed", "turtle grass manta grass shoal eels grass", "starfish grass fish shell"),
}

_GRID = 5.0  # mm between the points that are tried for a motif
_LARGE_FROM = 13.0  # mm of free radius
_LEAST_ROOM = 7.5  # in less, a motif could not be made out
_MOST_MOTIFS = 17  # more would compete with the sites
_MOTIF_GAP = 9.0


def ground(context: Context, box: Box, scenery: Scenery, random: Random) -> list[Node]:
    """A shoal that falls away in steps, as a chart shows it. The caller clips it."""
    colour = context.colour
    deep, water = colour("water-2"), colour("water")
    paper = colour("paper")
    shallow = paper if context.saver else mix(colour(scenery.ground), paper, 0.62)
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
    large, small = iter(scenery.large.split()), cycle(scenery.small.split())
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
    return Stamp(
        scene,
        (across, 0, 0, scale, centre[0] - across * scene.width / 2, centre[1] - scale * scene.height / 2),
    )


def _through(points: list[Point]) -> Outline:
    """A smooth closed curve."""
    curve: list[Segment] = []
    for index, (x, y) in enumerate(points):
        before, end, after = (points[(index + step) % len(points)] for step in (-1, 1, 2))
        leaving = (x + (end[0] - before[0]) / 6, y + (end[1] - before[1]) / 6)
        arriving = (end[0] - (after[0] - x) / 6, end[1] - (after[1] - y) / 6)
        curve.append(("C", tuple(chain(leaving, arriving, end))))
    return (("M", points[0]), *curve, ("Z", ()))
