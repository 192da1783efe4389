"""The nearest fair map, written into its author's text."""

from collections.abc import Iterator

from generator.analysis.intervals import Judgement
from generator.core.errors import SearchFailed
from generator.core.messages import message
from generator.core.options import CheckOptions
from generator.games.empire.design.confirming import BALANCE
from generator.games.empire.design.mending.mend import Mending, mend
from generator.games.empire.design.mending.rewriting import check_rewritable, rewritten
from generator.games.empire.model.maps import EmpireMap
from generator.kinds.kind import Fixed


def fix_map(map: EmpireMap, text: str, options: CheckOptions) -> Fixed:
    assert map.source
    check_rewritable(text, map.source, map.board)
    mending = mend(map, seed=options.seed, threads=options.threads, progress=options.progress)
    if mending.map is None:
        raise SearchFailed(mending.failure)
    account = _account(mending, map.board.width * map.board.height)
    return Fixed(rewritten(text, map.source, map.board, mending.map.board), list(account))


def _account(mending: Mending, squares: int) -> Iterator[str]:
    if not mending.changes:
        yield message("empire.fix-unchanged")
        return
    for fault in mending.faults:
        yield message("empire.fix-found", fault=fault.message)
    yield message("empire.fix-changed", changed=len(mending.squares), squares=squares)
    for change in mending.changes:
        yield f"  {change.text}"
    yield message("empire.fix-figures")
    yield _row("", message("empire.fix-before"), message("empire.fix-after"), message("empire.fix-limit"))
    for check in BALANCE:
        before, after = mending.before[check], mending.after[check]
        yield _row(check, _figure(before), _figure(after), f"{100 * after.limit:g}")
    if unmet := [f"`{check}`" for check, judgement in mending.after.items() if judgement.verdict != "pass"]:
        yield message("empire.fix-does-not-pass", games=mending.games, checks=", ".join(unmet))
    else:
        yield message("empire.fix-passes", games=mending.games)


def _row(check: str, before: str, after: str, limit: str) -> str:
    return f"  {check:16} {before:26} {after:26} {limit}"


def _figure(judgement: Judgement) -> str:
    figure = judgement.by_style[judgement.style]
    return f"{100 * figure.value:.1f} ± {100 * figure.error:.1f} ({judgement.style})"
