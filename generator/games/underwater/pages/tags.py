"""What stays in sight beside a site once a piece covers it, and where it finds room."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import Literal, NamedTuple

from generator.core.geometry import Box, Point
from generator.core.suggest import quoted
from generator.games.underwater.model.board import Board, Site
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.model.symbols import Symbol, amount_symbols
from generator.games.underwater.pages.footprints import Floor, Footprint, Thing, bearing
from generator.games.underwater.pages.zones import ZONE_RIM, ZoneShape
from generator.scene.shapes import around

Sort = Literal[
    "token", "surcharge", "bonus", "multiplier", "doubled", "through", "reward", "letter", "draw", "title"
]

_FITS_INSIDE = {"building": 2, "tunnel": 2, "city": 3}  # symbols
_SURCHARGE_SIZES = (14.0, 17.5, 24.0, 24.0, 27.0, 27.0, 30.0)  # by the kinds of resource
_TURNS = sorted(range(-165, 181, 15), key=abs)
_DISTANCES = (1.2, 4, 8, 12, 16, 21)
_TURN_ORDER = ("city", "building", "tunnel")
_TITLE_SIZES = ((78, 19), (62, 17), (50, 15))
_CALLED = {
    "token": "token place",
    "doubled": "doubling sign",
    "through": "through sign",
    "reward": "zone reward",
}


class Tag(NamedTuple):
    sort: Sort
    footprint: Footprint
    symbols: tuple[Symbol, ...] = ()
    anchor: Point | None = None  # where its stem leads
    letter: str = ""  # of a zone in several parts
    site: str = ""


class _Wish(NamedTuple):
    sort: Sort
    site: str
    width: float
    height: float
    symbols: tuple[Symbol, ...] = ()
    letter: str = ""


def symbols_inside(site: Site) -> list[Symbol]:
    """What is printed on the site itself: all that is over once it is built on."""
    found = [Symbol("discovery")] * site.marks.discovery
    bonus = amount_symbols(site.marks.bonus)
    return found + bonus if len(found + bonus) <= _FITS_INSIDE[site.sort] else found


def count_tags(site: Site, sizes: Sizes) -> int:
    return len(list(_site_wishes(site, sizes)))


class Tagger:
    def __init__(
        self, board: Board, floor: Floor, places: Mapping[str, Footprint], bays: dict[str, list[float]]
    ) -> None:
        """`bays` has, for each city, the directions that its building sites leave free."""
        self._board, self._floor, self._places, self._bays = board, floor, places, bays
        self._zoned = {site.name for zone in board.spec.zones for site in board.zone_sites(zone)}

    def tags(self, zones: Sequence[ZoneShape], sizes: Sizes, large_first: bool) -> list[Tag]:
        board, spec = self._board, self._board.spec
        tags = [_draw(board, self._floor)] if spec.group == "asymmetric" or spec.draw else []
        wishes = [wish for site in board.sites.values() for wish in _site_wishes(site, sizes)]
        # Those with the fewest places to choose from come first.
        sign = -1 if large_first else 1
        wishes.sort(key=lambda wish: (_TURN_ORDER.index(board.sites[wish.site].sort), sign * wish.height))
        for name, space in spec.metropolises.items():
            wishes += [_Wish("doubled", name, 13, 13)] * space.doubled + [
                _Wish("through", name, 13, 13)
            ] * space.through
        tags += [self._grant(wish, [wish.site]) for wish in wishes]
        for index, (zone, shape) in enumerate(zip(spec.zones, zones, strict=True)):
            letter = chr(ord("A") + index) if len(shape.parts) > 1 else ""
            reward = tuple(amount_symbols(zone.reward))
            width = max(11, _row_width(reward)) + 6 * len(letter)
            tags += [
                self._grant(_Wish("reward", part[0], width, 11, reward, letter), part)
                for part in shape.parts[:1]
            ]
            tags += [
                self._grant(_Wish("letter", part[0], 7, 7, letter=letter), part) for part in shape.parts[1:]
            ]
        return [*tags, _title(board, self._floor)]

    def _grant(self, wish: _Wish, beside: Sequence[str]) -> Tag:
        choices = partial(self._choices, wish, [(name, self._outwards(name)) for name in beside])
        label = f"the {_CALLED.get(wish.sort, wish.sort)} of {quoted(wish.site)}"
        tried = () if self._floor.is_hopeless else choices()
        found = next((choice for choice in tried if self._is_clear(*choice)), None)
        name, footprint = found or next(choices())
        self._floor.put(Thing(label, wish.site, footprint))
        anchor = self._places[name].nearest(footprint.centre)
        self._floor.reserve(Thing(label, wish.site, self._stem(name, footprint)))
        return Tag(wish.sort, footprint, wish.symbols, anchor, wish.letter, wish.site)

    def _is_clear(self, name: str, footprint: Footprint) -> bool:
        """A stem that passed under another site would seem to belong to it."""
        if not self._floor.is_free(footprint):
            return False
        crossed = self._floor.hit_by(self._stem(name, footprint), 0)
        return all(thing.flat or thing.footprint is self._places[name] for thing in crossed)

    def _stem(self, name: str, footprint: Footprint) -> Footprint:
        place = self._places[name]
        anchor = place.nearest(footprint.centre)
        end = footprint.nearest(anchor)
        return Footprint(around(anchor, place.radius + 1, bearing(anchor, end)), end, 0.6)

    def _choices(self, wish: _Wish, owners: Sequence[tuple[str, float]]) -> Iterator[tuple[str, Footprint]]:
        """Places for a tag, the nearest first."""
        overhang = (wish.width - wish.height) / 2
        for distance, turn, (name, direction) in product(_DISTANCES, _TURNS, owners):
            place, angle = self._places[name], direction + turn
            reach = place.radius + ZONE_RIM * (name in self._zoned) + distance + wish.height / 2
            reach += overhang * abs(math.cos(math.radians(angle)))
            yield name, Footprint.pill(around(place.centre, reach, angle), wish.width, wish.height)

    def _outwards(self, name: str) -> float:
        """The direction in which a tag is least likely to be taken for another site's."""
        place, site = self._places[name], self._board.sites.get(name)
        from_middle = bearing(self._floor.bounds.centre, place.centre)
        if self._bays.get(name):
            return self._bays[name].pop()
        if site and site.sort == "building":
            return bearing(self._places[site.city or ""].centre, place.centre)
        if site and site.sort == "tunnel":
            across = bearing(place.start, place.end) + 90
            return across if math.cos(math.radians(across - from_middle)) > 1e-9 else across + 180
        return from_middle


