"""Sharing room among elements, one axis at a time: widths first, since the height of text follows them."""

import math
from collections.abc import Iterator, Mapping

from generator.core.errors import InputError, bad_input, message, quoted
from generator.pieces.templates.elements import Element, Span
from generator.pieces.templates.values import Extent

ACROSS, DOWN = 0, 1
_FLOWS = ("row", "column")
_SLACK = 0.01

Interval = tuple[float, float]  # where something starts, and its length
Wants = Mapping[Element, float]  # the room that each text would like, without its padding


def self_sizing(element: Element, axis: int, asked: bool = False) -> Iterator[Element]:
    """The texts and repeated icons whose own size decides some room along this axis."""
    size = element.spans[axis].size
    asked = size.unit == "auto" if size else asked
    if asked and (element.text or element.icons) and not element.part.inner_turn % 180:
        yield element
    for child in element.children:
        yield from self_sizing(child, axis, asked)


def share_out(element: Element, axis: int, at: Interval, wants: Wants) -> dict[Element, Interval]:
    """Where the element and all that it holds lie."""
    placed = {element: at}
    span, children = element.spans[axis], element.children
    start, length = at
    start, room = start + span.padding[0], length - sum(span.padding)
    if room < -_SLACK:
        raise _too_large(message("templates.padding-of", name=quoted(element.name)), axis, -room)
    if element.content != _FLOWS[axis]:
        for child in children:
            placed |= share_out(child, axis, _alone(child, axis, (start, room), wants), wants)
        return placed
    between = element.gap * (len(children) - 1) + sum(sum(child.spans[axis].margin) for child in children)
    sizes = _flow(element, axis, room, room - between, wants)
    start += (room - between - sum(sizes)) * span.packing
    for child, size in zip(children, sizes, strict=True):
        own = child.spans[axis]
        placed |= share_out(child, axis, (start + own.margin[0] + _nudge(own), size), wants)
        start += size + sum(own.margin) + element.gap
    return placed


def _alone(element: Element, axis: int, within: Interval, wants: Wants) -> Interval:
    span = element.spans[axis]
    start, room = within
    free = room - sum(span.margin)
    if free < -_SLACK:
        raise _too_large(message("templates.margin-of", name=quoted(element.name)), axis, -free)
    if span.size and span.size.unit != "auto":
        size = _length(span.size, room)
    else:
        # A centred element loses as much on its other side.
        inwards = 2 * abs(span.offset) if span.anchor == 0.5 else max(span.offset, 0)
        size = min(max(free - inwards, 0), _wanted(element, axis, wants) if span.size else math.inf)
    size = _clamped(size, span, room)
    return start + span.margin[0] + (free - size) * span.anchor + _nudge(span), size


def _flow(element: Element, axis: int, room: float, free: float, wants: Wants) -> list[float]:
    """Fixed sizes first, then those that suit their text as far as room allows, then shares of the rest."""
    spans = [_with_floor(child, axis, room) for child in element.children]
    sizes = [_clamped(_length(span.size, room), span, room) for span in spans]
    spare = free - sum(sizes)
    if spare < -_SLACK:
        raise _too_large(message("templates.content-of", name=quoted(element.name)), axis, -spare)
    growth = {
        n: _clamped(min(_wanted(child, axis, wants), free), span, room) - sizes[n]
        for n, (child, span) in enumerate(zip(element.children, spans, strict=True))
        if span.size and span.size.unit == "auto"
    }
    # The smallest are served first: a long text must not squeeze a one-line heading.
    for waiting, n in zip(range(len(growth), 0, -1), sorted(growth, key=growth.__getitem__), strict=True):
        granted = min(growth[n], max(spare, 0) / waiting)
        sizes[n] += granted
        spare -= granted
    shares = {n: element.children[n].part.share for n, span in enumerate(spans) if not span.size}
    spare += sum(sizes[n] for n in shares)
    # As in CSS's flexbox: fix those that break a bound on the side that weighs more, and share again.
    while shares:
        unit = max(spare, 0) / sum(shares.values())
        excess = {n: _clamped(unit * share, spans[n], room) - unit * share for n, share in shares.items()}
        sign = sum(excess.values())
        for n in [n for n in shares if abs(sign) < 1e-9 or excess[n] * sign > 0]:
            sizes[n] = unit * shares.pop(n) + excess[n]
            spare -= sizes[n]
    return sizes


def _with_floor(element: Element, axis: int, room: float) -> Span:
    """A size that gives way must still hold the element's padding, and the least of its parts."""
    span = element.spans[axis]
    if span.size and span.size.unit != "auto":
        return span
    return span._replace(least=Extent("mm", max(_length(span.least, room), _wanted(element, axis, {}))))


def _wanted(element: Element, axis: int, wants: Wants) -> float:
    """The size at which all that it holds has the room that it would like."""
    sizes = []
    for child in element.children:
        span = child.spans[axis]
        size = span.size.amount if span.size and span.size.unit == "mm" else _wanted(child, axis, wants)
        most = span.most.amount if span.most and span.most.unit == "mm" else math.inf
        sizes.append(max(min(size, most), _length(span.least, 0)) + sum(span.margin))
    if sizes and element.content == _FLOWS[axis]:
        sizes = [sum(sizes) + element.gap * (len(sizes) - 1)]
    return max(sizes, default=wants.get(element, 0)) + sum(element.spans[axis].padding)


def _length(extent: Extent | None, room: float) -> float:
    if extent is None:
        return 0
    return extent.amount * (room / 100) if extent.unit == "%" else extent.amount


def _clamped(size: float, span: Span, room: float) -> float:
    if span.most and span.most.unit != "auto":
        size = min(size, _length(span.most, room))
    return max(size, _length(span.least, room))


def _nudge(span: Span) -> float:
    return -span.offset if span.anchor == 1 else span.offset


def _too_large(what: str, axis: int, excess: float) -> InputError:
    return bad_input(
        "templates.too-wide" if axis == ACROSS else "templates.too-tall", what=what, excess=excess
    )
