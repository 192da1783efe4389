"""The checks that need no games."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product

from generator.analysis.verdicts import Check
from generator.games.empire.checks.ground import Ground
from generator.games.empire.checks.wording import (
    counted,
    feature,
    features,
    first_square,
    in_100,
    listed,
    place,
    place_json,
    player,
    sentence,
)
from generator.games.empire.model.board import SEATS, Board, BonusField, Square
from generator.games.empire.model.dice import can_cover, shapes
from generator.games.empire.model.map_limits import MapLimits

_MOST_ROLLS_LISTED = 4


def exact_checks(board: Board, limits: MapLimits | None = None) -> tuple[Check, ...]:
    """If a start is missing or doubled, only that is said."""
    limits = limits or MapLimits()
    if misplaced := _miscounted_start(board):
        return (Check("starts", "fail", misplaced),)
    ground = Ground(board)
    return _starts(board), _first_rectangle(ground, limits), _reach(ground, limits), _field_size(ground)


def _miscounted_start(board: Board) -> str | None:
    text = "".join(board.grid)
    for seat in SEATS if "C" in text else SEATS[:2]:
        if text.count(seat) > 1 or (seat != "D" and seat not in text):
            return f"The map needs one start {seat}, and has {text.count(seat)}."
    return None


def _answer(id: str, message: str, figure: float, limit: float, faults: Sequence[Square]) -> Check:
    """A check fails if it has faults to point at."""
    details = {"places": [place_json(square) for square in faults]} if faults else {}
    return Check(id, "fail" if faults else "pass", message, figure, figure, figure, limit, details)


def _starts(board: Board) -> Check:
    for (one, (x, y)), (other, (u, v)) in combinations(enumerate(board.starts), 2):
        if max(abs(x - u), abs(y - v)) == 1:
            message = (
                f"The starts of {player(one)} and {player(other)} touch, at {place((x, y))}, so each blocks "
                "the other's first rectangle. Move them apart."
            )
            return _answer("starts", message, 1, 0, [(x, y), (u, v)])
    return _answer("starts", f"Each of the {board.players} players has a start of their own.", 0, 0, [])


def _first_rectangle(ground: Ground, limits: MapLimits) -> Check:
    board, seats = ground.board, range(ground.board.players)
    rolls = Counter(tuple(sorted(roll)) for roll in product(*board.dice))
    fitting = [[roll for roll in rolls if _fits_at_start(ground, seat, *roll)] for seat in seats]
    shares = [sum(rolls[roll] for roll in fits) / rolls.total() for fits in fitting]
    cramped = [seat for seat in seats if shares[seat] < limits.first_rectangle]
    faults = [
        f"{_only(fitting[seat], shares[seat])} at the start of {player(seat)}, "
        f"in {place(board.starts[seat])}."
        for seat in cramped
    ]
    message = f"At worst, {in_100(min(shares))}% of rolls fit at a start."
    if faults:
        message = " ".join([*faults, "Clear some room there, or move the start."])
    starts = [board.starts[seat] for seat in cramped]
    return _answer("first-rectangle", message, min(shares), limits.first_rectangle, starts)


def _fits_at_start(ground: Ground, seat: int, a: int, b: int) -> bool:
    room, start = ground.open_to(seat), ground.bits([ground.board.starts[seat]])
    return bool(start & (ground.coverable(room, a, b) | ground.coverable(room, b, a)))


def _only(rolls: list[tuple[int, ...]], share: float) -> str:
    if not rolls:
        return "No roll fits"
    if len(rolls) > _MOST_ROLLS_LISTED:
        return f"Only {in_100(share)} rolls in 100 fit"
    names = [f"a double {a}" if a == b else f"{a} × {b}" for a, b in sorted(rolls)]
    return f"Only {listed(names)} {'fits' if len(rolls) == 1 else 'fit'}"


def _out_of_reach(ground: Ground, seat: int) -> int:
    """Without a double 1, a narrow pass stops growth too; a mere nook that no roll fits is not counted."""
    a, b = map(min, ground.board.dice)
    room, start = ground.open_to(seat), ground.bits([ground.board.starts[seat]])
    usable = ground.coverable(room, a, b) | ground.coverable(room, b, a)
    return (room & ~ground.flood(start, room)) | (usable & ~ground.flood(start, usable))


def _reach(ground: Ground, limits: MapLimits) -> Check:
    board = ground.board
    cut_off = [_out_of_reach(ground, seat) for seat in range(board.players)]
    lost = max(cut_off, key=int.bit_count)
    share = lost.bit_count() / len(board.open_squares)
    if not lost:
        return _answer("reach", "Every player can grow to every square.", share, limits.reach, [])
    who = listed([player(seat) for seat, squares in enumerate(cut_off) if squares == lost])
    first, fields = ground.first_square(lost), [f for f in board.fields if ground.bits(f.squares) & lost]
    nor = f", nor to {features(fields)}" if fields else ""
    message = f"{who} cannot grow to {counted(lost.bit_count(), 'square')}, from {place(first)}{nor}."
    if share <= limits.reach:
        return _answer("reach", message, share, limits.reach, [])
    advice = "Only a commando could land there: open a way in, or fill the place with an obstacle."
    return _answer("reach", f"{message} {advice}", share, limits.reach, [first, *map(first_square, fields)])


def _field_size(ground: Ground) -> Check:
    board = ground.board
    sizes = shapes(board.dice)
    corners = dict.fromkeys(sizes, 0)
    for size, seat in product(sizes, range(board.players)):
        corners[size] |= ground.corners(ground.open_to(seat), *size)
    wasted = [
        field
        for field in board.fields
        if not any(corners[size] & ground.corners_round(field.box, *size) for size in sizes)
    ]
    message = "Some roll covers each field whole." if board.fields else "The map has no fields to cover."
    if wasted:
        others = f" Nor can {features(wasted[1:])} be won." if wasted[1:] else ""
        message = _why_wasted(board, wasted[0]) + others
    return _answer("field-size", message, len(wasted), 0, [first_square(field) for field in wasted])


def _why_wasted(board: Board, field: BonusField) -> str:
    name, (_, _, width, height) = sentence(feature(field)), field.box
    if can_cover(board.dice, width, height):
        return f"{name} can never be won: no roll covers it whole, as something is in the way. Give it room."
    a, b = map(max, board.dice)
    return (
        f"{name} is {max(width, height)} squares long and {min(width, height)} wide, so no roll covers it "
        f"whole: the largest is {a} × {b}. Make it smaller, or split it."
    )
