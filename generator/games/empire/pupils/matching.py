"""Which parties share a board.

Like pupils fill boards first. Then any two or three boards are dealt again in the best way, for as long
as that helps.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement, groupby

from generator.games.empire.pupils.flaws import LARGEST_TEAM, RANK, Flaws, Party, flaws_of, shared_game
from generator.games.empire.pupils.pupil import Tables

_Board = tuple[int, ...]  # its parties, as sorted indices
_Deal = tuple[int, tuple[_Board, ...]]  # with its cost

# Dealing again tries every way, so it is for few parties: fewer still if three boards have only slight flaws.
_MOST_PARTIES, _MOST_PARTIES_FOR_SLIGHT_GAIN = 13, 9
_MOST_BOARDS_FOR_THREE = 24


def match(parties: Sequence[Party], players: int, usual_lang: str) -> list[list[Party]]:
    """The parties at each board."""
    return _Matching(parties, players, usual_lang).boards()


class _Matching:
    def __init__(self, parties: Sequence[Party], players: int, usual_lang: str) -> None:
        self.players, self.usual_lang = players, usual_lang
        self.counts = Counter(parties)
        self.parties = sorted(self.counts, key=_likeness)
        self.sizes = [len(party.needs) for party in self.parties]
        at_level = Counter(need.level for party in parties for need in party.needs)
        self.full_levels = {level for level, count in at_level.items() if count >= players}
        self.flaws = cache(self._flaws)
        self.cost = cache(lambda board: self.flaws(board).cost)
        self.best_deal = cache(self._best_deal)

    def boards(self) -> list[list[Party]]:
        boards: Counter[_Board] = Counter()
        for _, alike in groupby(range(len(self.parties)), lambda index: _game(self.parties[index])):
            boards.update(self._like_with_like(list(alike)))
        improved = True
        while improved:
            improved = self._improve(boards, 2)
            if not improved and len(boards) <= _MOST_BOARDS_FOR_THREE:
                improved = self._improve(boards, 3)
        return [[self.parties[index] for index in board] for board in boards.elements()]

    def _flaws(self, board: _Board) -> Flaws:
        return flaws_of(
            [self.parties[index] for index in board], self.players, self.full_levels, self.usual_lang
        )

    def _pupils(self, board: Sequence[int]) -> int:
        return sum(map(self.sizes.__getitem__, board))

    def _like_with_like(self, alike: list[int]) -> list[_Board]:
        """Those left over join the last board, or wait at one with empty seats."""
        boards: list[_Board] = []
        mixed: list[int] = []
        for index in alike:
            enough = -(-self.players // self.sizes[index])
            full, left_over = divmod(self.counts[self.parties[index]], enough)
            boards += [(index,) * enough] * full
            for _ in range(left_over):
                mixed.append(index)
                if self._pupils(mixed) >= self.players:
                    boards.append(tuple(mixed))
                    mixed = []
        if mixed and boards:
            mixed += boards.pop()
        return [*boards, tuple(sorted(mixed))] if mixed else boards

    def _improve(self, boards: Counter[_Board], at_once: int) -> bool:
        improved = False
        for chosen in combinations_with_replacement(list(boards), at_once):
            cost, pool = sum(map(self.cost, chosen)), tuple(sorted(chain(*chosen)))
            if not cost or any(boards[board] < chosen.count(board) for board in chosen):
                continue
            if not self._is_worth_dealing(chosen, pool):
                continue
            least, dealt = self.best_deal(pool)
            if least < cost:
                boards -= Counter(chosen)
                boards.update(dealt)
                improved = True
        return improved

    def _is_worth_dealing(self, boards: Sequence[_Board], pool: _Board) -> bool:
        flaws = list(map(self.flaws, boards))
        if any(flaw.unseated or flaw.without_language or flaw.outside_group for flaw in flaws):
            return len(pool) <= _MOST_PARTIES
        if self.parties[pool[0]].group != self.parties[pool[-1]].group:
            return False
        if len(boards) > 2 and not any(flaw.off_level for flaw in flaws):
            return len(pool) <= _MOST_PARTIES_FOR_SLIGHT_GAIN
        return len(pool) <= _MOST_PARTIES

    def _best_deal(self, pool: _Board) -> _Deal:
        best: _Deal = self.cost(pool), (pool,)
        first, *others = pool
        most = min(self._pupils(pool) - self.players, self.players * LARGEST_TEAM)
        for count in range(most):
            for companions in dict.fromkeys(combinations(others, count)):
                board = (first, *companions)
                if not self.players <= self._pupils(board) <= most or self.cost(board) >= best[0]:
                    continue
                rest = list(others)
                for index in companions:
                    rest.remove(index)
                cost, dealt = self.best_deal(tuple(rest))
                if self.cost(board) + cost < best[0]:
                    best = self.cost(board) + cost, (board, *dealt)
        return best


def _game(party: Party) -> tuple[str, int, Tables]:
    level, tables = shared_game(party.needs)
    return party.group, RANK[level], tables or ()


def _likeness(party: Party) -> tuple[tuple[str, int, Tables], int, bool, str]:
    """Partners come first, so that single pupils fill the seats beside them."""
    return _game(party), -len(party.needs), party.needs[0].large, party.needs[0].lang
