"""How other programs write icons, new lines and emphasis in a cell."""

import re
from collections.abc import Callable, Collection, Mapping

from generator.core.errors import warn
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
            warn("sets.typed-new-line", found[0].where, n=len(found), typed=typed)
    for tag, stars in _STARS.items():
        if found := rows_with(f"<{tag}>", f"<{tag}>"):
            warn("sets.typed-emphasis", found[0].where, n=len(found), tag=tag, stars=stars)
