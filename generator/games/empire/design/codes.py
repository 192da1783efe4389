"""Board codes: a recipe in twelve characters, and four more for each edit. FROZEN, as the landscapes are.

1  K7MQ2XD94  [R3A0 ...]  TB
version, recipe, edits, check
"""

import unicodedata

from generator.core.errors import bad_input, message, quoted
from generator.games.empire.design.landscape import draw_board
from generator.games.empire.design.recipe import LEVELS, MOST_EDITS, NARROWEST, Edit, Layout, Level, Recipe
from generator.games.empire.model.board import LARGEST, Board

VERSION = "1"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
# What a reader may take a character for, and what looks like it on a Cyrillic keyboard.
_AS_MEANT = str.maketrans("OILUАВСЕНІКМОРТХУ", "011VABCEH1KM0PTXY")
_LEVELS: tuple[Level, ...] = ("easy", "standard", "hard")
_LAYOUTS: tuple[Layout, ...] = ("symmetric", "organic")
_RECIPE_BITS = (21, 7, 2, 1, 2, 6, 6)  # seed, head start, level, layout, players, width, height
_EDIT_BITS = (5, 6, 6, 3)  # piece, x, y, number
_SHORTEST, _GROUP = 12, 4
_PRIME = 1021  # two characters that catch every wrong character and every swap of two
_RADIX = 37  # of the checksum
_CHARACTER_BITS = 5
_MOST_TYPED = 1000  # characters that are looked at


def code_of(recipe: Recipe) -> str:
    values = (
        recipe.seed,
        recipe.head_start // recipe.rules.head_step,
        _LEVELS.index(recipe.level),
        _LAYOUTS.index(recipe.layout),
        recipe.players - 2,
        recipe.width,
        recipe.height,
    )
    edits = (_packed((edit.piece, edit.x, edit.y, edit.times - 2), _EDIT_BITS) for edit in recipe.edits)
    body = VERSION + _packed(values, _RECIPE_BITS) + "".join(edits)
    return _grouped(body + _check(body))


def board_from_code(text: str) -> Board:
    return draw_board(recipe_from_code(text))


def tidy_code(text: str) -> str:
    """The code as it is printed."""
    return _grouped(_characters(text))


def recipe_from_code(text: str) -> Recipe:
    code = _characters(text)
    seed, head_steps, level, layout, more_players, width, height = _unpacked(code[1:10], _RECIPE_BITS)
    sized = min(width, height) >= NARROWEST and max(width, height) <= LARGEST
    if level >= len(_LEVELS) or more_players > 2 or (layout and more_players) or not sized:
        raise bad_input("empire.code-unknown", code=quoted(text), advice=_copy_it())
    edits = [_unpacked(code[at : at + _GROUP], _EDIT_BITS) for at in range(10, len(code) - 2, _GROUP)]
    return Recipe(
        level=_LEVELS[level],
        layout=_LAYOUTS[layout],
        players=more_players + 2,
        width=width,
        height=height,
        seed=seed,
        edits=tuple(Edit(piece, x, y, number + 2) for piece, x, y, number in edits),
        head_start=head_steps * LEVELS[_LEVELS[level]].head_step,
    )


def _characters(text: str) -> str:
    """The code's characters alone, checked."""
    typed = unicodedata.normalize("NFKC", text[:_MOST_TYPED]).upper().translate(_AS_MEANT)
    code = "".join(char for char in typed if unicodedata.category(char)[0] not in "PZC" and char != "−")
    if strange := next((char for char in code if char not in _ALPHABET), None):
        raise bad_input("empire.code-character", character=quoted(strange), advice=_copy_it())
    checks_out = len(code) > 2 and _check(code[:-2]) == code[-2:]
    if checks_out and code[0] != VERSION:
        raise bad_input("empire.code-from-later", code=quoted(text))
    if len(code) not in range(_SHORTEST, _SHORTEST + _GROUP * MOST_EDITS + 1, _GROUP):
        raise bad_input("empire.code-length", code=quoted(text), length=len(code), advice=_copy_it())
    if not checks_out:
        raise bad_input("empire.code-mistyped", code=quoted(text), advice=_copy_it())
    return code


def _copy_it() -> str:
    return message("empire.copy-the-code")


def _grouped(code: str) -> str:
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


def _check(body: str) -> str:
    total = 1
    for char in body:
        total = (total + _ALPHABET.index(char)) * _RADIX % _PRIME
    return _packed((total,), (2 * _CHARACTER_BITS,))


def _packed(values: tuple[int, ...], bits: tuple[int, ...]) -> str:
    number = 0
    for value, width in zip(values, bits, strict=True):
        if value >> width:
            raise ValueError(f"{value} does not fit {width} bits of a code")
        number = number << width | value
    shifts = reversed(range(0, sum(bits), _CHARACTER_BITS))
    return "".join(_ALPHABET[(number >> shift) % len(_ALPHABET)] for shift in shifts)


def _unpacked(characters: str, bits: tuple[int, ...]) -> list[int]:
    number = 0
    for char in characters:
        number = number << _CHARACTER_BITS | _ALPHABET.index(char)
    values = []
    for width in reversed(bits):
        number, value = divmod(number, 1 << width)
        values.append(value)
    return values[::-1]
