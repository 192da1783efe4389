"""Dice as they are typed on a command line or in a form, where no YAML reads the brackets."""

import re
import unicodedata

from generator.games.empire.model.dice import Dice, parse_dice

_BRACKETS = str.maketrans("(){}", "[][]")
_BRACKETED = re.compile(r"\[((?:[^\[\]]|\[[^\[\]]*\])*)\]")  # the whole text, with lists inside or not
_PIECE = re.compile(r"\[[^\[\]]*\]|[\[\]]|[^\s,;\[\]]+")
_BETWEEN_DICE = re.compile(r"[/|+&x×*]|\band\b")
_RANGE = re.compile(r"\b([0-9]{1,2}) ?[-–] ?([0-9]{1,2})\b")
_LAST_FACE = re.compile(r"^([0-9, ]+)(?:[+&]|and) ?([0-9]+)$")  # as in `2, 5 and 10`
# A semicolon or a space parts two lists only where something else parts the faces of both.
_SPACED, _TIGHT, _SPAN = "([0-9]+(?:, ?[0-9]+)+)", "([0-9]+(?:[-–,][0-9]+)+)", "([0-9]+[-–][0-9]+)"
_TWO_LISTS = re.compile(f"{_SPAN},{_SPAN}|{_SPACED} ?; ?{_SPACED}|{_TIGHT}(?:[,;]? |;){_TIGHT}")

Part = str | list[str]


def parse_typed_dice(text: str) -> Dice:
    """All that a map's `dice` may be, and two lists without brackets: `2,3,4/1,5`, `6-8 d6`."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_BRACKETS).split())
    if whole := _BRACKETED.fullmatch(text):
        text = whole[1]
    text = _LAST_FACE.sub(r"\1,\2", text.replace("2 d", "2d") if text.startswith("2 d") else text)
    return parse_dice(_bracketed(text) if "[" in text else _two_lists(text) or _one_list(text))


def _bracketed(text: str) -> list[Part]:
    pieces = _PIECE.findall(_BETWEEN_DICE.sub(" ", text))
    return [_words(piece[1:-1]) if piece[0] + piece[-1] == "[]" else piece for piece in pieces]


def _two_lists(text: str) -> list[Part]:
    parted = _TWO_LISTS.fullmatch(text)
    lists = [_words(half) for half in (parted.groups() if parted else _BETWEEN_DICE.split(text)) if half]
    if len(lists) != 2 or all(len(words) == 1 and words[0].isdigit() for words in lists):
        return []
    return [words[0] if len(words) == 1 and not words[0].isdigit() else words for words in lists]


def _one_list(text: str) -> list[Part]:
    """Or faces, before or after the name of the other die."""
    words = _words(text)
    faces = [word for word in words if word.isdigit()]
    if len(faces) > 1 and len(words) == len(faces) + 1:
        if faces == words[1:]:
            return [words[0], faces]
        if faces == words[:-1]:
            return [faces, words[-1]]
    return list(words)


def _words(text: str) -> list[str]:
    """With each range, such as 1-6, written out."""
    text = _RANGE.sub(lambda ends: " ".join(map(str, range(int(ends[1]), int(ends[2]) + 1))) or ends[0], text)
    return [word for word in re.split(r"[\s,;+/]+", text) if word]
