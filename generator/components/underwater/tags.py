"""What stays in sight beside a site once a piece covers it, and where it finds room."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from generator.components.underwater.footprints import Floor, Footprint, Thing, bearing
from generator.components.underwater.zones import ZONE_RIM, ZoneShape
from generator.core.geometry import Box, Point
from generator.core.suggest import quoted
from generator.games.underwater.board import Board, Site
from generator.games.underwater.sizes import Sizes
from generator.games.underwater.symbols import Symbol, amount_symbols
from generator.scene.shapes import around

Sort = Literal[
    "token", "surcharge", "bonus", "multiplier", "doubled", "through", "reward", "letter", "draw", "title"
]

_FITS_INSIDE = {"building": 2, "tunnel": 2, "city": 3}  # symbols
_SURCHARGE_SIZES = (12.5, 16.5, 21.0, 21.0, 25.0, 25.0, 27.0)  # by the kinds of resource
_TURNS = sorted(range(-165, 181, 15), key=abs)
_DISTANCES = (1.2, 4, 8, 13, 19)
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


def place_tags(
    board: Board, floor: Floor, places: Mapping[str, Footprint], zones: Sequence[ZoneShape], sizes: Sizes
) -> list[Tag]:
    tags = [_draw(board, floor)] if board.spec.group == "asymmetric" or board.spec.draw else []
    zoned = {name for zone in zones for part in zone.parts for name in part}

    def grant(wish: _Wish, beside: Sequence[str]) -> None:
        owners = [
            (places[name], _outwards(board, name, places, floor.bounds), name in zoned) for name in beside
        ]

        footprint = floor.first_free(_beside(wish, owners)) or next(_beside(wish, owners))
        floor.put(
            Thing(f"the {_CALLED.get(wish.sort, wish.sort)} of {quoted(wish.site)}", wish.site, footprint)
        )
        owner = min((owner for owner, _, _ in owners), key=footprint.gap)
        tags.append(
            Tag(wish.sort, footprint, wish.symbols, owner.nearest(footprint.centre), wish.letter, wish.site)
        )

    wishes = [wish for site in board.sites.values() for wish in _site_wishes(site, sizes)]
    # Building sites have the fewest places to choose from, and small tags must not be driven far off.
    for wish in sorted(wishes, key=lambda wish: (board.sites[wish.site].sort != "building", wish.height)):
        grant(wish, [wish.site])
    for name, space in board.spec.metropolises.items():
        if space.doubled:
            grant(_Wish("doubled", name, 13, 13), [name])
        if space.through:
            grant(_Wish("through", name, 13, 13), [name])
    for index, (zone, shape) in enumerate(zip(board.spec.zones, zones, strict=True)):
        letter = chr(ord("A") + index) if len(shape.parts) > 1 else ""
        reward = tuple(amount_symbols(zone.reward))
        for part in shape.parts[:1]:
            grant(_Wish("reward", part[0], _row_width(reward) + 6 * len(letter), 11, reward, letter), part)
        for part in shape.parts[1:]:
            grant(_Wish("letter", part[0], 7, 7, letter=letter), part)
    return [*tags, _title(board, floor)]


def _site_wishes(site: Site, sizes: Sizes) -> Iterator[_Wish]:
    marks = site.marks
    if surcharge := tuple(amount_symbols(marks.surcharge)):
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


def _outwards(board: Board, name: str, places: Mapping[str, Footprint], bounds: Box) -> float:
    """The direction in which a tag is least likely to be taken for another site's."""
    place, site = places[name], board.sites.get(name)
    if site and site.sort == "building":
        return bearing(places[site.city or ""].centre, place.centre)
    if site and site.sort == "tunnel":
        across = bearing(place.start, place.end) + 90
        outside = math.cos(math.radians(across - bearing(bounds.centre, place.centre))) > 0
        return across if outside else across + 180
    return bearing(bounds.centre, place.centre)


def _beside(wish: _Wish, owners: Sequence[tuple[Footprint, float, bool]]) -> Iterator[Footprint]:
    """Places for a tag, the nearest first."""
    overhang = (wish.width - wish.height) / 2
    for distance in _DISTANCES:
        for turn in _TURNS:
            for owner, direction, zoned in owners:
                angle = direction + turn
                reach = owner.radius + ZONE_RIM * zoned + distance + wish.height / 2
                reach += overhang * abs(math.cos(math.radians(angle)))
                yield Footprint.pill(around(owner.centre, reach, angle), wish.width, wish.height)


def _draw(board: Board, floor: Floor) -> Tag:
    counts = [(colour, count) for colour, count in board.draw.items() if count]
    symbols = tuple(Symbol(f"{colour}-metropolis", str(count)) for colour, count in counts)
    choices = _from_corner(floor.bounds, 14 + 15 * max(2, len(symbols)), 19, within=48)
    footprint = floor.first_free(choices) or choices[0]
    return Tag("draw", floor.put(Thing("the draw in the lower right corner", "draw", footprint)), symbols)


def _title(board: Board, floor: Floor) -> Tag:
    """As large as there is room for, along the top or the bottom edge; failing that, anywhere."""
    for rim_only in (True, False):
        for width, height in _TITLE_SIZES:
            room = floor.bounds.inset(width / 2 + 2, height / 2 + 2)
            rows = (room.bottom, room.y) if rim_only else _steps(room.y, room.bottom)
            columns = sorted(_steps(room.x, room.right), key=lambda x: -abs(x - room.centre[0]))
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
