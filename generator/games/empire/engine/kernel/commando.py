"""When a style drops its commando, and the squares that it will consider."""

from generator.games.empire.engine.kernel.chance import LOW_HALF, whim
from generator.games.empire.engine.kernel.lanes import LANES, count_lanes, load, repeat, store
from generator.games.empire.engine.kernel.layout import TOP, Seat, Table
from generator.games.empire.engine.kernel.linking import kernel
from generator.games.empire.engine.kernel.moves import find_legal
from generator.games.empire.engine.kernel.planes import covered_from, spread

_EARLY_CHANCE = LOW_HALF // 3  # on each turn
_ROOMY = 4  # the side of the free square that an aimed commando hopes for
_OWN_REACH = 3  # an early commando is wasted this near to home


@kernel
def wants_commando(table: Table, seat: Seat) -> bool:
    """An early one comes on a whim: people do not all drop theirs on the same turn."""
    style = seat.style
    if not seat.has_commando & seat.begun:
        return False
    if 0 < style.commando_turn <= seat.turns and whim(table) & LOW_HALF < _EARLY_CHANCE:
        return True
    return seat.lost_in_a_row >= style.patience


@kernel
def find_landings(table: Table, seat: Seat) -> int:
    """Offer squares as the placements of a 1 by 1 rectangle, and count them."""
    bottom, offered, rooms, shunned = table.sizes.bottom, table.ways[0], table.ways[1], table.wave
    for row in range(TOP, bottom, LANES):
        store(shunned, row, load(seat.edge, row) & load(table.free, row))
    for _ in range(0 if seat.lost_in_a_row else _OWN_REACH):
        spread(shunned, table.free, bottom)
    count, side = 0, _ROOMY if seat.style.aims else 1
    while side > 0 and count == 0:
        find_legal(table, table.free, rooms, side, side)
        for row in range(TOP, bottom, LANES):
            squares = covered_from(rooms.legal, row, side, side)
            if side > 1:
                squares &= ~(load(shunned, row) | load(table.intact, row))
            store(offered.legal, row, squares)
            store(offered.meddling, row, squares & load(table.intact, row) if seat.style.aims else repeat(0))
            count += count_lanes(squares)
        side -= 1
    offered.width, offered.height, offered.count, rooms.count = 1, 1, count, 0
    return count
