"""The verdict and its causes, in sentences."""

from collections.abc import Iterator

from generator.analysis.verdicts import Assessment, Check
from generator.core.markup import join
from generator.games.empire.checks.findings import Cause, Findings
from generator.games.empire.model.board import BonusField, Obstacle, reading_order
from generator.games.empire.pages.wording import player_name
from generator.i18n.catalogue import Catalogue
from generator.i18n.languages import SOURCE

_MOST_NAMED = 5


def sentences(words: Catalogue, assessment: Assessment) -> Iterator[str]:
    """A paragraph for each check that did not pass."""
    if assessment.verdict == "pass":
        side, first = (assessment.check(name).high or 0 for name in ("side-bias", "first-move-edge"))
        yield words("report.fair", side=words.number(100 * side, 1), first=words.number(100 * first, 1))
    for check in assessment.checks:
        name = words(f"report.check.{check.id}")
        if check.verdict == "inconclusive":
            yield words("report.unclear", check=name, option="--games")
        elif check.verdict == "fail" and check.id in ("side-bias", "first-move-edge"):
            yield join(*_lean(words, check, assessment.evidence), separator=" ")
        elif check.verdict == "fail":
            # The validator's own message is the more exact, but is in English alone.
            advice = check.message if words.lang == SOURCE else words(f"report.advice.{check.id}")
            yield words("report.failed", check=name, advice=advice)


def style_name(words: Catalogue, style: str) -> str:
    return words.quoted(words(f"report.style.{style}"))


def place(words: Catalogue, feature: BonusField | Obstacle) -> str:
    x, y = min(feature.squares, key=reading_order)
    return words("report.place", row=y + 1, column=x + 1)


def _lean(words: Catalogue, check: Check, findings: Findings) -> Iterator[str]:
    lean, players = findings.leans[check.id], findings.board.players
    first_mover = check.id == "first-move-edge" and lean.who == 0
    yield words(
        "report.first-mover" if first_mover else f"report.{check.id}",
        player=player_name(words, lean.who),
        place=lean.who + 1,
        wins=_wins(lean.figure.value, players),
        fair=_wins(0, players),
        style=style_name(words, lean.style),
    )
    if cause := findings.causes.get(check.id):
        yield from _cause(words, cause, players)
    if check.id == "first-move-edge" and (cure := findings.cure):
        setting = f"head_start:\u00a0{cure.head_start}"
        yield words("report.cure", setting=setting) if cure.cures else words("report.no-cure")


def _cause(words: Catalogue, cause: Cause, players: int) -> Iterator[str]:
    if cause.features:
        named = [_feature(words, feature) for feature in cause.features[:_MOST_NAMED]]
        if len(cause.features) > _MOST_NAMED:
            named.append(words("report.cause.more", n=len(cause.features) - _MOST_NAMED))
        yield words("report.cause", features=words.listed(named), wins=_wins(cause.without, players))
    if cause.bare:
        yield words("report.cause.bare")


def _feature(words: Catalogue, feature: BonusField | Obstacle) -> str:
    where = place(words, feature)
    if isinstance(feature, Obstacle):
        return words("report.cause.obstacle", kind=words(f"sheet.key.{feature.terrain}"), place=where)
    kind = words(f"sheet.key.{feature.kind}")
    return words("report.cause.field", kind=kind, number=feature.times, place=where)


def _wins(lean: float, players: int) -> int:
    return round(100 * min(1, max(0, lean + 1 / players)))
