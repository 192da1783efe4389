"""Pictures for cards and tiles: a view of the seabed, with a subject that suits the name or the effect."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from generator.components.look import mix
from generator.components.underwater.easel import Easel
from generator.components.underwater.scenery import motif
from generator.core.geometry import Box, Point
from generator.games.underwater.pieces import Item
from generator.games.underwater.symbols import symbols
from generator.scene.nodes import Node, Outline, Paint, Scene, Shape
from generator.scene.shapes import polygon, rectangle

# A subject, the words of a name that call for it, and the icons of an effect that do.
_SUBJECTS = (
    ("sea-submarine", "drone express frontier envoy pressure", ""),
    ("sea-wreck", "salvage figurehead", ""),
    ("sea-shoal", "fish", ""),
    ("sea-whale", "ark", ""),
    ("sea-angler", "night", ""),
    ("sea-vent", "drill turbine", ""),
    ("sea-kelp", "kelp seedlings", ""),
    ("sea-jellyfish", "gene", ""),
    ("sea-octopus", "overtime", ""),
    ("sea-chest", "capital prize", ""),
    ("sea-coral", "living", ""),
    ("sea-anchor", "anchor harbour", ""),
    ("sea-amphora", "amphora", ""),
    ("sea-shell", "clam", ""),
    ("sea-ammonite", "ammonite", ""),
    ("view-metropolis", "exhibition", "metropolis"),
    ("view-symbiotic-city", "garden algae", "symbiotic-city"),
    ("view-city", "dome settlers", "city diverse-city expansion-site"),
    ("view-farm", "harvest", "farm kelp biomatter"),
    ("view-desalination", "brine waterworks", "desalination"),
    ("view-laboratory", "research", "laboratory upgraded-laboratory science"),
    ("view-tunnel", "line", "tunnel upgraded-tunnel"),
    ("view-council", "council parliament academy state", "federation"),
    ("view-archive", "archive chart plans patent", "card special-card card-symbol always-slot action"),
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


def seascape(
    easel: Easel, width: float, height: float, subject: str | None, seed: str, depth: int = 1
) -> Scene:
    """The deeper, from 0 to 3, the darker the water. Art past the edges is for the caller to clip."""
    random = Random(seed)
    stage = min(height, width * 0.72)  # how tall the things on the floor may be
    nodes = list(water(easel, Box(0, 0, width, height), stage, depth, random))
    side = random.choice((-1, 1))
    swimmer = (width * (0.5 + side * 0.33), height - stage * random.uniform(0.76, 0.82))
    nodes.append(
        _scaled(easel, f"sea-{random.choice(_SWIMMERS)}", swimmer, stage * 0.36, stage * 0.26, side < 0)
    )
    first, second, third = random.sample(_PLANTS, 3)
    for plant, x, size in ((first, -0.41, 0.68), (second, 0.42, 0.46), (third, -0.25, 0.3)):
        nodes.append(
            standing(easel, f"sea-{plant}", width * (0.5 + side * x), height - stage * 0.09, stage * size)
        )
    if subject in _AFLOAT:
        nodes.append(
            _scaled(easel, subject, (width / 2, height - stage * 0.52), width * 0.66, stage * 0.66, side > 0)
        )
    elif subject and subject.startswith("portrait"):
        nodes.append(standing(easel, subject, width / 2, height + stage * 0.03, stage * 0.98))
    elif subject:
        x = width * (0.5 + side * 0.03)
        nodes.append(standing(easel, subject, x, height - stage * 0.07, stage * 0.8, width * 0.7))
    return Scene(width, height, tuple(nodes))


def water(easel: Easel, box: Box, stage: float, depth: int, random: Random) -> Iterator[Node]:
    """Bands of water, shafts of light, far hills and a sandy floor."""
    colour = easel.look.colour
    paper = colour("paper")
    deepest = paper if easel.look.saver else mix(colour("water-2"), colour("sea"), 0.02 + 0.13 * depth)
    yield Shape(rectangle(box), Paint(mix(deepest, paper, 0.55)))
    for share, light in ((0.16, 0.36), (0.34, 0.18), (0.52, 0)):
        yield Shape(_swell(box, box.height * share, stage * 0.05, random), Paint(mix(deepest, paper, light)))
    for x in (0.18, 0.46, 0.7):
        top, wide = box.width * (x + random.uniform(-0.05, 0.05)), box.width * random.uniform(0.03, 0.07)
        foot = top + box.height * 0.22
        shaft = polygon(((top, 0), (top + wide, 0), (foot + 2.2 * wide, box.height), (foot, box.height)))
        yield Shape(shaft, Paint(paper, opacity=0.2))
    hills = colour("water-3") if easel.look.saver else mix(deepest, colour("sea"), 0.2)
    yield Shape(_swell(box, box.height - stage * 0.34, stage * 0.16, random), Paint(hills))
    yield Shape(_swell(box, box.height - stage * 0.18, stage * 0.04, random), easel.paint("sand"))


def standing(
    easel: Easel, name: str, x: float, foot: float, height: float, width: float | None = None
) -> Node:
    scene = easel.look.icon(name)
    scale = min(height / scene.height, (width or height * 1.15) / scene.width)
    return motif(scene, (x, foot - scene.height * scale / 2), scale)


def _scaled(easel: Easel, name: str, centre: Point, width: float, height: float, mirrored: bool) -> Node:
    scene = easel.look.icon(name)
    return motif(scene, centre, min(width / scene.width, height / scene.height), mirrored)


def _swell(box: Box, level: float, rise: float, random: Random) -> Outline:
    """All of the box below a gentle wave."""
    levels = [level + rise * random.uniform(0.2, 1) * sign for sign in random.choice(((1, -1), (-1, 1))) * 2]
    step = box.width / 3
    waves = tuple(
        ("C", ((index + 0.5) * step, start, (index + 0.5) * step, end, (index + 1) * step, end))
        for index, (start, end) in enumerate(pairwise(levels))
    )
    return (("M", (0, levels[0])), *waves, ("L", (box.width, box.height)), ("L", (0, box.height)), ("Z", ()))
