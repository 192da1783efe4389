"""Small landscapes in the tints of one colour, for pieces that have no picture yet."""

import re
import zlib
from functools import lru_cache

from generator.core.errors import bad_input
from generator.core.suggest import did_you_mean, quoted
from generator.pieces.art.landscapes import LANDSCAPES
from generator.pieces.art.view import HEIGHT, HOURS, WIDTH, View, sky
from generator.scene.nodes import Colour, Paint, Scene, Shape, Stamp
from generator.scene.shapes import rectangle

_VEIL = 0.62  # the opacity of the white over a landscape that saves ink
# A ship or a castle is taken for the card's subject, so a title must ask for one. These are only backdrops.
_BACKDROPS = ("mountains", "forest", "hills")
_CUES = {
    "mountains": "mountain peak summit cliff glacier",
    "forest": "forest wood grove pine",
    "sea": "sea ocean ship boat sail harbour harbor shore coast island tide kelp",
    "desert": "desert dune sand oasis pyramid",
    "hills": "hill meadow pasture orchard valley",
    "castle": "castle fortress citadel palace tower watchtower",
    "city": "city town street market",
}
_CUED = {word: name for name, words in _CUES.items() for word in words.split()}
_WORD = re.compile(r"\w+")


def landscape_named(text: str) -> str:
    name, known = text.strip().lower(), [*LANDSCAPES, "any"]
    if name not in known:
        raise bad_input("pieces.no-scenery", name=quoted(text), advice=did_you_mean(name, known))
    return name


def view_for(name: str, title: str) -> tuple[str, int]:
    """A landscape and an hour. The title picks them, so that a card keeps its own when others are added."""
    turn, hour = divmod(zlib.crc32(title.encode(errors="replace")), HOURS)
    if name != "any":
        return name, hour
    for word in _WORD.findall(title.lower()):
        if cued := _CUED.get(word.removesuffix("s")) or _CUED.get(word):
            return cued, hour
    return _BACKDROPS[turn % len(_BACKDROPS)], hour


def landscape(name: str, hour: int, colour: Colour, pale: bool) -> Scene:
    view = _painted(name, 0 if pale else hour, colour)
    veil = Shape(rectangle(view.box), Paint("#ffffff", opacity=_VEIL))
    return Scene(WIDTH, HEIGHT, (Stamp(view), veil)) if pale else view


@lru_cache(maxsize=256)
def _painted(name: str, hour: int, colour: Colour) -> Scene:
    seed = list(LANDSCAPES).index(name) * HOURS + hour
    view = View(colour, hour, 1 if seed % 2 else -1, seed)
    LANDSCAPES[name](view)
    return Scene(WIDTH, HEIGHT, (sky(colour, hour, view.side), *view.shapes))
