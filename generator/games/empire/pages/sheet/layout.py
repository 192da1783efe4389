"""Which parts of a handout go on which page, and where. Nothing is drawn here."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from generator.core.geometry import Box
from generator.draw.context import Context
from generator.draw.report import zoom_for
from generator.games.empire.model.board import Board
from generator.games.empire.pages.arrangement import GAP, Part, Placed, needed, stack
from generator.games.empire.pages.rules.panel import ShortRules
from generator.games.empire.pages.scores.plates import Plates
from generator.games.empire.pages.sheet.head import Head
from generator.games.empire.pages.sheet.legend import Legend
from generator.games.empire.pages.sheet.placement import (
    GOOD_SQUARE,
    Placement,
    Squares,
    best_placement,
    flanked,
)

FOOTER = 2.9
CUT_MARGIN, CUT_GUTTER = 6.0, 6.0  # round the halves of a page, and between them
_SMALLEST_SQUARE, _LARGEST_SQUARE = 4.0, 45.0  # mm
SMALLEST_LARGE = 6.0  # it holds a field's number in large print
_WIDE_PAGE = 2.5  # what it costs in a placement's score, so that a class's pages are mostly the same way up
_WORTH_TURNING = 1.03  # times the side of a square, for a board that is alone on its page


class Contents(NamedTuple):
    """All that one game needs."""

    board: Board  # as it is played
    head: Head
    legend: Legend | None
    rules: ShortRules
    each_language: Sequence[ShortRules]  # the same rules, for when they need more than a page
    plates: Plates
    largest_square: float = math.inf  # mm


class Room(NamedTuple):
    """A page within its margins, or half of one. It is printed `zoom` times as large."""

    width: float
    height: float
    zoom: float
    turned: bool  # whether it reads with the paper on its side
    half: bool

    @property
    def body(self) -> Box:
        return Box(0, 0, self.width, self.height - FOOTER)


class Leaf(NamedTuple):
    """A room, and what is in it."""

    room: Room
    parts: Placed
    board: Box | None = None
    square: float = 0  # before the room's zoom

    @property
    def true_square(self) -> float:
        return self.square * self.room.zoom


def rooms(context: Context, zoom: float, half: bool = False) -> tuple[Room, Room]:
    """The one that is taller than it is wide, and then the other."""
    inner = context.options.sheet.box.inset(CUT_MARGIN if half else context.space("sheet-margin"))
    width, height = inner.width / zoom, ((inner.height - CUT_GUTTER) / 2 if half else inner.height) / zoom
    upright, turned = Room(width, height, zoom, False, half), Room(height, width, zoom, True, half)
    return (turned, upright) if half else (upright, turned)


def smallest_square(large: bool) -> float:
    return SMALLEST_LARGE if large else _SMALLEST_SQUARE


class Layouts:
    """Keep one for a whole job: boards that are alike share an arrangement."""

    def __init__(self) -> None:
        self._best_placement = cache(best_placement)

    def roomy(self, contents: Contents, half: bool) -> list[Leaf]:
        """One leaf, with type at its full size and squares that are good to write in; or none."""
        if contents.head.edition.large:
            return []
        return self._on_one_leaf(contents, half, _zooms(contents)[0], GOOD_SQUARE)

    def one_leaf(self, contents: Contents, half: bool) -> list[Leaf]:
        """Or none. Large print has no such limit: its board is always alone."""
        if contents.head.edition.large:
            return self._spread(contents)
        tries = (self._on_one_leaf(contents, half, zoom, _SMALLEST_SQUARE) for zoom in _zooms(contents))
        return next(filter(None, tries), [])

    def fewest_leaves(self, contents: Contents, half: bool) -> list[Leaf]:
        """None at all if the board itself does not fit."""
        if half or contents.head.edition.large:
            return self.one_leaf(contents, half)
        return self.one_leaf(contents, half) or self._spread(contents)

    def _on_one_leaf(self, contents: Contents, half: bool, zoom: float, least: float) -> list[Leaf]:
        parts = tuple(filter(None, (contents.legend, contents.rules, contents.plates)))
        either = rooms(contents.head.edition.context, zoom, half)
        heads, bodies = zip(*(_headed(contents.head, room) for room in either), strict=True)
        squares = _squares(contents, zoom, least)
        if placement := self._best_placement(bodies, parts, squares, _WIDE_PAGE):
            way_up = bodies.index(placement.body)
            return [_leaf(either[way_up], placement, heads[way_up])]
        return []

    def _spread(self, contents: Contents) -> list[Leaf]:
        """The board as large as a page allows, and then the rest."""
        for zoom in _zooms(contents):
            if firsts := list(self._alone(contents, zoom)):
                first = max(firsts, key=_worth)
                placed = [part for part, _ in first.parts]
                legend = [contents.legend] if contents.legend and contents.legend not in placed else []
                if rest := _following(contents, legend, first.room):
                    return [first, *rest]
        return []

    def _alone(self, contents: Contents, zoom: float) -> Iterator[Leaf]:
        """The board with its head, above it or beside it, and with its legend or without."""
        edition = contents.head.edition
        squares = _squares(contents, zoom, SMALLEST_LARGE * zoom if edition.large else _SMALLEST_SQUARE)
        if edition.large and squares.least < SMALLEST_LARGE:
            return
        for room in rooms(edition.context, zoom):
            head, body = _headed(contents.head, room)
            for legend in [(contents.legend,), ()] if contents.legend else [()]:
                if placement := self._best_placement((body,), legend, squares):
                    yield _leaf(room, placement, head)
                if placement := flanked(room.body, (contents.head, *legend), squares):
                    yield _leaf(room, placement)


def _zooms(contents: Contents) -> Sequence[float]:
    """Large paper enlarges the whole page, or as much as leaves room for the board."""
    full = zoom_for(contents.head.edition.context.options.sheet)
    return (full, (1 + full) / 2, 1) if full > 1 else (1,)


def _squares(contents: Contents, zoom: float, least: float) -> Squares:
    board, asked = contents.board, contents.head.edition.context.options.square
    if asked:
        return Squares(board.width, board.height, asked / zoom, asked / zoom)
    most = min(_LARGEST_SQUARE, contents.largest_square / zoom)
    return Squares(board.width, board.height, min(least / zoom, most), most)


def _headed(head: Head, room: Room) -> tuple[Placed, Box]:
    """The head in its place, and what it leaves."""
    top, body = room.body.cut_top(head.heights(room.width).least)
    return ((head, top),), body


def _leaf(room: Room, placement: Placement, head: Placed = ()) -> Leaf:
    return Leaf(room, (*head, *placement.parts), placement.board, placement.square)


def _worth(leaf: Leaf) -> float:
    """The size of its squares, with a little more for an upright page and for a legend."""
    worth = leaf.square if leaf.room.turned else leaf.square * _WORTH_TURNING
    return worth * _WORTH_TURNING if len(leaf.parts) > 1 else worth


def _following(contents: Contents, legend: Sequence[Part], first: Room) -> list[Leaf]:
    """The pages after the board's: as few as can be, and if it costs none, the same way up as the board."""
    head = contents.head._replace(notices=(), tagline=False)
    either = sorted(rooms(head.edition.context, first.zoom), key=lambda room: room != first)
    ways = (
        _stacked(head, [*legend, *rules, contents.plates], room)
        for rules in ([contents.rules], contents.each_language)
        for room in either
    )
    return min(filter(None, ways), key=lambda way: (len(way), _holds_only_plates(way[-1])), default=[])


def _holds_only_plates(leaf: Leaf) -> bool:
    return all(isinstance(part, Head | Plates) for part, _ in leaf.parts)


def _stacked(head: Head, parts: Sequence[Part], room: Room) -> list[Leaf]:
    """Each leaf takes as many parts as it holds. None at all if a part is too tall for any."""
    placed, body = _headed(head, room)
    _, body = body.cut_top(0, GAP / 2)
    groups: list[list[Part]] = []
    for part in parts:
        if part.heights(body.width).least > body.height:
            return []
        if groups and needed([*groups[-1], part], body.width).least <= body.height:
            groups[-1].append(part)
        else:
            groups.append([part])
    if len(groups) > 1 and len(groups[-1]) == 1 < len(
        groups[-2]
    ):  # the plates would have a page to themselves
        *kept, moved = groups[-2]
        if isinstance(kept[-1], ShortRules) and needed([moved, *groups[-1]], body.width).least <= body.height:
            groups[-2:] = kept, [moved, *groups[-1]]
    boxes = (body._replace(height=min(body.height, needed(group, body.width).most)) for group in groups)
    return [Leaf(room, (*placed, *stack(group, box))) for group, box in zip(groups, boxes, strict=True)]
