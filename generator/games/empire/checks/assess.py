"""From a map to its verdicts, with the figures that their JSON holds."""

from dataclasses import replace
from typing import Any

from generator.analysis.bias import Bias
from generator.analysis.intervals import Estimate, Judgement
from generator.analysis.sampling import stage
from generator.analysis.verdicts import Assessment, Check
from generator.core.options import CheckOptions
from generator.games.empire.checks.causes import find_cause, find_cure
from generator.games.empire.checks.evaluation import Evaluation, default_budget
from generator.games.empire.checks.exact import exact_checks
from generator.games.empire.checks.findings import BIAS_CHECKS, Feature, Findings, first_square, place_json
from generator.games.empire.checks.phrases import simulated_check, worded
from generator.games.empire.model.board import SEATS, BonusField, reading_order
from generator.games.empire.model.maps import EmpireMap

KIND = "empire-map"
# Steps of progress: so many for the verdicts, then one for the cure and one for each cause.
_VERDICT_STEPS, _ALL_STEPS = 7, 10


def assess(map: EmpireMap, options: CheckOptions, explain: bool = True) -> Assessment:
    board = map.board
    exact = exact_checks(board, map.limits, options)
    if len(exact) == 1:
        return Assessment(board.name, KIND, exact)
    evaluation = Evaluation(board, map.limits, options.seed, options.games or default_budget(board))
    evaluation.run(options.threads, stage(options.progress, 0, _VERDICT_STEPS, _ALL_STEPS))
    judgements, balances = evaluation.judgements(), evaluation.balances()
    biases = {}
    for check in BIAS_CHECKS:
        style = judgements[check].style
        biases[check] = Bias.greatest(balances[style].gains(check), style)
    findings = Findings(board, evaluation.games, biases, balances, evaluation.ladder())
    if explain:
        findings = _with_causes(findings, evaluation, judgements, options)
    options.progress(_ALL_STEPS, _ALL_STEPS)
    simulated = worded([_check(*judged, findings) for judged in judgements.items()], options)
    extra = {"games": findings.games, "players": board.players}
    return Assessment(board.name, KIND, (*exact, *simulated), findings, extra)


def _with_causes(
    findings: Findings, evaluation: Evaluation, judged: dict[str, Judgement], options: CheckOptions
) -> Findings:
    def step(number: int) -> CheckOptions:
        return replace(options, progress=stage(options.progress, _VERDICT_STEPS + number, 1, _ALL_STEPS))

    board, edge = findings.board, judged["first-move-edge"].verdict
    cure = find_cure(evaluation, step(0)) if edge != "pass" else None
    if cure and not cure.cures and edge != "fail":
        cure = None  # there may be nothing to cure
    causes = {}
    for number, (check, bias) in enumerate(findings.biases.items(), 1):
        if judged[check].verdict != "fail":
            continue
        if check == "first-move-edge" and cure and cure.head_start < board.head_start:
            continue  # later movers gain by their head start, which the cure speaks of
        if cause := find_cause(board, check, bias, judged[check].limit, step(number)):
            causes[check] = cause
    return replace(findings, causes=causes, cure=cure)


def _check(check: str, judgement: Judgement, findings: Findings) -> Check:
    found = simulated_check(check, judgement, findings)
    return replace(found, details=_details(check, judgement, findings), extra=bias_json(check, findings))


def _details(check: str, judgement: Judgement, findings: Findings) -> dict[str, Any]:
    details: dict[str, Any] = {"style": judgement.style}
    if check == "skill":
        details["ladder"] = {f"{up} v {down}": _rounded(won) for (up, down), won in findings.ladder.items()}
    else:
        details["styles"] = {name: _rounded(figure) for name, figure in judgement.by_style.items()}
    if check == "side-bias":
        gains = [gain.value for gain in findings.balances[judgement.style].seat_biases]
        details["favours"] = SEATS[gains.index(max(gains))]
        details["seats"] = {seat: round(gain, 4) for seat, gain in zip(SEATS, gains, strict=False)}
    if check == "first-move-edge" and findings.cure and findings.cure.cures:
        details["head_start"] = findings.cure.head_start
    if check in findings.causes:
        details["causes"] = list(map(_named_json, findings.causes[check].features))
    return details


def bias_json(check: str, findings: Findings) -> dict[str, Any]:
    """What a screen needs to move a needle, to ring the cause and to apply the cure."""
    data: dict[str, Any] = {}
    if bias := findings.biases.get(check):
        data["lean"] = {"style": bias.style, "who": bias.who, **bias.gain._asdict()}
    if cause := findings.causes.get(check):
        features = list(map(_outlined_json, cause.features))
        data["cause"] = {"features": features, "without": cause.without, "bare": cause.bare}
    if check == "first-move-edge" and (cure := findings.cure):
        data["cure"] = {"head_start": cure.head_start, "cures": cure.cures}
    return data


def _rounded(figure: Estimate) -> dict[str, float]:
    return {name: round(number, 4) for name, number in figure._asdict().items()}


def _named_json(feature: Feature) -> dict[str, Any]:
    what = {"field": feature.times} if isinstance(feature, BonusField) else {"obstacle": feature.terrain}
    return {**what, **place_json(first_square(feature))}


def _outlined_json(feature: Feature) -> dict[str, Any]:
    what = {"times": feature.times} if isinstance(feature, BonusField) else {"terrain": feature.terrain}
    return {**what, "squares": sorted(feature.squares, key=reading_order)}
