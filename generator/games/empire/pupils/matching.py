"""Which needs share a board. Pupils with the same needs are interchangeable here, so none has a name.

Like pupils fill boards first. Then any two or three boards are dealt again in the best way, for as long
as that helps.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, groupby
from typing import NamedTuple

from generator.games.empire.design.recipe import LEVELS, Level
from generator.games.empire.model.handout import MOST_LANGUAGES
from generator.games.empire.pupils.pupil import Needs, Tables

Party = tuple[Needs, ...]  # one pupil, or partners who stay together
_Table = tuple[int, ...]  # the parties at one board, as sorted indices

LARGEST_TEAM = 2
_RANK = {level: rank for rank, level in enumerate(LEVELS)}
_AS_TAUGHT = (1, 2, 10, 5, 3, 4, 6, 8, 9, 7, 11, 12)  # the times tables, from the first learnt
# Dealing again tries every way, so three boards at once are for few parties and a class of usual size.
_MOST_PARTIES_OF_THREE, _MOST_BOARDS_FOR_THREE = 10, 24
_OUTWEIGHS = 1 << 20  # more than any count in a class


class _Flaws(NamedTuple):
    """Of one board, the gravest first. One of a sort outweighs any number of those below it."""

    forbidden: int  # empty seats, and pupils without a seat or without their language
    off_level: int
    off_level_for_another: int  # though there are enough at their own level
    levels_down: int
    off_tables: int
    in_teams: int
    joining_partners: int
    needlessly_large: int
    second_languages: int


def shared_game(needs: Sequence[Needs]) -> tuple[Level, Tables | None]:
    """The easiest level that is asked for, with the easiest tables of those who ask for it."""
    level = min((need.level for need in needs), key=_RANK.__getitem__)
    asked = (need.tables for need in needs if need.level == level)
    return level, min(asked, key=lambda tables: _difficulty(level, tables))


def _difficulty(level: Level, tables: Tables | None) -> list[int]:
    faces = tables or range(1, LEVELS[level].sides + 1)
    return sorted((_AS_TAUGHT.index(face) if face in _AS_TAUGHT else face for face in faces), reverse=True)


def is_allowed(needs: Sequence[Needs], players: int) -> bool:
    return not _forbidden(needs, players)


def _forbidden(needs: Sequence[Needs], players: int) -> int:
    speakers = sorted(Counter(need.lang for need in needs).values(), reverse=True)
    empty, standing = players - len(needs), len(needs) - players * LARGEST_TEAM
    return max(empty, standing, 0) + sum(speakers[MOST_LANGUAGES:])


def match(parties: Sequence[Party], players: int) -> list[list[Party]]:
    """The parties at each board. Where no way is found, some board is not `is_allowed`."""
    return _Matching(parties, players).boards()


class _Matching:
    def __init__(self, parties: Sequence[Party], players: int) -> None:
        self.players = players
        self.counts = Counter(parties)
        self.parties = sorted(self.counts, key=_likeness)
        self.at_level = Counter(need.level for party in parties for need in party)
        self.cost = cache(self._cost)
        self.best_deal = cache(self._best_deal)

    def boards(self) -> list[list[Party]]:
        tables = Counter(self._like_with_like())
        while self._improve(tables, 2) or (
            len(tables) <= _MOST_BOARDS_FOR_THREE and self._improve(tables, 3)
        ):
            pass
        return [[self.parties[index] for index in table] for table in tables.elements()]

    def _needs(self, table: Sequence[int]) -> list[Needs]:
        return [need for index in table for need in self.parties[index]]

    def _like_with_like(self) -> Iterator[_Table]:
        """The last board of each level and tables may have empty seats."""
        for _, alike in groupby(range(len(self.parties)), lambda index: shared_game(self.parties[index])):
            mixed: list[int] = []
            for index in alike:
                party = self.parties[index]
                enough = -(-self.players // len(party))
                full, left_over = divmod(self.counts[party], enough)
                yield from [(index,) * enough] * full
                for _ in range(left_over):
                    mixed.append(index)
                    if len(self._needs(mixed)) >= self.players:
                        yield tuple(mixed)
                        mixed = []
            if mixed:
                yield tuple(mixed)

    def _improve(self, tables: Counter[_Table], at_once: int) -> bool:
        improved = False
        for chosen in combinations_with_replacement(list(tables), at_once):
            cost = sum(map(self.cost, chosen))
            if not cost or any(tables[table] < chosen.count(table) for table in chosen):
                continue
            pool = tuple(sorted(chain(*chosen)))
            if at_once > 2 and len(pool) > _MOST_PARTIES_OF_THREE:
                continue
            least, dealt = self.best_deal(pool)
            if least < cost:
                tables -= Counter(chosen)
                tables.update(dealt)
                improved = True
        return improved

    def _best_deal(self, pool: _Table) -> tuple[int, tuple[_Table, ...]]:
        best: tuple[int, tuple[_Table, ...]] = self.cost(pool), (pool,)
        first, *others = pool
        for count in range(min(len(others), self.players * LARGEST_TEAM)):
            for companions in dict.fromkeys(combinations(others, count)):
                table = (first, *companions)
                if self.cost(table) >= best[0]:
                    continue
                rest = list(others)
                for index in companions:
                    rest.remove(index)
                cost, dealt = self.best_deal(tuple(rest))
                best = min(best, (self.cost(table) + cost, (table, *dealt)), key=lambda deal: deal[0])
        return best

    def _cost(self, table: _Table) -> int:
        needs = self._needs(table)
        level, tables = shared_game(needs)
        moved = [need for need in needs if need.level != level]
        largest_party = max(len(self.parties[index]) for index in table)
        small_print = [need for need in needs if not need.large]
        flaws = _Flaws(
            forbidden=_forbidden(needs, self.players),
            off_level=len(moved),
            off_level_for_another=len([need for need in moved if self.at_level[need.level] >= self.players]),
            levels_down=sum(_RANK[need.level] - _RANK[level] for need in moved),
            off_tables=len([need for need in needs if need.tables != tables]),
            in_teams=max(len(needs) - self.players, 0),
            joining_partners=len(needs) - largest_party if largest_party >= self.players else 0,
            needlessly_large=len(small_print) if len(small_print) < len(needs) else 0,
            second_languages=len({need.lang for need in needs}) - 1,
        )
        cost = 0
        for count in flaws:
            cost = cost * _OUTWEIGHS + count
        return cost


def _likeness(party: Party) -> tuple[int, Tables, int, bool, str]:
    """Partners come first, so that single pupils fill the seats beside them."""
    level, tables = shared_game(party)
    return _RANK[level], tables or (), -len(party), party[0].large, party[0].lang
