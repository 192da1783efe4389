"""What stays in sight beside a site once a piece covers it, and where it finds room."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from string import ascii_uppercase
from typing import Literal, NamedTuple

from generator.core.errors import message, quoted
from generator.core.geometry import Point
from generator.games.underwater.model.board import Board, Site, Zone
from generator.games.underwater.model.pieces import Sizes
from generator.games.underwater.pages.footprints import Footprint, Occupancy, Occupant, bearing
from generator.games.underwater.pages.sites import ZONE_RIM, ZoneShape
from generator.games.underwater.pages.symbols import Symbol, amount_symbols
from generator.scene.shapes import around

Sort = Literal[
    "token", "surcharge", "bonus", "multiplier", "doubled", "through", "reward", "letter", "draw", "title"
]

_FITS_INSIDE = {"building": 2, "tunnel": 2, "city": 3}  # symbols
_SURCHARGE_SIZES = (14.0, 17.5, 24.0, 24.0, 27.0, 27.0, 30.0)  # by the kinds of resource
_TURNS = sorted(range(-165, 181, 15), key=abs)  # degrees from the best direction for a tag
_DISTANCES = (1.2, 4, 8, 12, 16, 21)  # from a site's rim, tried in turn
_PLACING_ORDER = ("city", "building", "tunnel")
_TITLE_SIZES = ((78, 19), (62, 17), (50, 15))  # the largest that finds room is taken
_DRAW_REACH = 48  # from the lower right corner
_SEARCH_STEP = 7  # between the spots that are tried for a plate


class Tag(NamedTuple):
    sort: Sort
    footprint: Footprint
    symbols: tuple[Symbol, ...] = ()
    anchor: Point | None = None  # where its stem leads
    letter: str = ""  # of a zone in several parts
    site: str = ""


class _Request(NamedTuple):
    sort: Sort
    site: str
    width: float
    height: float
    symbols: tuple[Symbol, ...] = ()
    letter: str = ""


def symbols_inside(site: Site) -> list[Symbol]:
    """What is printed on the site itself: all that is over once it is built on."""
    found = [Symbol("discovery")] if site.marks.discovery else []
    bonus = amount_symbols(site.marks.bonus)
    return found + bonus if len(found + bonus) <= _FITS_INSIDE[site.sort] else found


class Tagger:
    def __init__(
        self, board: Board, taken: Occupancy, places: dict[str, Footprint], openings: dict[str, list[float]]
    ) -> None:
        """`openings` has, for each city, the directions that its building sites leave free."""
        self._board, self._taken, self._places, self._openings = board, taken, places, openings
        self._zoned = {site.name for zone in board.spec.zones for site in board.zone_sites(zone)}

    def tags(self, zones: Sequence[ZoneShape], large_first: bool) -> list[Tag]:
        board, spec = self._board, self._board.spec
        tags = [_draw(board, self._taken)] if spec.group == "asymmetric" or spec.draw else []
        requests = [request for site in board.sites.values() for request in tags_wanted(site, board.sizes)]
        # Those with the fewest places to choose from come first.
        sign = -1 if large_first else 1
        requests.sort(
            key=lambda request: (_PLACING_ORDER.index(board.sites[request.site].sort), sign * request.height)
        )
        for name, space in spec.metropolises.items():
            if space.doubled:
                requests.append(_Request("doubled", name, 13, 13))
            if space.through:
                requests.append(_Request("through", name, 13, 13))
        tags += [self._place(request, [request.site]) for request in requests]
        for index, (zone, shape) in enumerate(zip(spec.zones, zones, strict=True)):
            if shape.parts:
                tags += self._zone_tags(zone, shape, ascii_uppercase[index])
        title = Occupant(message("underwater.the-name-plate"), board.name, _room_for_title(self._taken))
        return [*tags, Tag("title", self._taken.put(title))]

    def _zone_tags(self, zone: Zone, shape: ZoneShape, letter: str) -> Iterator[Tag]:
        """The reward stands by a zone's first part. If it has more, each bears its letter."""
        first, *others = shape.parts
        letter = letter if others else ""
        reward = tuple(amount_symbols(zone.reward))
        width = max(11, _row_width(reward)) + 6 * len(letter)
        yield self._place(_Request("reward", first[0], width, 11, reward, letter), first)
        for part in others:
            yield self._place(_Request("letter", part[0], 7, 7, letter=letter), part)

    def _place(self, request: _Request, beside: Sequence[str]) -> Tag:
        choices = partial(self._choices, request, [(name, self._outwards(name)) for name in beside])
        label = message(f"underwater.tag-{request.sort}", name=quoted(request.site))
        tried = () if self._taken.is_hopeless else choices()
        found = next((choice for choice in tried if self._is_clear(*choice)), None)
        name, footprint = found or next(choices())
        self._taken.put(Occupant(label, request.site, footprint))
        anchor = self._places[name].nearest(footprint.centre)
        self._taken.reserve(Occupant(label, request.site, self._stem(name, footprint)))
        return Tag(request.sort, footprint, request.symbols, anchor, request.letter, request.site)

    def _is_clear(self, name: str, footprint: Footprint) -> bool:
        """A stem that passed under another site would seem to belong to it."""
        if not self._taken.is_free(footprint):
            return False
        crossed = self._taken.hit_by(self._stem(name, footprint), 0)
        return all(occupant.flat or occupant.footprint is self._places[name] for occupant in crossed)

    def _stem(self, name: str, footprint: Footprint) -> Footprint:
        place = self._places[name]
        anchor = place.nearest(footprint.centre)
        end = footprint.nearest(anchor)
        return Footprint(around(anchor, place.radius + 1, bearing(anchor, end)), end, 0.6)

    def _choices(
        self, request: _Request, owners: Sequence[tuple[str, float]]
    ) -> Iterator[tuple[str, Footprint]]:
        """Places for a tag, the nearest first."""
        overhang = (request.width - request.height) / 2
        for distance, turn, (name, direction) in product(_DISTANCES, _TURNS, owners):
            place, angle = self._places[name], direction + turn
            rim = ZONE_RIM if name in self._zoned else 0
            reach = place.radius + rim + distance + request.height / 2
            reach += overhang * abs(math.cos(math.radians(angle)))
            yield name, Footprint.pill(around(place.centre, reach, angle), request.width, request.height)

    def _outwards(self, name: str) -> float:
        """The direction in which a tag is least likely to be taken for another site's."""
        place, site = self._places[name], self._board.sites.get(name)
        from_middle = bearing(self._taken.bounds.centre, place.centre)
        if self._openings.get(name):
            return self._openings[name].pop()
        if site and site.sort == "building":
            return bearing(self._places[site.city or ""].centre, place.centre)
        if site and site.sort == "tunnel":
            across = bearing(place.start, place.end) + 90
            return across if math.cos(math.radians(across - from_middle)) > 1e-9 else across + 180
        return from_middle


