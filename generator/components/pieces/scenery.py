"""Small landscapes in the tints of one colour, for pieces that have no picture yet."""

from functools import lru_cache

from generator.components.pieces.scenery_lands import LANDSCAPES
from generator.components.pieces.scenery_view import HEIGHT, WIDTH, View, sky
from generator.core.errors import InputError
from generator.core.suggest import did_you_mean, quoted
from generator.scene.nodes import Colour, Paint, Scene, Shape, Stamp
from generator.scene.shapes import rectangle

_HOURS = 3
VARIANTS = len(LANDSCAPES) * _HOURS


def landscape_named(text: str) -> str:
    name, known = text.strip().lower(), [*LANDSCAPES, "any"]
    if name not in known:
        raise InputError(f"there is no scenery {quoted(text)}", did_you_mean(name, known))
    return name


def landscape(name: str, variant: int, colour: Colour, pale: bool) -> Scene:
    """The variant picks the hour of the day and, for `any`, the landscape."""
    chosen = list(LANDSCAPES)[variant // _HOURS] if name == "any" else name
    view = _painted(chosen, 0 if pale else variant % _HOURS, colour)
    veil = Shape(rectangle(view.box), Paint("#ffffff", opacity=0.62))
    return Scene(WIDTH, HEIGHT, (Stamp(view), veil)) if pale else view


@lru_cache(maxsize=256)
def _painted(name: str, hour: int, colour: Colour) -> Scene:
    seed = list(LANDSCAPES).index(name) * _HOURS + hour
    view = View(colour, hour, 1 if seed % 2 else -1, seed)
    LANDSCAPES[name](view)
    return Scene(WIDTH, HEIGHT, (sky(colour, hour, view.side), *view.shapes))
