"""Pictures for cards and tiles: a view of the seabed, with a subject that suits the name or the effect."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random

from generator.core.geometry import Box
from generator.draw.context import Context, mix
from generator.games.underwater.model.pieces import Item
from generator.games.underwater.model.symbols import symbols
from generator.games.underwater.pages.scenery import motif
from generator.scene.nodes import Colour, Node, Outline, Paint, Scene, Shape
from generator.scene.shapes import polygon, rectangle

# A subject, the words of a name that call for it, and the icons of an effect that do.
_SUBJECTS = (
    ("sea-submarine", "drone express envoy", ""),
    ("sea-wreck", "salvage figurehead", ""),
    ("sea-fish", "fish", ""),
    ("sea-grass", "seedlings", ""),
    ("sea-crystals", "patent", ""),
    ("sea-turtle", "symbiosis", ""),
    ("sea-manta", "plans", ""),
    ("sea-whale", "ark", ""),
    ("sea-angler", "night", ""),
    ("sea-vent", "drill turbine", ""),
    ("sea-jellyfish", "gene", ""),
    ("sea-octopus", "overtime", ""),
    ("sea-chest", "capital exchange", ""),
    ("sea-coral", "living", ""),
    ("sea-anchor", "anchor harbour", ""),
    ("sea-amphora", "amphora", ""),
    ("sea-shell", "clam", ""),
    ("sea-ammonite", "ammonite", ""),
    ("view-metropolis", "exhibition spires beacon", "metropolis"),
    ("view-symbiotic-city", "garden algae emerald", "symbiotic-city"),
    ("view-city", "dome settlers towns", "city diverse-city expansion-site"),
    ("view-farm", "harvest", "farm kelp biomatter"),
    ("view-desalination", "brine waterworks", "desalination"),
    ("view-laboratory", "research academy", "laboratory science"),
    ("view-tunnel", "line", "tunnel"),
    ("view-council", "council parliament state", "federation"),
    ("view-archive", "archive chart", "card special-card card-symbol always-slot action"),
    ("view-cargo", "convoy dock yard", "steelplast credit building"),
)
_BY_WORD = {word: subject for subject, words, _ in _SUBJECTS for word in words.split()}
_BY_ICON = {icon: subject for subject, _, icons in _SUBJECTS for icon in icons.split()}
_PLANTS = ("kelp", "coral", "fan", "sponges", "grass", "rocks", "crystals", "eels")
_SWIMMERS = ("shoal", "manta", "turtle", "fish", "jellyfish", "whale")
_AFLOAT = {f"sea-{name}" for name in (*_SWIMMERS, "submarine", "angler", "octopus")}
PORTRAITS = 8


def subject_of(item: Item) -> str:
    named = (_BY_WORD.get(word) for word in item.name.lower().split())
    shown = (_BY_ICON.get(symbol.icon or "") for effect in item.effects for symbol in symbols(effect))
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
