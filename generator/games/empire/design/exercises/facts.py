"""Which of a game's rectangles to ask about: some for their area, and others for a missing side."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from generator.games.empire.model.board import Board, Rectangle
from generator.games.empire.model.dice import Dice, die
from generator.games.empire.model.rules import Move

REACH = 100  # points of one move: the most that we would have a pupil work with
_ENOUGH, _MOST = 3, 4  # questions of each kind: a product of 1 only makes up the first number
_KEPT_FOR_SIDES = 2  # products, where the dice give few
_ACROSS, _DOWN = 24, 11  # squares: the rectangles to count share one picture
# A product is worth the mean of its sides, and up to `_CHANCE` more, so that a class's pages differ.
_CHANCE = 2.5
_TIMES_ONE, _REPEATED_SIDE, _WITH_BONUS = 10, 0.8, 1.5  # what it loses for each of these


class MissingSide(NamedTuple):
    given: int
    missing: int

    @property
    def area(self) -> int:
        return self.given * self.missing


class _Fact(NamedTuple):
    move: Move
    rectangle: Rectangle
    worth: float

    @property
    def sides(self) -> tuple[int, int]:
        return self.rectangle.width, self.rectangle.height

    @property
    def can_lose_a_side(self) -> bool:
        """A square shows its other side, and so does the area of a single row."""
        return 1 < min(self.sides) < max(self.sides)


def areas_and_sides(
    board: Board, moves: Sequence[Move], printed: Container[int], asked: Container[int], random: Random
) -> tuple[tuple[Move, ...], tuple[MissingSide, ...]]:
    """No area is used twice. Other tasks print the numbers `printed`, and ask for those in `asked`."""
    facts = [fact for fact in _facts(moves, random) if fact.rectangle.area not in asked]
    for_sides = [fact for fact in facts if fact.can_lose_a_side]
    for_areas = [fact for fact in facts if fact.rectangle.area not in printed]
    # Those that are printed anyway go first, and then the least, which the other task will miss least.
    spare = sorted(_areas(for_sides), key=lambda area: (area not in printed, area))
    kept = spare[: min(_KEPT_FOR_SIDES, len(_areas(facts)) // 2)]
    counted = _neighbours([fact for fact in for_areas if fact.rectangle.area not in kept])
    taken = _areas(counted)
    hidden = _varied([fact for fact in for_sides if fact.rectangle.area not in taken], [])
    areas = tuple(fact.move for fact in sorted(counted, key=lambda fact: fact.rectangle))
    return areas, _missing_sides(sorted(hidden, key=lambda fact: fact.rectangle.area), board.dice)


def variety(moves: Sequence[Move]) -> int:
    """How many different products a game has, but for those of 1."""
    return len({move.rectangle.area for move in moves if move.rectangle and min(move.roll or (1,)) > 1})


def box_of(rectangles: Iterable[Rectangle]) -> Rectangle:
    """The smallest that holds them all."""
    edges = [(x, y, x + width, y + height) for x, y, width, height in rectangles]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Rectangle(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _facts(moves: Sequence[Move], random: Random) -> list[_Fact]:
    chance: dict[int, float] = {}
    facts = []
    for move in moves:
        if (rectangle := move.rectangle) and rectangle.area > 1:
            worth = sqrt(rectangle.area) + chance.setdefault(rectangle.area, _CHANCE * random.random())
            if 1 in (rectangle.width, rectangle.height):
                worth -= _TIMES_ONE
            if move.times > 1:  # its score would be taken for its area
                worth -= _WITH_BONUS
            facts.append(_Fact(move, rectangle, worth))
    return facts


def _areas(facts: Iterable[_Fact]) -> set[int]:
    return {fact.rectangle.area for fact in facts}


def _neighbours(facts: Sequence[_Fact]) -> list[_Fact]:
    """The best few that one picture holds."""
    groups = []
    for first in facts:
        near = [fact for fact in facts if _in_one_picture([first, fact])]
        groups.append(_varied(near, [first], together=True))
    return max(groups, key=lambda group: (len(group), sum(fact.worth for fact in group)), default=[])


def _in_one_picture(facts: Sequence[_Fact]) -> bool:
    box = box_of(fact.rectangle for fact in facts)
    return box.width <= _ACROSS and box.height <= max(_DOWN, *(fact.rectangle.height for fact in facts))


def _varied(facts: Sequence[_Fact], chosen: list[_Fact], together: bool = False) -> list[_Fact]:
    """Adds the worthiest, one by one, with as many different sides as may be."""
    while len(chosen) < _MOST:
        taken, sides = _areas(chosen), Counter(side for fact in chosen for side in fact.sides)
        left = [fact for fact in facts if fact.rectangle.area not in taken]
        if together:
            left = [fact for fact in left if _in_one_picture([*chosen, fact])]
        if len(chosen) >= _ENOUGH:
            left = [fact for fact in left if 1 not in fact.sides]
        if not left:
            break
        worths = [fact.worth - _REPEATED_SIDE * sum(sides[side] for side in fact.sides) for fact in left]
        chosen = [*chosen, left[worths.index(max(worths))]]
    return chosen


def _missing_sides(facts: Sequence[_Fact], dice: Dice) -> tuple[MissingSide, ...]:
    """The side that is given is the table being learnt, if one die has such; else the answers vary."""
    tables = {face for faces in dice if faces != die(len(faces)) for face in faces}
    questions: list[MissingSide] = []
    for fact in facts:
        ways = MissingSide(*fact.sides), MissingSide(*fact.sides[::-1])
        questions.append(min(ways, key=lambda way: (way.given not in tables, _repeats(way, questions))))
    return tuple(questions)


def _repeats(side: MissingSide, earlier: Sequence[MissingSide]) -> tuple[int, int]:
    return [one.missing for one in earlier].count(side.missing), [one.given for one in earlier].count(
        side.given
    )
