"""Players, places and figures in English."""  # TEMPORARY

from collections.abc import Sequence

from generator.games.empire.model.board import SEATS, BonusField, Obstacle, Square, reading_order

_COLOURS = ("Red", "Blue", "Green", "Purple")
_TERRAINS = {"obstacle": "wall"}
_MOST_LISTED = 6
_PLAYERS = {
    "random": "place at random",
    "greedy": "take the most points each turn",
    "racer": "race for the nearest field",
    "prospector": "head for where the fields are richest",
    "commando": "drop their commandos early",
    "waller": "try to wall each other in",
    "packer": "pack their rectangles tightly",
    "child": "miss some of their options",
    "planner": "look ahead",
}


def player(seat: int) -> str:
    return f"{_COLOURS[seat]} ({SEATS[seat]})"


def place(square: Square) -> str:
    return f"row {square[1] + 1}, column {square[0] + 1}"


def place_json(square: Square) -> dict[str, int]:
    return {"row": square[1] + 1, "column": square[0] + 1}


def first_square(thing: BonusField | Obstacle) -> Square:
    return min(thing.squares, key=reading_order)


def feature(thing: BonusField | Obstacle) -> str:
    what = (
        f"×{thing.times} field"
        if isinstance(thing, BonusField)
        else _TERRAINS.get(thing.terrain, thing.terrain)
    )
    return f"the {what} at {place(first_square(thing))}"


def features(things: Sequence[BonusField | Obstacle]) -> str:
    names = [feature(thing) for thing in things[:_MOST_LISTED]]
    if len(things) > _MOST_LISTED:
        names.append(f"{len(things) - _MOST_LISTED} more")
    return listed(names, "; ")


def pronoun(things: Sequence[BonusField | Obstacle]) -> str:
    plural = len(things) > 1 or (isinstance(things[0], Obstacle) and things[0].terrain == "mountains")
    return "them" if plural else "it"


def listed(names: Sequence[str], separator: str = ", ") -> str:
    return " and ".join(filter(None, [separator.join(names[:-1]), names[-1]]))


def when_players(style: str) -> str:
    return f"when the players {_PLAYERS[style]}"


def in_100(share: float) -> str:
    return f"{100 * share:.0f}"


def extra_wins(share: float) -> str:
    """Not "points", which a teacher would take for the score."""
    return f"{counted(round(100 * share, 1), 'extra win')} in 100 games"


def counted(amount: float, noun: str) -> str:
    return f"{amount:,g} {noun}{'' if amount == 1 else 's'}"


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]
