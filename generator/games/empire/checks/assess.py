"""From a map to its verdicts."""

from dataclasses import replace
from typing import Any

from generator.analysis.intervals import Estimate
from generator.analysis.sampling import stage
from generator.analysis.verdicts import Assessment, Check
from generator.core.options import CheckOptions
from generator.games.empire.checks.causes import Feature, find_cause, find_cure
from generator.games.empire.checks.exact import exact_checks
from generator.games.empire.checks.findings import Cause, Findings
from generator.games.empire.checks.messages import message_for
from generator.games.empire.checks.trial import Judgement, Trial, default_budget, lean_of
from generator.games.empire.checks.wording import first_square, place_json
from generator.games.empire.model.board import SEATS, BonusField
from generator.games.empire.model.maps import EmpireMap

KIND = "empire-map"
_LEANS = ("side-bias", "first-move-edge")


def assess(map: EmpireMap, options: CheckOptions, explain: bool = True) -> Assessment:
    board = map.board
    exact = exact_checks(board, map.limits)
    if len(exact) == 1:
        return Assessment(board.name, KIND, exact)
    trial = Trial(board, map.limits, options.seed, options.games or default_budget(board))
    trial.run(options.threads, stage(options.progress, 0, 7, 10))
    judgements = trial.judgements()
    balances = trial.balances()
    leans = {
        check: lean_of(balances[judgements[check].style], check, judgements[check].style) for check in _LEANS
    }
    findings = Findings(board, trial.games, balances, trial.ladder(), leans, {}, None)
    if explain:
        findings = _with_causes(findings, trial, judgements, options)
    options.progress(10, 10)
    simulated = (_check(check, judgement, findings) for check, judgement in judgements.items())
    return Assessment(board.name, KIND, (*exact, *simulated), findings)


def _with_causes(
    findings: Findings, trial: Trial, judged: dict[str, Judgement], options: CheckOptions
) -> Findings:
    def step(number: int) -> CheckOptions:
        return replace(options, progress=stage(options.progress, 7 + number, 1, 10))

    cure = find_cure(trial, step(0)) if judged["first-move-edge"].verdict != "pass" else None
    if cure and not cure.cures and judged["first-move-edge"].verdict != "fail":
        cure = None  # there may be nothing to cure
    causes: dict[str, Cause] = {}
    for number, (check, lean) in enumerate(findings.leans.items(), 1):
        # When later movers gain, the cause is their head start, which the cure speaks of.
        from_order = check == "first-move-edge" and cure and cure.head_start < trial.board.head_start
        if judged[check].verdict == "fail" and not from_order:
            cause = find_cause(trial, check, lean, judged[check].limit, step(number))
            causes |= {check: cause} if cause else {}
    return replace(findings, causes=causes, cure=cure)


def _check(check: str, judgement: Judgement, findings: Findings) -> Check:
    details: dict[str, Any] = {"style": judgement.style}
    if check == "skill":
        details["ladder"] = {f"{up} v {down}": _rounded(won) for (up, down), won in findings.ladder.items()}
    else:
        details["styles"] = {name: _rounded(figure) for name, figure in judgement.by_style.items()}
    if check == "side-bias":
        biases = [bias.value for bias in findings.balances[judgement.style].seat_biases]
        details["favours"] = SEATS[biases.index(max(biases))]
        details["seats"] = {seat: round(bias, 4) for seat, bias in zip(SEATS, biases, strict=False)}
    if check == "first-move-edge" and findings.cure and findings.cure.cures:
        details["head_start"] = findings.cure.head_start
    if check in findings.causes:
        details["causes"] = list(map(_as_json, findings.causes[check].features))
    message = message_for(check, judgement, findings)
    return Check(check, judgement.verdict, message, *judgement.figure, judgement.limit, details)


def _rounded(figure: Estimate) -> dict[str, float]:
    return {name: round(number, 4) for name, number in figure._asdict().items()}


def _as_json(feature: Feature) -> dict[str, Any]:
    what = {"field": feature.times} if isinstance(feature, BonusField) else {"obstacle": feature.terrain}
    return {**what, **place_json(first_square(feature))}
