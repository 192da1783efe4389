"""How a style chooses among the placements in `table.ways`."""

from generator.games.empire.engine.kernel.chance import LOW_HALF, whim
from generator.games.empire.engine.kernel.fields import lies_within, meet_fields
from generator.games.empire.engine.kernel.foresight import prospects
from generator.games.empire.engine.kernel.lanes import (
    LANES,
    count_bits,
    greater,
    lesser,
    load,
    lowest_bit,
    repeat,
    shift_down,
    store,
)
from generator.games.empire.engine.kernel.layout import LURE_UNIT, STRIDE, TOP, Field, Seat, Table, Way
from generator.games.empire.engine.kernel.memory import kernel
from generator.games.empire.engine.kernel.planes import filled_rows, nth_square, span
from generator.games.empire.engine.kernel.race import mark_nearest

_TIE_BREAK = 1e-4  # less than any real difference
_UNSEEN = 1e18
_NOTHING = -1e30
_RIVALS_REACH = 3


@kernel
def _threatened(table: Table, field: Field) -> bool:
    left = field.left - lesser(field.left, _RIVALS_REACH)
    columns = span(left, lesser(field.right + _RIVALS_REACH, 62) - left)
    near = 0
    for row in range(field.top - _RIVALS_REACH, field.bottom + _RIVALS_REACH):
        near |= table.rivals[row] & columns
    return near != 0


@kernel
def _field_value(table: Table, seat: Seat, x: int, y: int, width: int, height: int) -> float:
    style = seat.style
    times = meet_fields(table, x, y, width, height)
    regretted = relished = 0
    for number in range(table.now.met):
        field = table.fields[table.met[number]]
        if not lies_within(field, x, y, width, height):
            if style.spite != 0 and _threatened(table, field):
                relished += field.worth
            else:
                regretted += field.worth
    return style.gain * width * height * (times - 1) + style.spite * relished - style.care * regretted


@kernel
def _place_value(table: Table, seat: Seat, way: Way, x: int, y: int) -> float:
    """What a style thinks of where a rectangle lies. It is judged by its best corner."""
    style, width, height = seat.style, way.width, way.height
    a = y * STRIDE + x
    b, c = a + width - 1, a + (height - 1) * STRIDE
    d = c + width - 1
    pull, lure = seat.pull, table.lure
    value = style.race * (way.nearest[y] >> x & 1)
    if seat.pulled:
        value += greater(greater(pull[a], pull[b]), greater(pull[c], pull[d]))
    if style.lure != 0:
        best = -lesser(lesser(-lure[a], -lure[b]), lesser(-lure[c], -lure[d]))
        value += style.lure / (LURE_UNIT * LURE_UNIT) * best
    if (style.pack != 0) | (style.block != 0):
        inside, sides = span(x, width), (1 | 2 << width) << (x - 1)
        contact = count_bits(inside & ~table.free[y - 1]) + count_bits(inside & ~table.free[y + height])
        blocked = 0
        for row in range(y, y + height):
            contact += count_bits(sides & ~table.free[row])
            blocked += count_bits(inside & table.rivals[row])
        value += style.pack * contact + style.block * blocked
    return value


@kernel
def _shortlist(table: Table, places: int, value: float, turned: int, x: int, y: int) -> float:
    """Keep the best few, best first. Returns the value that the next one must beat."""
    best = table.shortlist
    at = places - 1
    while at > 0 and best[at - 1].value < value:
        this, above = best[at], best[at - 1]
        this.value, this.way, this.x, this.y = above.value, above.way, above.x, above.y
        at -= 1
    this = best[at]
    this.value, this.way, this.x, this.y = value, turned, x, y
    return best[places - 1].value


@kernel
def _rank(table: Table, seat: Seat, ways: int, places: int) -> None:
    """Shortlist the placements. A style that weighs only points need look only at those on a field."""
    style = seat.style
    for at in range(places):
        table.shortlist[at].value = _NOTHING
    to_beat = _NOTHING
    noise, unseen = (style.noise + _TIE_BREAK) / LOW_HALF, style.overlook * LOW_HALF
    for turned in range(ways):
        way = table.ways[turned]
        candidates = way.legal if seat.weighs else way.meddling
        rows = filled_rows(candidates, table.sizes.bottom)
        while rows:
            y = TOP + lowest_bit(rows)
            rows &= rows - 1
            word = candidates[y]
            while word:
                x = lowest_bit(word)
                word &= word - 1
                luck = whim(table)
                value = noise * (luck & LOW_HALF) + _place_value(table, seat, way, x, y)
                if way.meddling[y] >> x & 1:
                    value += _field_value(table, seat, x, y, way.width, way.height)
                if shift_down(luck, 32) < unseen:
                    value = -_UNSEEN - (luck & LOW_HALF) * 1e3  # chosen, by chance, only if none is seen
                if value > to_beat:
                    to_beat = _shortlist(table, places, value, turned, x, y)


@kernel
def _mark_rivals(table: Table, seat: Seat) -> None:
    for row in range(TOP, table.sizes.bottom, LANES):
        edges = repeat(0)
        for index in range(table.sizes.players):
            if index != seat.index:
                edges |= load(table.seats[index].edge, row)
        store(table.rivals, row, edges & load(table.free, row))


@kernel
def _look_ahead(table: Table, seat: Seat, places: int) -> int:
    best, best_value = 0, _NOTHING
    for at in range(places):
        tried = table.shortlist[at]
        way = table.ways[tried.way]
        value = tried.value + prospects(table, seat, tried.x, tried.y, way.width, way.height)
        if value > best_value:
            best, best_value = at, value
    return best


@kernel
def choose(table: Table, seat: Seat, count: int) -> tuple[int, int, int]:
    """The way, x and y of one of the `count` placements."""
    style = seat.style
    if count > 1 and (seat.weighs or style.gain != 0):
        ways = 1 + (table.ways[1].count > 0)
        places = lesser(style.foresight, count) if style.foresight else 1
        if seat.weighs:
            _mark_rivals(table, seat)
        if style.race != 0:
            mark_nearest(table, ways, style.ambition)
        _rank(table, seat, ways, places)
        chosen = table.shortlist[_look_ahead(table, seat, places) if places > 1 else 0]
        if seat.weighs or chosen.value > 2 * _TIE_BREAK:
            return chosen.way, chosen.x, chosen.y
    n = (whim(table) & LOW_HALF) * count >> 32
    turned = 1 if n >= table.ways[0].count else 0
    x, y = nth_square(table.ways[turned].legal, n - turned * table.ways[0].count)
    return turned, x, y
