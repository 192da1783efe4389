"""Advice for a mistyped name."""

from collections.abc import Iterable

from generator.core.messages import message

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
        return message("core.did-you-mean", name=match)
    if not names:
        return message("core.remove-it")
    if len(names) > _MOST_LISTED:
        return message("core.choose-from-many", names=", ".join(names[:_MOST_LISTED]))
    return message("core.choose-from", names=", ".join(names))


def quoted(text: object, most: int = 40) -> str:
    """A user's text, made short and printable enough for a message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else " " for char in whole[:most])
    return f"`{shown}…`" if len(whole) > most else f"`{shown}`"
