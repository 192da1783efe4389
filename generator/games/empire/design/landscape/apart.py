"""For boards with dice of their own: room for any first roll, and fields that no roll covers two of."""

from itertools import combinations, product

from generator.games.empire.design.landscape.land import Land, SplitMix, Squares, block, dilated
from generator.games.empire.design.landscape.placing import MOST_FIELDS, FieldPlacer, Match
from generator.games.empire.design.recipe import Rules
from generator.games.empire.model.board import Square, patches, within_one_roll
from generator.games.empire.model.dice import Dice, can_cover

_SHAPES = ((1, 1), (2, 1), (2, 2), (2, 2))
_SQUARES_FOR_A_FIELD = 45  # of each player's land
_LEAST_ROUNDS = 2


def first_rectangle(land: Land, starts: list[Square], long: int, short: int) -> Squares:
    """The best roll on the first start, as far from the other starts as it can lie."""
    x, y = starts[0]
    best, furthest = set[Square](), -1
    for width, height in (long, short), (short, long):
        lefts = range(max(0, x - width + 1), min(x, land.width - width) + 1)
        tops = range(max(0, y - height + 1), min(y, land.height - height) + 1)
        for left, top in product(lefts, tops):
            away = min(
                max(left - u, u - left - width + 1, top - v, v - top - height + 1) for u, v in starts[1:]
            )
            if away > furthest:
                best, furthest = block(left, top, width, height), away
    return best


def place_fields(land: Land, random: SplitMix, starts: list[Square], rules: Rules, room: int) -> None:
    """Each number in turn, the highest first, while there is room."""
    each = land.width * land.height // len(starts)
    rounds = min(max(_LEAST_ROUNDS, each // _SQUARES_FOR_A_FIELD), MOST_FIELDS // len(starts))
    shapes = [shape for shape in _SHAPES if can_cover(rules.dice, *shape)]
    placer = _Placer(land, random, starts, room, rules.dice)
    for turn in range(rounds):
        number = rules.numbers[-1 - turn % len(rules.numbers)]
        shape = random.pick(shapes)
        if plots := placer.plots(shape, 2) or placer.plots(shape, 1):
            land.letters |= dict.fromkeys(plots, str(number))
            placer.add(plots)


class _Placer(FieldPlacer):
    def __init__(self, land: Land, random: SplitMix, starts: list[Square], room: int, dice: Dice) -> None:
        super().__init__(land, random, starts, room)
        self.dice = dice
        # A field may lie in a start's clearing, though not beside the start.
        self.ground = land.open - dilated(starts, max(1, room // 2))

    def add(self, plots: Squares) -> None:
        """Later fields keep off all that a roll could cover together with one of these."""
        self.placed |= plots
        for field in patches(frozenset(plots)):
            self.ground = {
                square for square in self.ground if not within_one_roll(self.dice, {square, *field})
            }

    def matches(self, plot: Squares, shape: tuple[int, int], free: Squares, spacing: int) -> Match | None:
        found = super().matches(plot, shape, free, spacing)
        fields = list(patches(frozenset(found.squares))) if found else []
        together = any(within_one_roll(self.dice, one | other) for one, other in combinations(fields, 2))
        return found if len(fields) == len(self.starts) and not together else None
