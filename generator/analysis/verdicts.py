"""What a validator answers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Verdict = Literal["pass", "fail", "inconclusive"]


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    found = set(verdicts)
    return "fail" if "fail" in found else "inconclusive" if "inconclusive" in found else "pass"


@dataclass(frozen=True)
class Check:
    """One question, answered. `low` and `high` bound `value`; an exact check may have no figures."""

    id: str
    verdict: Verdict
    message: str
    value: float | None = None
    low: float | None = None
    high: float | None = None
    limit: float | None = None
    details: Mapping[str, Any] = field(default_factory=dict)  # further keys for the JSON

    def as_json(self) -> dict[str, Any]:
        figures = {"value": self.value, "low": self.low, "high": self.high, "limit": self.limit}
        rounded = {name: None if figure is None else round(figure, 4) for name, figure in figures.items()}
        return {"id": self.id, "verdict": self.verdict, **rounded, "message": self.message, **self.details}


@dataclass(frozen=True)
class Assessment:
    """All the checks of one component, or of one group of components."""

    name: str
    kind: str
    checks: tuple[Check, ...]
    evidence: Any = field(default=None, compare=False, repr=False)  # what the kind's report draws from

    @property
    def verdict(self) -> Verdict:
        return worst(check.verdict for check in self.checks)

    def check(self, id: str) -> Check:
        return {check.id: check for check in self.checks}[id]

    def as_json(self) -> dict[str, Any]:
        checks = [check.as_json() for check in self.checks]
        return {"name": self.name, "kind": self.kind, "verdict": self.verdict, "checks": checks}


@dataclass(frozen=True)
class Validation:
    components: tuple[Assessment, ...]

    @property
    def ok(self) -> bool:
        return all(component.verdict == "pass" for component in self.components)

    def as_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "components": [component.as_json() for component in self.components]}
