"""The nearest fair map, written into its author's text."""

from collections.abc import Iterator

from generator.core.errors import SearchFailed
from generator.core.options import CheckOptions
from generator.games.empire.checks.trial import Judgement
from generator.games.empire.design.mending.mend import BALANCE, Mending, mend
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
        yield "The map passes as it is, so nothing was changed."
        return
    for fault in mending.faults:
        yield f"Found: {fault.message}"
    yield f"Changed {len(mending.squares)} of the {squares} squares:"
    for change in mending.changes:
        yield f"  {change.text}"
    yield "Extra wins in 100 games, under the worst style of play:"
    yield f"  {'':16} {'before':26} {'after':26} limit"
    for check in BALANCE:
        before, after = mending.before[check], mending.after[check]
        yield f"  {check:16} {_figure(before):26} {_figure(after):26} {100 * after.limit:g}"
    yield f"It passes every check, on {mending.games:,} games that the search did not see."


def _figure(judgement: Judgement) -> str:
    figure = judgement.by_style[judgement.style]
    return f"{100 * figure.value:.1f} ± {100 * figure.error:.1f} ({judgement.style})"
