"""The two dice: `d6`, `[d6, d10]`, or faces listed one by one."""

import re
from statistics import fmean
from typing import Any

from generator.core.errors import bad_input, message, quoted

Die = tuple[int, ...]
Dice = tuple[Die, Die]

FEWEST_SIDES, MOST_SIDES = 4, 12
HIGHEST_FACE = 20
MOST_FACES = 20
_NAMED = re.compile(r"(2 ?)?[dk](\d{1,3})", re.ASCII)  # a die is `k6` in Polish and Czech


def die(sides: int) -> Die:
    return tuple(range(1, sides + 1))


TWO_D6: Dice = (die(6), die(6))


def parse_dice(value: Any) -> Dice:
    """One die stands for two alike."""
    parts = _parts(value)
    if parts and all(_is_face(part) for part in parts):
        if len(parts) <= 2:
            raise bad_input("empire.dice-or-faces", advice=_how_to_write())
        parts = [parts]
    if len(parts) not in (1, 2) or (len(parts) == 2 and any(_is_pair(part) for part in parts)):
        raise bad_input("empire.not-two-dice", advice=_how_to_write())
    return _parse_die(parts[0]), _parse_die(parts[-1])


def dice_text(dice: Dice) -> str:
    """The dice as a map's file gives them."""
    first, second = map(_die_text, dice)
    return first if first == second and first.startswith("d") else f"[{first}, {second}]"


def shapes(dice: Dice) -> list[tuple[int, int]]:
    """Every width and height that a roll can give, small ones first."""
    rolls = {shape for a in dice[0] for b in dice[1] for shape in ((a, b), (b, a))}
    return sorted(rolls, key=lambda shape: (shape[0] * shape[1], shape))


def largest_area(dice: Dice) -> int:
    return max(dice[0]) * max(dice[1])


def largest_roll(dice: Dice) -> str:
    return f"{max(dice[0])} × {max(dice[1])}"


def mean_area(dice: Dice) -> float:
    return fmean(dice[0]) * fmean(dice[1])


def can_cover(dice: Dice, width: int, height: int) -> bool:
    """Whether the best roll is large enough."""
    shorter, longer = sorted(map(max, dice))
    return min(width, height) <= shorter and max(width, height) <= longer


def _how_to_write() -> str:
    return message("empire.how-to-write-dice")


def _parts(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [part for part in re.split(r"[\s,;+]+", value.replace("2 d", "2d")) if part]
    if isinstance(value, list | tuple):
        return list(value)
    raise bad_input("empire.not-dice", advice=_how_to_write())


def _is_face(part: Any) -> bool:
    return isinstance(part, int) or (isinstance(part, str) and bool(re.fullmatch(r"[0-9]{1,6}", part)))


def _is_pair(part: Any) -> bool:
    """As `2d6` is."""
    named = _NAMED.fullmatch(part.lower()) if isinstance(part, str) else None
    return named is not None and named[1] is not None


def _parse_die(value: Any) -> Die:
    if isinstance(value, str) and (named := _NAMED.fullmatch(value.lower())):
        if not FEWEST_SIDES <= int(named[2]) <= MOST_SIDES:
            raise bad_input("empire.unknown-die", die=quoted(value), fewest=FEWEST_SIDES, most=MOST_SIDES)
        return die(int(named[2]))
    if not (isinstance(value, list | tuple) and value and all(map(_is_face, value))):
        raise bad_input("empire.not-a-die", die=quoted(value), advice=_how_to_write())
    faces = tuple(sorted(map(int, value)))
    if len(faces) > MOST_FACES or faces[0] < 1 or faces[-1] > HIGHEST_FACE:
        raise bad_input("empire.die-faces", most=MOST_FACES, highest=HIGHEST_FACE, advice=_how_to_write())
    return faces


def _die_text(faces: Die) -> str:
    named = FEWEST_SIDES <= len(faces) <= MOST_SIDES and faces == die(len(faces))
    return f"d{len(faces)}" if named else str(list(faces))
