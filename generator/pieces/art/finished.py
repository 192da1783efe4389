"""Finished art: a picture that was made for its place, and so keeps its size whatever the bleed."""

import math
from typing import NamedTuple

from generator.core.geometry import Box
from generator.pieces.art.outlines import Blank

_SAME_SHAPE = 0.035  # proportions this near are the same: a 4:3 photo is 0.047 from a poker card
_EXACTLY = 0.006  # 2.5 x 3.5 in is this near to 63 x 88 mm
_USUAL_BLEED = 3.0
_LEAST_BLEED, _MOST_BLEED = 1.5, 5.0  # that art is drawn with
_OBLONG = 1.15  # bleed hardly changes the proportions of anything squarer
_TOUCHING = 0.01


class Finish(NamedTuple):
    """What a set's file says of its finished art."""

    bleed: float | None = None
    corners: float = 0


class Room(NamedTuple):
    """The place of a picture that touches the cut."""

    trim: Box  # what is left of it once the piece is cut out
    bleed: float
    whole: bool  # it is all of the piece
    alone: bool  # and nothing else is on that side
    back: bool


class Placing(NamedTuple):
    degrees: int  # to turn it by
    box: Box  # to fit it to, before it is turned
    made_for_it: bool  # it has the box's proportions
    unsaid_bleed: float = 0  # that its proportions show, where the file names none
    lacking_bleed: float = 0  # that the file names, where its proportions show none


def room_in(blank: Blank, box: Box, degrees: float, alone: bool, back: bool) -> Room | None:
    """`box` is a part's, with the bleed, before it is turned by `degrees`."""
    piece = _turned(blank.box) if degrees % 180 else blank.box
    if degrees % 90 == 0 and box.contains(piece, _TOUCHING):
        # A hexagon's corners reach further than its sides.
        if piece.inset(-2 * blank.bleed).contains(box, _TOUCHING):
            return Room(piece, blank.bleed, True, alone and not degrees, back)
        return None
    if degrees or piece.contains(box, _TOUCHING) or not piece.inset(-blank.bleed).contains(box, _TOUCHING):
        return None
    left, top = max(box.x, 0), max(box.y, 0)
    trim = Box(left, top, min(box.right, piece.right) - left, min(box.bottom, piece.bottom) - top)
    return Room(trim, blank.bleed, False, False, back) if min(trim.width, trim.height) > _TOUCHING else None


def placing(width: float, height: float, room: Room, finish: Finish | None) -> Placing | None:
    """For a picture of those proportions. None for an illustration, which fills whatever room it gets."""
    if not room.whole:
        return Placing(0, room.trim, True) if _unlike(width, height, room.trim) <= 2 * _EXACTLY else None
    trim, degrees = room.trim, 0
    if finish is None:  # a board or a box, which has no keys to answer a doubt with
        made_for_it = _unlike(width, height, trim) <= _SAME_SHAPE
        return Placing(0, trim, made_for_it) if made_for_it or room.alone else None
    held = finish.bleed or 0
    if (
        room.alone
        and not _is_card_shaped(width, height, trim, held)
        and _is_card_shaped(height, width, trim, held)
    ):
        # Seen from behind, the edge that has the top of the front is on the other side.
        trim, degrees = _turned(trim), -90 if room.back else 90
    box, made_for_it = trim.inset(-held), _is_card_shaped(width, height, trim, held)
    if not made_for_it and not room.alone:
        return None
    unsaid = _bleed_shown(width, height, trim) if finish.bleed is None else 0
    lacks = _unlike(width, height, trim) <= _EXACTLY and _unlike(width, height, box) > 3 * _EXACTLY
    return Placing(degrees, box, made_for_it, unsaid, held if lacks else 0)


def _is_card_shaped(width: float, height: float, trim: Box, held: float) -> bool:
    near = any(_unlike(width, height, trim.inset(-bleed)) <= _SAME_SHAPE for bleed in (0, held))
    return near or _unlike(width, height, trim.inset(-_USUAL_BLEED)) <= _EXACTLY


def _bleed_shown(width: float, height: float, trim: Box) -> float:
    """The margin that would give the piece these proportions, if it is a likely bleed."""
    if width == height or max(trim.width, trim.height) < _OBLONG * min(trim.width, trim.height):
        return 0
    bleed = (width * trim.height - height * trim.width) / (2 * (height - width))
    if not _LEAST_BLEED <= bleed <= _MOST_BLEED or _unlike(width, height, trim) <= _EXACTLY:
        return 0
    return _USUAL_BLEED if abs(bleed - _USUAL_BLEED) < 0.75 else round(bleed)


def _unlike(width: float, height: float, box: Box) -> float:
    return abs(math.log(width * box.height / (height * box.width)))


def _turned(box: Box) -> Box:
    return Box.around(box.centre, box.height, box.width)
