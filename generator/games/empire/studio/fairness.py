"""What is known of a map's fairness, as plain data that an interface can word in any language."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from generator.analysis.verdicts import Assessment, Check
from generator.core.options import CheckOptions
from generator.core.progress import Progress
from generator.games.empire.checks import validate_map
from generator.games.empire.checks.findings import Findings, Lean
from generator.games.empire.model.board import BonusField, Obstacle, Square, reading_order
from generator.games.empire.model.maps import EmpireMap, Lockable

if TYPE_CHECKING:
    from generator.games.empire.checks.meter import Gauge, Reading
    from generator.games.empire.checks.trial import Judgement
    from generator.games.empire.design.tuning.variant import Piece

Data = dict[str, Any]
_ENOUGH_FOR_A_GLANCE = 15_000  # games


def refining(map: EmpireMap, options: CheckOptions) -> Iterator[Data]:
    """Ever sharper readings and, last, the verdict that `validate` gives."""
    from generator.games.empire.checks.meter import readings

    for reading in readings(map.board, map.limits, options.seed, progress=options.progress):
        yield {"reading": _reading_data(reading)}
        if reading.games >= _ENOUGH_FOR_A_GLANCE:
            break
    yield {"assessment": assessment_data(validate_map(map, options))}


def mending_data(map: EmpireMap, keep: Iterable[Lockable], seed: int, progress: Progress) -> Data:
    """`board` is None if no fair map was found."""
    from generator.games.empire.design.mending.mend import mend

    found = mend(replace(map, locked=(*map.locked, *keep)), seed=seed, progress=progress)
    board = found.map and found.map.board
    return {
        "board": board and {"grid": board.grid, "head_start": board.head_start},
        "changes": [{"old": _piece_data(each.old), "new": _piece_data(each.new)} for each in found.changes],
        "games": found.games,
        "before": {check: _judgement_data(judged) for check, judged in found.before.items()},
        "after": {check: _judgement_data(judged) for check, judged in found.after.items()},
    }


def _piece_data(piece: "Piece | None") -> Data | None:
    return {"letter": piece.letter, "squares": _squares_data(piece.squares)} if piece else None


def _judgement_data(judgement: "Judgement") -> Data:
    return {"verdict": judgement.verdict, "limit": judgement.limit, **judgement.figure._asdict()}


def warm_engine() -> None:
    """Load the compiled engine, or compile it, before anyone waits for it."""
    from generator.games.empire.checks import meter  # noqa: F401
    from generator.games.empire.engine.compiler import compiled_kernel

    compiled_kernel()


def assessment_data(assessment: Assessment) -> Data:
    data, findings = assessment.as_json(), assessment.evidence
    if isinstance(findings, Findings):
        data |= {"games": findings.games, "players": findings.board.players}
        for check in data["checks"]:
            check |= _findings_on(check["id"], findings)
    return data


def _squares_data(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=reading_order)


def _findings_on(check: str, findings: Findings) -> Data:
    data: Data = {"lean": _lean_data(findings.leans[check])} if check in findings.leans else {}
    if cause := findings.causes.get(check):
        features = list(map(_feature_data, cause.features))
        data["cause"] = {"features": features, "without": cause.without, "bare": cause.bare}
    if check == "first-move-edge" and (cure := findings.cure):
        data["cure"] = {"head_start": cure.head_start, "cures": cure.cures}
    return data


def _feature_data(feature: BonusField | Obstacle) -> Data:
    what = {"times": feature.times} if isinstance(feature, BonusField) else {"terrain": feature.terrain}
    return {**what, "squares": _squares_data(feature.squares)}


def _lean_data(lean: Lean) -> Data:
    return {"style": lean.style, "who": lean.who, **lean.figure._asdict()}


def _reading_data(reading: "Reading") -> Data:
    gauges = {"side-bias": reading.side_bias, "first-move-edge": reading.first_move_edge}
    return {
        "verdict": reading.verdict,
        "games": reading.games,
        "checks": [
            *map(Check.as_json, reading.exact),
            *(_gauge_data(check, gauge) for check, gauge in gauges.items() if gauge),
        ],
        "ownership": [[round(100 * share) for row in seat for share in row] for seat in reading.ownership],
    }


def _gauge_data(check: str, gauge: "Gauge") -> Data:
    return {
        "id": check,
        "verdict": gauge.verdict,
        "limit": gauge.limit,
        "lean": _lean_data(gauge.lean),
        "usual": [gain._asdict() for gain in gauge.usual],
    }
