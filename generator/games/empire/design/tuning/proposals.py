"""Which changes to try next: forecasts, corrected by the variants already tried, and then combined."""

from collections.abc import Iterable, Iterator

import numpy as np

from generator.games.empire.design.tuning.candidate import Candidate, change_cost, flaw
from generator.games.empire.design.tuning.forecast import Options, forecast
from generator.games.empire.design.tuning.survey import Floats, by_seat, by_turn
from generator.games.empire.design.tuning.variant import Freedom, Piece, Variant

_CAUTION = 0.25  # how much a forecast's doubt counts against it
_INTERPLAY = 1.5  # wins in a hundred by which changes made together differ from their sum
_KIN = 3  # a variant that differs in more pieces than this teaches nothing
_DEPTH, _BEAM, _SHORTLIST = 3, 5, 40

Plan = tuple[int, ...]  # rows of the options


class Proposer:
    """Every single change to one variant, a row each, with its forecast effect on the figures."""

    def __init__(self, base: Candidate, freedom: Freedom) -> None:
        self.base, self.freedom = base, freedom
        self.games = base.survey.games
        options = list(forecast(base.variant, base.survey, freedom))
        self.index = np.array([found.piece for found in options for _ in found.letters], np.int64)
        if not options:
            return
        self.corners = np.concatenate([found.corners for found in options])
        self.letters = np.array([letter for found in options for letter in found.letters])
        self.effects = self._effects(np.concatenate([found.gains for found in options]))
        self.variance = np.concatenate([found.doubt for found in options]) ** 2
        self.costs = np.concatenate([self._costs(found) for found in options])

    def variants(self, tried: Iterable[Candidate]) -> Iterator[Variant]:
        """The most promising first."""
        if not len(self.index):
            return
        now, effects, variance = self._learned(tried)
        styles = len(self.base.bias)
        burden = self.freedom.price * self.costs + _CAUTION * styles * variance
        burden[self.variance == 0] = np.inf  # the piece as it is
        sizes = np.einsum("ofsp,ofsp->of", effects, effects)
        scored: dict[Plan, float] = {}
        beam: list[Plan] = [()]
        for _ in range(_DEPTH):
            grown: dict[Plan, float] = {}
            for plan in beam:
                grown |= self._grown(plan, now + effects[list(plan)].sum(axis=0), effects, burden, sizes)
            scored |= grown
            varied = {
                frozenset(self.index[list(plan)]): plan for plan in sorted(grown, key=grown.__getitem__)[::-1]
            }
            beam = sorted(varied.values(), key=grown.__getitem__)[:_BEAM]
        for plan in sorted(scored, key=scored.__getitem__):
            variant = self.base.variant.with_pieces({int(self.index[row]): self._piece(row) for row in plan})
            if variant.keeps_to(self.freedom):
                yield variant

    def _grown(
        self, plan: Plan, figures: Floats, effects: Floats, burden: Floats, sizes: Floats
    ) -> dict[Plan, float]:
        """The plan with one change more: sifted by plain squares, which is quick, and then by `flaw`."""
        styles, players = figures.shape[1:]
        weights = np.array([1, 0.4 * (np.abs(figures[1]).max() > self.base.goal.first_move_edge * 0.55)])
        pull = (2 * weights[:, None, None] * figures).ravel()
        rough = (effects.reshape(len(effects), -1) @ pull + sizes @ weights) / players + burden
        used = set(self.index[list(plan)].tolist())
        changed = used | set(self.base.variant.changed)
        room = len(changed) < self.freedom.most_pieces
        free = [at not in used and (room or at in changed) for at in range(len(self.base.variant.pieces))]
        rough[~np.array(free)[self.index]] = np.inf
        rows = np.argpartition(rough, min(_SHORTLIST, len(rough) - 1))[:_SHORTLIST]
        rows = rows[np.isfinite(rough[rows])]
        after = figures + effects[rows]
        scores = flaw(after[:, 0], after[:, 1], self.base.goal) + burden[rows] + burden[list(plan)].sum()
        scores += _CAUTION * styles * _INTERPLAY**2 * len(plan)
        return {tuple(sorted((*plan, row))): score for row, score in zip(rows.tolist(), scores, strict=True)}

    def _learned(self, tried: Iterable[Candidate]) -> tuple[Floats, Floats, Floats]:
        """Regress the forecasts' errors. Gives the base's figures, the effects and their variance."""
        kin = [
            (candidate, plan) for candidate in tried if (plan := self._plan_of(candidate.variant)) is not None
        ]
        rows = sorted({row for _, plan in kin for row in plan})
        uses = np.array([[1.0, *(row in plan for row in rows)] for _, plan in kin])
        seen = np.array([(candidate.bias, candidate.edge) for candidate, _ in kin])
        expected = np.concatenate([[(self.base.bias, self.base.edge)], self.effects[rows]])
        weights = np.array(
            [1 / (candidate.error**2 + _INTERPLAY**2 * max(0, len(plan) - 1)) for candidate, plan in kin]
        )
        prior = np.diag(1 / np.array([100.0, *self.variance[rows]]))
        covariance = np.linalg.inv(prior + uses.T @ (weights[:, None] * uses))
        found = expected + np.tensordot(
            covariance @ uses.T * weights, seen - np.tensordot(uses, expected, 1), 1
        )
        effects, variance = self.effects.copy(), self.variance.copy()
        effects[rows], variance[rows] = found[1:], np.diag(covariance)[1:]
        return found[0], effects, variance

    def _plan_of(self, variant: Variant) -> Plan | None:
        own = self.base.variant.pieces
        differing = [(index, piece) for index, piece in enumerate(variant.pieces) if piece != own[index]]
        plan = []
        for index, piece in differing if len(differing) <= _KIN else ():
            rows = np.flatnonzero(self.index == index)
            same = (self.letters[rows] == piece.letter) & (self.corners[rows] == piece.corner).all(axis=1)
            plan += rows[same][:1].tolist()
        return tuple(plan) if len(plan) == len(differing) else None

    def _piece(self, row: int) -> Piece:
        x, y = self.corners[row].tolist()
        return self.base.variant.pieces[self.index[row]].at((x, y), str(self.letters[row]))

    def _effects(self, gains: Floats) -> Floats:
        """By option; bias or edge; style; seat or turn."""
        options, styles, _, players = gains.shape
        # The figures are linear in the gains, so one small matrix serves every option.
        units = np.eye(players**2).reshape(-1, players, players)
        leads = (units - units.mean(axis=-1, keepdims=True)) * players / (players - 1)
        flat = (gains.reshape(options, styles, -1) * self.base.slope[:, None]).reshape(-1, players**2)
        bias, edge = (
            (flat @ figure(leads)).reshape(options, styles, players) for figure in (by_seat, by_turn)
        )
        if self.base.goal.head_starts:  # takes up what all the styles have in common
            edge = edge - edge.mean(axis=1, keepdims=True)
        return np.stack([bias, edge], axis=1)

    def _costs(self, options: Options) -> Floats:
        original, now = self.base.variant.original[options.piece], self.base.variant.pieces[options.piece]
        distance = np.abs(np.concatenate([[now.corner], options.corners]) - original.corner).sum(axis=1)
        numbers = np.abs(np.array(list(map(ord, (now.letter, *options.letters)))) - ord(original.letter))
        costs = change_cost(distance, numbers, len(now.squares))
        return costs[1:] - costs[0]
