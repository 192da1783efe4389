"""How other programs write icons, new lines and emphasis in a cell."""

import re
from collections.abc import Callable, Collection, Mapping

from generator.core.errors import message, quoted, warn
from generator.pieces.sets.model import PieceRow

# Squib's `:dig:`, `[dig]`, and protograf's `|:dig 14:|`, whose number is a size. Candidates may overlap.
_ICONS = (
    r"(?=(:([^\s:](?:[^:\n]{0,62}[^\s:])?):)(?<![0-9]:[0-9]{2}:))",  # but not in the time 1:30:00
    r"(\[([^\[\]\n]{1,64})\])",
    r"(\|: ?([^:\n]{1,200}?) ?:\|)",
    r"(\|: ?([^:\n]{1,200}?) [0-9.]{1,5} ?:\|)",
)
# How Squib's users, CardMaker, nanDECK and web pages write a new line; but `50%na` and `C:\new` are none.
_NEW_LINES = {
    "%n": r"(?<![0-9])%n|%n(?![a-z])",
    "\\n": r"(?<![\\:])\\n(?![\w-]*[.\\]\w)",
    "\\13\\": r"\\13\\",
    **{tag: tag for tag in ("<br>", "<br/>", "<br />", "<BR>")},
}
_STARS = {"b": "**", "strong": "**", "B": "**", "i": "*", "em": "*", "I": "*"}
_MOST_TAGS = 20  # different ones, that are looked into
_TAG = r"<([A-Za-z]\w{0,15})(?:\s[^<>]{0,200})?>"


def icons_in(text: str, icon_file: Callable[[str], str | None]) -> dict[str, str]:
    """Our markup for each that names one of the deck's own icon files."""
    found = dict.fromkeys(pair for pattern in _ICONS for pair in re.findall(pattern, text))
    return {typed: f"{{{icon}}}" for typed, name in found if (icon := icon_file(name))}


def loose_tags(given: Mapping[str, str]) -> dict[str, str]:
    """More substitutions for tags that become stars, which must touch their words: `<b>Act: </b>`."""
    more: dict[str, str] = {}
    for tag, stars in _STARS.items():
        if given.get(f"<{tag}>") == given.get(f"</{tag}>") == stars:
            more |= {f"<{tag}> ": f" {stars}", f" </{tag}>": f"{stars} ", f"</{tag}><{tag}>": ""}
    return more


def warn_of_tags(
    rows: list[PieceRow], printed: Collection[str], everything: str, substituted: Collection[str]
) -> None:
    """Of those that are left in `rows`. `everything` is all that was typed."""

    def rows_with(typed: str, pattern: str) -> list[PieceRow]:
        if typed[0] not in everything or typed not in everything or typed in substituted:
            return []
        has = re.compile(pattern).search
        return [
            row
            for row in rows
            if row.copies
            and any(isinstance(cell := row.cells.get(key), str) and has(cell) for key in printed)
        ]

    for typed, pattern in _NEW_LINES.items():
        if found := rows_with(typed, pattern):
            _warn("sets.typed-new-line", found, typed=typed)
    for tag, stars in _STARS.items():
        if found := rows_with(f"<{tag}>", f"<{tag}>"):
            _warn("sets.typed-emphasis", found, tag=tag, stars=stars)
    # Without an end tag, `<name>` is a blank for the players to fill.
    tags = re.finditer(_TAG, everything) if "<" in everything else ()
    openings = {tag[0]: tag[1] for tag in tags if tag[0][1:-1] not in _STARS}
    named = set()
    for typed, tag in list(openings.items())[:_MOST_TAGS]:
        is_markup = tag not in named and (f"</{tag}>" in everything or '="' in typed)
        if is_markup and (found := rows_with(typed, re.escape(typed))):
            named.add(tag)
            _warn("sets.typed-tag", found, tag=tag, typed=" ".join(typed.replace("'", "''").split()))


def _warn(key: str, rows: list[PieceRow], **values: str) -> None:
    sheet = rows[0].origin.sheet
    several = any(row.origin.sheet != sheet for row in rows)
    on_sheet = (
        message("sets.first-on-sheet" if several else "sets.on-sheet", name=quoted(sheet)) if sheet else ""
    )
    warn(key, rows[0].where, n=len(rows), on_sheet=on_sheet, **values)
