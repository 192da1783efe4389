"""Turns and whole games."""

from generator.games.empire.engine.kernel.chance import LOW_HALF, STEP, scrambled
from generator.games.empire.engine.kernel.choice import choose
from generator.games.empire.engine.kernel.commando import find_landings, wants_commando
from generator.games.empire.engine.kernel.lanes import shift_down, wrapping_add
from generator.games.empire.engine.kernel.layout import END_PART, Result, Seat, Table
from generator.games.empire.engine.kernel.linking import kernel, shared_kernel
from generator.games.empire.engine.kernel.moves import cover, find_placements
from generator.games.empire.engine.kernel.setup import deal
from generator.games.empire.model.rules import LOST_TURNS_TO_END


@shared_kernel
def move(table: Table, seat: Seat, a: int, b: int) -> int:
    """Play a roll or, if `a` is 0, the commando. Returns how many placements there were to choose from."""
    count = find_placements(table, seat, a, b) if a else find_landings(table, seat)
    x = y = width = height = times = 0
    if count:
        turned, x, y = choose(table, seat, count)
        width, height = table.ways[turned].width, table.ways[turned].height
        times = cover(table, seat, x, y, width, height)
    if table.job.recording and (count or a):
        entry = table.log[table.now.logged]
        table.now.logged += 1
        entry.seat, entry.a, entry.b, entry.times = seat.index, a, b, times
        entry.x, entry.y, entry.width, entry.height = x, y, width, height
    return count


@kernel
def _take_turn(table: Table, seat: Seat, result: Result) -> None:
    placed = most = 0
    if wants_commando(table, seat):
        most = move(table, seat, 0, 0)
    if most:
        seat.has_commando, placed = 0, 1
    else:
        while table.now.uncovered:
            seat.dice_state = wrapping_add(seat.dice_state, STEP)
            luck = scrambled(seat.dice_state)
            a = table.faces_a[(luck & LOW_HALF) * table.sizes.faces_a >> 32]
            b = table.faces_b[shift_down(luck, 32) * table.sizes.faces_b >> 32]
            count = move(table, seat, a, b)
            placed += count > 0
            most = count if count > most else most
            if count == 0 or a + b > 2:
                break
    seat.turns += 1
    seat.lost_in_a_row = 0 if placed else seat.lost_in_a_row + 1
    result.turns += 1
    result.placements += placed
    result.choices += most > 1
    if not placed:
        table.uncovered_at_loss[table.now.lost] = table.now.uncovered
        table.now.lost += 1


@kernel
def play_game(table: Table, game: int, result: Result) -> None:
    deal(table, game)
    result.turns = result.placements = result.lost_at_end = result.choices = table.now.lost = 0
    players = playing = table.sizes.players
    index = table.job.first
    while playing and table.now.uncovered:
        seat = table.seats[index]
        if seat.lost_in_a_row < LOST_TURNS_TO_END:
            _take_turn(table, seat, result)
            playing -= seat.lost_in_a_row == LOST_TURNS_TO_END
        index = index + 1 if index + 1 < players else 0
    result.covered = table.sizes.open_squares - table.now.uncovered
    for lost in range(table.now.lost):
        to_come = table.uncovered_at_loss[lost] - table.now.uncovered
        result.lost_at_end += END_PART * to_come <= result.covered
    for index in range(players):
        result.scores[index] = table.seats[index].score