def _site_wishes(site: Site, sizes: Sizes) -> Iterator[_Wish]:
    marks = site.marks
    # The minus tells it from a bonus where the red prints grey.
    if surcharge := tuple(Symbol(name, f"−{n}") for name, n in marks.surcharge.items() if n):
        size = _SURCHARGE_SIZES[len(surcharge) - 1]
        yield _Wish("surcharge", site.name, size, size, surcharge)
    if marks.multiplier > 1:
        yield _Wish(
            "multiplier", site.name, 15, 8, (Symbol("production"), Symbol(None, f"×{marks.multiplier}"))
        )
    if marks.discovery:
        yield _Wish("token", site.name, sizes.token + 1, sizes.token + 1)
    bonus = tuple(amount_symbols(marks.bonus))
    if bonus and len(symbols_inside(site)) < len(bonus) + marks.discovery:
        yield _Wish("bonus", site.name, _row_width(bonus), 10, bonus)


def _row_width(symbols: Sequence[Symbol]) -> float:
    return 6 + sum(7.5 + 3.2 * len(symbol.text) * (symbol.icon != "point") for symbol in symbols)


def _draw(board: Board, floor: Floor) -> Tag:
    counts = [(colour, count) for colour, count in board.draw.items() if count]
    symbols = tuple(Symbol(f"metropolis-{colour}", str(count)) for colour, count in counts)
    choices = _from_corner(floor.bounds, 14 + 15 * max(2, len(symbols)), 19, within=48)
    footprint = floor.first_free(choices) or choices[0]
    return Tag("draw", floor.put(Thing("the draw in the lower right corner", "draw", footprint)), symbols)


def _title(board: Board, floor: Floor) -> Tag:
    """As large as there is room for, along the top or the bottom edge; failing that, anywhere."""
    for rim_only in (True, False):
        for width, height in _TITLE_SIZES:
            room = floor.bounds.inset(width / 2 + 2, height / 2 + 2)
            rows = (room.bottom, room.y) if rim_only else _steps(room.y, room.bottom)
            columns = sorted(_steps(room.x, room.right), key=lambda x: -round(abs(x - room.centre[0]), 3))
            choices = (Footprint.pill((x, y), width, height) for x in columns for y in rows)
            if footprint := floor.first_free(choices, 2):
                return Tag("title", floor.put(Thing("the board's name", board.name, footprint)))
    footprint = Footprint.pill((room.x, room.y), width, height)
    return Tag("title", floor.put(Thing("the board's name", board.name, footprint)))


def _from_corner(bounds: Box, width: float, height: float, within: float) -> list[Footprint]:
    room = bounds.inset(width / 2 + 2, height / 2 + 2)
    shifts = sorted(((x, y) for x in _steps(0, within) for y in _steps(0, within)), key=sum)
    return [Footprint.pill((room.right - x, room.bottom - y), width, height) for x, y in shifts]


def _steps(start: float, end: float) -> list[float]:
    count = max(1, round((end - start) / 7))
    return [start + (end - start) * index / count for index in range(count + 1)]
