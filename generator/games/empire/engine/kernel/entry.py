"""The kernel's one door, so that it is compiled once."""

from generator.games.empire.engine.kernel.commando import wants_commando
from generator.games.empire.engine.kernel.memory import table_at
from generator.games.empire.engine.kernel.moves import cover
from generator.games.empire.engine.kernel.setup import deal, prepare
from generator.games.empire.engine.kernel.turns import move, play_game


def run(address: int) -> None:
    """Play the table's games or, if it is asking, replay its log and make one move more."""
    table = table_at(address)
    job = table.job
    if not job.prepared:
        prepare(table)
    for game in range(job.games):
        play_game(table, job.first_game + game, table.results[game])
    if job.asking:
        deal(table, job.first_game)
        for number in range(table.now.logged):
            made = table.log[number]
            cover(table, table.seats[made.seat], made.x, made.y, made.width, made.height)
        asked = table.question
        seat = table.seats[asked.seat]
        seat.turns, seat.lost_in_a_row = asked.turns, asked.lost_in_a_row
        if asked.a or wants_commando(table, seat):
            move(table, seat, asked.a, asked.b)
