"""What game some pupils can share, and how far their board falls short of what each of them needs."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.games.empire.design.recipe import LEVELS, Level
from generator.games.empire.model.handout import MOST_LANGUAGES
from generator.games.empire.pupils.pupil import Needs, Tables

LARGEST_TEAM = 2
RANK = {level: rank for rank, level in enumerate(LEVELS)}
_AS_TAUGHT = (1, 2, 10, 5, 3, 4, 6, 8, 9, 7, 11, 12)  # the times tables, from the first learnt
_OUTWEIGHS = 1 << 20  # more than any count in a class


class Party(NamedTuple):
    """One pupil, or partners who stay together. Like parties are interchangeable, so it has no names."""

    group: str
    needs: tuple[Needs, ...]


class Flaws(NamedTuple):
    """Counts of pupils, the gravest first. One of a sort outweighs any number of those below it."""

    unseated: int  # or seats left empty
    without_language: int
    outside_group: int
    off_level: int
    off_level_for_another: int  # though there are enough at their own level
    levels_down: int
    joining_partners: int
    off_tables: int
    in_teams: int
    without_usual_language: int
    needlessly_large: int
    second_languages: int

    @property
    def cost(self) -> int:
        cost = 0
        for count in self:
            cost = cost * _OUTWEIGHS + count
        return cost


def shared_game(needs: Sequence[Needs]) -> tuple[Level, Tables | None]:
    """The easiest level that is asked for, with the easiest tables of those who ask for it."""
    level = min((need.level for need in needs), key=RANK.__getitem__)
    asked = {need.tables for need in needs if need.level == level}
    return level, asked.pop() if len(asked) == 1 else min(
        asked, key=lambda tables: _difficulty(level, tables)
    )


def _difficulty(level: Level, tables: Tables | None) -> tuple[list[int], Tables]:
    faces = tables or range(1, LEVELS[level].sides + 1)
    ranks = (_AS_TAUGHT.index(face) if face in _AS_TAUGHT else face for face in faces)
    return sorted(ranks, reverse=True), tables or ()


def flaws_of(board: Sequence[Party], players: int, full_levels: Collection[Level], usual_lang: str) -> Flaws:
    """`full_levels` have pupils enough for a board."""
    needs = [need for party in board for need in party.needs]
    level, tables = shared_game(needs)
    moved = [need for need in needs if need.level != level]
    langs = [need.lang for need in needs]
    small_print = [need for need in needs if not need.large]
    largest_party = max(len(party.needs) for party in board)
    return Flaws(
        unseated=max(players - len(needs), len(needs) - players * LARGEST_TEAM, 0),
        without_language=_beyond(langs, MOST_LANGUAGES),
        outside_group=_beyond([party.group for party in board for _ in party.needs], 1),
        off_level=len(moved),
        off_level_for_another=len([need for need in moved if need.level in full_levels]),
        levels_down=sum(RANK[need.level] - RANK[level] for need in moved),
        joining_partners=len(needs) - largest_party if largest_party >= players else 0,
        off_tables=len([need for need in needs if need.tables != tables]),
        in_teams=max(len(needs) - players, 0),
        without_usual_language=len(needs) if lacks_usual_language(langs, usual_lang) else 0,
        needlessly_large=len(small_print) if len(small_print) < len(needs) else 0,
        second_languages=len(set(langs)) - 1,
    )


def lacks_usual_language(langs: Collection[str], usual: str) -> bool:
    """Pupils of two other languages have no words in common on their sheet, and their teacher has none."""
    return usual not in langs and len(set(langs)) > 1


def _beyond(values: list[str], most: int) -> int:
    """How many are not among the `most` commonest."""
    return 0 if len(set(values)) <= most else sum(sorted(Counter(values).values())[:-most])
