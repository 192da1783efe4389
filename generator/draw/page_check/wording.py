"""Findings as warnings, each with the piece, the part, its line, and what to do."""

from collections.abc import Iterable
from pathlib import Path

from generator.core.bundled import CONTENT
from generator.core.errors import Message, message, problem, quoted, warn_of
from generator.draw.page_check.faults import Finding, Unseen
from generator.scene.nodes import Label

_MOST_TOLD = 20  # for one file
_MOST_QUOTED = 24  # letters


def warn_of_findings(findings: Iterable[Finding], noun: str) -> None:
    found = list(findings)
    for finding in found[:_MOST_TOLD]:
        warn_of(_worded(finding, noun))
    if untold := found[_MOST_TOLD:]:
        warn_of(Unseen(message("page.more", n=len(untold)), "", untold[0].where))


def _worded(finding: Finding, noun: str) -> Unseen:
    key, part, other, text, values, other_text = finding.fault
    beside = _text(other_text, other) if other_text else _name(other)
    if "ground" in values:
        beside = (
            message("page.ground-of", colour=values["ground"], part=beside) if beside else values["ground"]
        )
    beside = beside or message("page.something")
    found = problem(key, part=_text(text, part) if text else _name(part), other=beside, **values)
    cause = found.about(finding.subject).cause
    if finding.count > 1:
        others = {
            "card": "page.other-cards",
            "tile": "page.other-tiles",
            "token": "page.other-tokens",
            "page": "page.other-pages",
        }
        cause = message(others.get(noun, "page.other-pieces"), cause=cause, n=finding.count - 1)
    is_placed = part and isinstance(part.name, Message) and part.where
    return Unseen(cause, found.advice, part.where if part and is_placed else finding.where)


def _text(text: str, part: Label | None) -> str:
    words = quoted(text, _MOST_QUOTED)
    return message("page.text-in", text=words, part=_name(part)) if part else message("page.text", text=words)


def _name(part: Label | None) -> str:
    if not part:
        return ""
    if isinstance(part.name, Message):
        return part.name
    if part.where and (file := Path(part.where.file)).is_relative_to(CONTENT):
        return message("page.bundled-part", name=quoted(part.name), template=quoted(file.stem))
    return message("page.part", name=quoted(part.name), where=part.where)
