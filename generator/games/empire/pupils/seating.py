"""Who plays whom, and on what board."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import chain

from generator.core.errors import Problems, bad_input, message, warn
from generator.games.empire.model.handout import MOST_LANGUAGES, Teams
from generator.games.empire.pupils.matching import LARGEST_TEAM, Party, is_allowed, match, shared_game
from generator.games.empire.pupils.pupil import Needs, Pupil, Seating, Tables
from generator.i18n.languages import SOURCE, format_list

_Partners = list[int]  # places in the list: one pupil, or those who stay together


def seat(pupils: Sequence[Pupil], players: int, usual: Needs) -> list[Seating]:
    """The boards, in the order of their first pupils. `usual` serves wherever the list says nothing."""
    if len(pupils) < players:
        raise bad_input("empire.list.too-few", players=players, count=len(pupils))
    if players == 1:
        if any(pupil.partners for pupil in pupils):
            warn("empire.list.partners-in-solo")
        return [_seating([[pupil]], players, usual) for pupil in pupils]
    needs = [pupil.needs(usual) for pupil in pupils]
    groups = _groups(pupils, _parties(pupils, players), players)
    boards = sorted(board for group in groups for board in _boards(group, needs, players))
    seated = [[[pupils[place] for place in party] for party in board] for board in boards]
    problems = Problems()
    for board in seated:
        _check(list(chain(*board)), players, usual, problems)
    problems.raise_if_any()
    return [_seating(board, players, usual) for board in seated]


def _parties(pupils: Sequence[Pupil], players: int) -> list[_Partners]:
    """Pupils who name one another, however indirectly, are one party."""
    places = {pupil.name: place for place, pupil in enumerate(pupils)}
    party_of = {place: [place] for place in range(len(pupils))}
    for place, pupil in enumerate(pupils):
        for partner in pupil.partners:
            joined = sorted({*party_of[place], *party_of[places[partner]]})
            party_of |= dict.fromkeys(joined, joined)
    parties = [party for place, party in party_of.items() if place == party[0]]
    problems = Problems()
    for party in parties:
        members = [pupils[place] for place in party]
        naming = [pupil for pupil in members if pupil.partners]
        # More than there are seats may be meant, as teams, but only if they are named in one breath.
        if len(party) > players and all(len(pupil.partners) < len(party) - 1 for pupil in naming):
            wishes = [
                message("empire.list.wish", name=one.name, partners=_and(one.partners)) for one in naming
            ]
            problems.add(
                "empire.list.partners-clash", naming[-1].where, wishes="; ".join(wishes), players=players
            )
    problems.raise_if_any()
    return parties


def _groups(pupils: Sequence[Pupil], parties: list[_Partners], players: int) -> list[list[_Partners]]:
    """Groups too small for a board play together or, failing that, with the group before."""
    named: dict[str, list[_Partners]] = defaultdict(list)
    for party in parties:
        named[pupils[party[0]].group].append(party)
    groups = [group for group in named.values() if sum(map(len, group)) >= players]
    strays = sorted(party for group in named.values() if sum(map(len, group)) < players for party in group)
    if not strays:
        return groups
    outside = [pupils[place] for party in strays for place in party]
    warn("empire.list.small-group", outside[0].where, names=_names(outside), n=len(outside))
    if len(outside) >= players:
        return [*groups, strays]
    host = next((group for group in reversed(groups) if group[0] < strays[0]), groups[0])
    host[:] = sorted(host + strays)
    return groups


def _boards(group: list[_Partners], needs: list[Needs], players: int) -> list[list[_Partners]]:
    """Of pupils who are alike, the first in the list get the plain boards, and the last any team."""
    parties = [tuple(needs[place] for place in partners) for partners in group]
    waiting: dict[Party, deque[_Partners]] = defaultdict(deque)
    for party, partners in zip(parties, group, strict=True):
        waiting[party].append(partners)
    boards = sorted(match(parties, players), key=lambda board: (len(set(board)), len(board)))
    return [sorted(waiting[party].popleft() for party in board) for board in boards]


def _check(pupils: list[Pupil], players: int, usual: Needs, problems: Problems) -> None:
    needs = [pupil.needs(usual) for pupil in pupils]
    langs = list(dict.fromkeys(need.lang for need in needs))
    if is_allowed(needs, players):
        return
    where, names = pupils[0].where, _names(pupils)
    if len(pupils) > players * LARGEST_TEAM:
        problems.add("empire.list.too-many-partners", where, names=names, players=players)
    else:
        problems.add(
            "empire.list.too-many-languages", where, names=names, langs=_and(langs), most=MOST_LANGUAGES
        )


def _seating(parties: list[list[Pupil]], players: int, usual: Needs) -> Seating:
    pupils = list(chain(*parties))
    needs = [pupil.needs(usual) for pupil in pupils]
    level, tables = shared_game(needs)
    for pupil, need in zip(pupils, needs, strict=True):
        if (need.level, need.tables) != (level, tables):
            warn(
                "empire.list.other-game", pupil.where, name=pupil.name,
                others=_names(other for other in pupils if other is not pupil),
                given=_game(level, tables), asked=_game(need.level, need.tables),
            )  # fmt: skip
    langs = tuple(dict.fromkeys(need.lang for need in needs))
    return Seating(_teams(parties, players), level, tables, langs, any(need.large for need in needs))


def _teams(parties: list[list[Pupil]], players: int) -> Teams:
    if any(len(party) > 1 for party in parties):
        # Seats 1 and 2 face each other, as do 3 and 4, so pairs sit down first.
        names = [
            pupil.name for party in sorted(parties, key=lambda party: len(party) != 2) for pupil in party
        ]
        return tuple(tuple(names[seat::players]) for seat in range(players))
    names = [pupil.name for (pupil,) in parties]
    alone = players * LARGEST_TEAM - len(names)
    teams = (tuple(names[at : at + LARGEST_TEAM]) for at in range(alone, len(names), LARGEST_TEAM))
    return (*((name,) for name in names[:alone]), *teams)


def _game(level: str, tables: Tables | None) -> str:
    if tables is None:
        return level
    return message("empire.list.level-with-tables", level=level, tables=", ".join(map(str, tables)))


def _names(pupils: Iterable[Pupil]) -> str:
    return _and([pupil.name for pupil in pupils])


def _and(words: Sequence[str]) -> str:
    return format_list(SOURCE, words)
