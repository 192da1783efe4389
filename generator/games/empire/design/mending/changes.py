"""What was changed, in the author's terms."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.games.empire.checks.wording import counted, listed, place, player, sentence
from generator.games.empire.design.tuning.variant import Piece, Variant, changed_squares
from generator.games.empire.model.board import OPEN, SEATS, TERRAINS, Board, Square, patches, reading_order


class Change(NamedTuple):
    """A piece before and after. Squares that are cleared have no `new`, and those that are filled no `old`.

    With neither, it is the head start.
    """

    text: str
    old: Piece | None = None
    new: Piece | None = None


def changes(original: Board, variant: Variant, head_start: int) -> tuple[Change, ...]:
    """`variant` began from the original as it was after its repairs."""
    found = [*_repairs(original, variant.origin)]
    found += [_tuned(variant.original[index], variant.pieces[index]) for index in variant.changed]
    if head_start != original.head_start:
        text = f"Set the head start to {counted(head_start, 'point')}, from {original.head_start}."
        found.append(Change(text))
    return tuple(found)


def _repairs(before: Board, after: Board) -> Iterator[Change]:
    for seat, (old, new) in enumerate(zip(before.starts, after.starts, strict=True)):
        if old != new:
            yield _tuned(*(Piece("start", SEATS[seat], frozenset({square})) for square in (old, new)))
    groups: dict[tuple[str, str], set[Square]] = {}
    for x, y in changed_squares(before, after):
        was = OPEN if (x, y) in before.starts else before.grid[y][x]
        now = OPEN if (x, y) in after.starts else after.grid[y][x]
        if was != now:
            groups.setdefault((was, now), set()).add((x, y))
    for (was, now), squares in sorted(groups.items()):
        for patch in patches(frozenset(squares)):
            what = f"{counted(len(patch), 'square')} at {_place(patch)}"
            if now != OPEN:
                yield Change(
                    f"Filled {what}, which a player could not reach.", new=Piece("obstacle", now, patch)
                )
            elif was in TERRAINS:
                yield Change(f"Cleared {what}, to make room.", Piece("obstacle", was, patch))
            else:
                text = f"Took {what} off the ×{was} field, so that a roll can cover it."
                yield Change(text, Piece("field", was, patch))


def _tuned(old: Piece, new: Piece) -> Change:
    if old.kind == "start":
        name = f"the start of {player(SEATS.index(old.letter))}"
    else:
        name = f"the ×{old.letter} field" if old.kind == "field" else f"the {TERRAINS[old.letter]}"
    name += f" at {_place(old.squares)}"
    if old.squares == new.squares:
        text = f"made {name} ×{new.letter}"
    else:
        deeds = [f"moved {name} to {_place(new.squares)}", f"made it ×{new.letter}"]
        text = listed(deeds[: 1 + (old.letter != new.letter)])
    return Change(sentence(text) + ".", old, new)


def _place(squares: frozenset[Square]) -> str:
    return place(min(squares, key=reading_order))