def tags_wanted(site: Site, sizes: Sizes) -> Iterator[_Request]:
    marks = site.marks
    # The minus tells it from a bonus where the red prints grey.
    if surcharge := tuple(Symbol(name, f"−{n}") for name, n in marks.surcharge.items() if n):
        size = _SURCHARGE_SIZES[len(surcharge) - 1]
        yield _Request("surcharge", site.name, size, size, surcharge)
    if marks.multiplier > 1:
        times = Symbol("production"), Symbol(None, f"×{marks.multiplier}")
        yield _Request("multiplier", site.name, 15, 8, times)
    if marks.discovery:
        yield _Request("token", site.name, sizes.token + 1, sizes.token + 1)
    bonus = tuple(amount_symbols(marks.bonus))
    if bonus and bonus[0] not in symbols_inside(site):
        yield _Request("bonus", site.name, _row_width(bonus), 10, bonus)


def _row_width(symbols: Sequence[Symbol]) -> float:
    """An estimate that needs no font. A point holds its own number."""
    numbers = ("" if symbol.icon == "point" else symbol.text for symbol in symbols)
    return 6 + sum(7.5 + 3.2 * len(number) for number in numbers)


def _draw(board: Board, taken: Occupancy) -> Tag:
    counts = [(colour, count) for colour, count in board.draw.items() if count]
    symbols = tuple(Symbol(f"metropolis-{colour}", str(count)) for colour, count in counts)
    width, height = 14 + 15 * max(2, len(symbols)), 19
    room = taken.bounds.inset(width / 2 + 2, height / 2 + 2)
    shifts = sorted(product(_steps(0, _DRAW_REACH), repeat=2), key=sum)
    choices = [Footprint.pill((room.right - x, room.bottom - y), width, height) for x, y in shifts]
    footprint = taken.first_free(choices) or choices[0]
    return Tag("draw", taken.put(Occupant(message("underwater.the-draw"), "draw", footprint)), symbols)


def _room_for_title(taken: Occupancy) -> Footprint:
    """As large as there is room for, along the top or the bottom edge; failing that, anywhere."""
    for rim_only in (True, False):
        for width, height in _TITLE_SIZES:
            room = taken.bounds.inset(width / 2 + 2, height / 2 + 2)
            rows = (room.bottom, room.y) if rim_only else _steps(room.y, room.bottom)
            columns = sorted(_steps(room.x, room.right), key=lambda x: -round(abs(x - room.centre[0]), 3))
            choices = (Footprint.pill((x, y), width, height) for x in columns for y in rows)
            if footprint := taken.first_free(choices, 2):
                return footprint
    return Footprint.pill((room.x, room.y), width, height)


def _steps(start: float, end: float) -> list[float]:
    count = max(1, round((end - start) / _SEARCH_STEP))
    return [start + (end - start) * index / count for index in range(count + 1)]
