"""Land as a map shows it, for tiles. Each sort has its own colour, lightness and signs."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from generator.core.geometry import Box, Point
from generator.scene.nodes import Colour, Node, Outline, Paint, Scene, Shape, Stamp
from generator.scene.shapes import circle, compound, line, polygon, polyline, rectangle

WIDTH, HEIGHT = 120, 100
_JITTER = 0.13  # of the step between signs
_VEIL = 0.4  # the opacity of the white over signs that save ink
_SNOW, _STONE, _ROOF, _SLATE = "#ffffff", "#e4dfd3", "#a8432c", "#3b4252"

# A sign stands on its foot at (0, 0). It is about 20 wide, and y grows downwards.
Sign = Callable[[], Iterable[Shape]]


def _fill(colour: Colour, *figures: Iterable[Point]) -> Shape:
    return Shape(compound(map(polygon, figures)), Paint(colour))


def _stroke(colour: Colour, width: float, *outlines: Outline) -> Shape:
    return Shape(compound(outlines), Paint(stroke=colour, width=width, cap="round"))


def _pine() -> Iterator[Shape]:
    half = ((0, -22), (4.4, -14), (2.4, -14.4), (6.4, -7.6), (3.8, -8), (8.2, -1.6), (0, -0.8))
    yield _fill("#2a2015", ((-1, -2), (1, -2), (1, 2), (-1, 2)))
    yield _fill("#0f3320", half)
    yield _fill("#1f5c33", [(-x, y) for x, y in half])


def _peak() -> Iterator[Shape]:
    ridge = ((0, -27), (-1.6, -19), (2, -13), (-1, -7), (3.5, 1.5))
    yield _fill("#7c8492", ((-21, 0), (-11, -14), (-8.5, -14.5), (0, -27), (3.5, 1.5)))
    yield _fill("#4a505e", (*ridge, (21, 0), (10, -16), (7.5, -16.5)))
    yield _fill(_SNOW, ((0, -27), (-6.8, -17), (-3.6, -18.6), (-2.4, -15.4), (-1.6, -19)))
    yield _fill("#ccd5e2", ((0, -27), (-1.6, -19), (1.4, -16.4), (2.8, -19.4), (6.4, -18)))
    skyline = ((-21, 0), (-11, -14), (-8.5, -14.5), (0, -27), (7.5, -16.5), (10, -16), (21, 0))
    yield _stroke("#2c303a", 0.9, polyline(skyline))


def _wave() -> Iterator[Shape]:
    troughs = (("C", (x + 1.5, 1.6, x + 5.5, 1.6, x + 7, -2.4)) for x in (-10.5, -3.5, 3.5))
    crests: Outline = (("M", (-10.5, -2.4)), *troughs)
    yield _stroke("#2463a0", 2.5, crests)
    yield _stroke("#e3f2fb", 1.2, crests)
    yield _stroke("#2463a0", 1.1, line((-4, 4), (6, 4)))


def _dune() -> Iterator[Shape]:
    lee: Outline = (("M", (1, -8)), ("C", (7, -7, 10, -2, 17, 0)), ("C", (11, 1.4, 6, 1.6, 0, 1)))
    yield Shape((*lee, ("C", (5, -2, -1, -4, 1, -8)), ("Z", ())), Paint("#d9ac5c"))
    yield _stroke("#b9873a", 0.7, (("M", (-17, 0)), ("C", (-9, -1, -6, -8, 1, -8)), lee[1]))
    grains = ((-12, 4), (-8, 5.5), (-5, 3.4), (9, 5))
    yield Shape(compound(circle(at, 0.5) for at in grains), Paint("#b9873a"))


def _cactus() -> Iterator[Shape]:
    left: Outline = (("M", (-4.6, -11)), ("C", (-4.6, -6, -4.6, -5.4, 0, -5.4)))
    right: Outline = (("M", (4.6, -13)), ("C", (4.6, -8.4, 4.6, -7.8, 0, -7.8)))
    yield _stroke("#d9ac5c", 1.6, line((-3, 1.4), (8, 1.4)))
    yield _stroke("#5f7d3c", 3, line((0, 0), (0, -15.5)))
    yield _stroke("#5f7d3c", 2.2, left, right)


def _hill() -> Iterator[Shape]:
    crest: Outline = (("M", (-18, 0)), ("C", (-10, -18, 8, -18, 18, 0)))
    yield Shape((*crest, ("Z", ())), Paint("#c3dc82"))
    shade: Outline = (("M", (1, -13.4)), ("C", (7, -12.8, 13.4, -8.4, 18, 0)), ("L", (8, 0)))
    yield Shape((*shade, ("C", (8, -5, 6, -10, 1, -13.4)), ("Z", ())), Paint("#7fa849"))
    yield _stroke("#4d7530", 0.9, crest)


def _grass() -> Iterator[Shape]:
    yield _stroke(
        "#4d7530", 0.8, line((-1.2, 0), (-2.6, -3)), line((0, 0), (0, -4)), line((1.2, 0), (2.6, -3))
    )


def _house(height: float, roof: Colour) -> Sign:
    def shapes() -> Iterator[Shape]:
        yield _fill("#faf3e2", ((-8, 0), (-8, -height), (-3.5, -height - 5), (1, -height), (1, 0)))
        yield _fill("#8d7c68", ((1, 0), (1, -height), (9, -height), (9, 0)))
        yield _fill(
            roof, ((-4.2, -height - 5.8), (5, -height - 5.8), (10, 0.5 - height), (0.8, 0.5 - height))
        )
        windows = (Box(x, y - height, 1.8, 2.4) for x in (-6.2, -2.6) for y in range(1, int(height) - 3, 5))
        yield Shape(compound(map(rectangle, windows)), Paint(_SLATE))

    return shapes


def _keep() -> Iterator[Shape]:
    teeth = [(x + dx, y) for x in range(-22, 22, 4) for dx, y in ((0, -17), (2, -17), (2, -15), (4, -15))]
    yield Shape(polygon(((-22, 0), *teeth, (22, 0))), Paint("#b7b1a3", _SLATE, 0.6))
    for x, tall, half in ((-22, 22, 4.6), (22, 22, 4.6), (0, 27, 7)):
        yield Shape(rectangle(Box(x - half, -tall, 2 * half, tall + 1)), Paint(_STONE, _SLATE, 0.6))
        yield _fill(_ROOF, ((x - half - 1.6, -tall), (x, -tall - 1.7 * half), (x + half + 1.6, -tall)))
        yield Shape(rectangle(Box(x - 1, 4 - tall, 2, 4.4), 1), Paint(_SLATE))
    yield _fill(_SLATE, ((-3.4, 1), (-3.4, -7), (0, -10.4), (3.4, -7), (3.4, 1)))


class _Land(NamedTuple):
    ground: Colour
    signs: tuple[Sign, ...]  # dealt in turn
    across: float  # the steps between them
    down: float
    landmark: Sign | None = None


_LANDS = {
    "forest": _Land("#4f9a52", (_pine,), 21, 16),
    "sea": _Land("#3b86c6", (_wave,), 30, 13),
    "mountains": _Land("#a9aeb6", (_peak,), 50, 21),
    "hills": _Land("#a3c765", (_hill, _hill, _grass), 34, 16),
    "desert": _Land("#f6e2a9", (_dune, _dune, _cactus), 36, 18),
    "city": _Land("#c9b79c", (_house(7, _ROOF), _house(12, _SLATE), _house(8, _ROOF)), 23, 18),
    "castle": _Land("#86a862", (_grass,), 17, 11, _keep),
}


@cache
def terrain(name: str, bare: bool) -> Scene:
    """`bare` leaves the ground white, to save ink."""
    land, random = _LANDS[name], Random(name)
    signs = [Scene(1, 1, tuple(sign())) for sign in land.signs]
    nodes: list[Node] = [] if bare else [Shape(rectangle(Box(0, 0, WIDTH, HEIGHT)), Paint(land.ground))]
    reach = round(WIDTH / land.across / 2) + 1
    for row in range(round(HEIGHT / land.down) + 2):
        for column in range(-reach, reach + 1):
            x = WIDTH / 2 + (column + row % 2 / 2 + _JITTER * (2 * random.random() - 1)) * land.across
            y = (row + 0.4 + _JITTER * (2 * random.random() - 1)) * land.down
            size = 0.88 + 0.22 * random.random()
            nodes.append(
                Stamp(signs[(column + row % 2 * 2 + row // 2 + 1) % len(signs)], (size, 0, 0, size, x, y))
            )
    if land.landmark:
        nodes.append(Stamp(Scene(1, 1, tuple(land.landmark())), (1.15, 0, 0, 1.15, WIDTH / 2, 62)))
    if bare:
        nodes.append(Shape(rectangle(Box(0, 0, WIDTH, HEIGHT)), Paint("#ffffff", opacity=_VEIL)))
    return Scene(WIDTH, HEIGHT, tuple(nodes))
