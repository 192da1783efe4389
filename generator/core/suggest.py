"""Advice for a mistyped name."""

from collections.abc import Iterable

_MOST_LISTED = 24


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold()[:100], folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The nearest known name or, with none near, the names to choose from."""
    names = list(known)
    if match := nearest(word, names):
        return f"Did you mean `{match}`?"
    if not names:
        return "Remove it."
    more = ", …" if len(names) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(names[:_MOST_LISTED])}{more}"


def quoted(text: object, most: int = 40) -> str:
    """A user's text, made short and printable enough for a message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:most])
    return f"`{shown}…`" if len(whole) > most else f"`{shown}`"
