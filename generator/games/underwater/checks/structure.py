"""Whether one board can be played at all."""

from collections.abc import Iterator

from generator.analysis.verdicts import Check
from generator.core.suggest import nearest
from generator.games.underwater.checks.words import CheckWords, judged
from generator.games.underwater.model.board import Board

DISCOVERY_SITES = 5


def structure_checks(board: Board, say: CheckWords) -> Iterator[Check]:
    yield _reach(board, say)
    if board.spaces["brown"]:
        yield _brown_tunnels(board, say)
    if board.spec.group == "museum":
        yield _discoveries(board, say)
    if board.spec.zones:
        yield _zones(board, say)
    if board.spec.group == "asymmetric":
        yield _draw(board, say)


def _reach(board: Board, say: CheckWords) -> Check:
    """Cities follow tunnel sites just as tunnels do, so one walk settles both building rules."""
    tunnels = [board.spec.tunnels[index] for index in board.tunnels_from_start]
    reached = {board.start, *(name for tunnel in tunnels for name in (tunnel.name, *tunnel.between))}
    names = [*board.spec.cities, *board.spec.metropolises, *(tunnel.name for tunnel in board.spec.tunnels)]
    cut_off = [name for name in names if name not in reached]
    faults = [say("reach.fail", sites=say.sites(cut_off))] if cut_off else []
    return judged("reach", faults, say("reach.pass"), value=len(cut_off), limit=0, details={"sites": cut_off})


def _brown_tunnels(board: Board, say: CheckWords) -> Check:
    faults = {}
    for name, space in board.spec.metropolises.items():
        tunnels = [tunnel.name for tunnel in board.spec.tunnels if name in tunnel.between]
        if space.colour == "brown" and len(tunnels) != space.tunnels_needed:
            faults[name] = say("brown.fail", site=say.sites([name]), tunnels=say.sites(tunnels) or "–")
    return judged("brown-tunnels", list(faults.values()), say("brown.pass"), details={"sites": list(faults)})


def _discoveries(board: Board, say: CheckWords) -> Check:
    names = [site.name for site in board.discoveries]
    faults = []
    if len(names) != DISCOVERY_SITES:
        faults.append(say("discoveries.count", count=len(names), sites=say.sites(names) or "–"))
    if cities := [site.name for site in board.discoveries if site.sort == "city"]:
        faults.append(say("discoveries.city", sites=say.sites(cities)))
    passed = say("discoveries.pass", sites=say.sites(names))
    return judged(
        "discoveries", faults, passed, value=len(names), limit=DISCOVERY_SITES, details={"sites": names}
    )


def _zones(board: Board, say: CheckWords) -> Check:
    faults: dict[str, str] = {}
    for number, zone in enumerate(board.spec.zones, 1):
        seen = set()
        for name in zone.sites:
            if not (site := board.site(name)):
                faults[name] = say("zones.unknown", zone=number, site=say.sites([name]))
                if match := nearest(name, board.sites):
                    faults[name] += " " + say("zones.suggestion", site=say.sites([match]))
            elif site.name in seen:
                faults[name] = say("zones.twice", zone=number, site=say.sites([name]))
            else:
                seen.add(site.name)
    return judged("zones", list(faults.values()), say("zones.pass"), details={"sites": list(faults)})


def _draw(board: Board, say: CheckWords) -> Check:
    faults, uncovered = [], []
    for colour, spaces in board.spaces.items():
        if (drawn := board.draw.get(colour, 0)) < spaces:
            names = [name for name, space in board.spec.metropolises.items() if space.colour == colour]
            faults.append(
                say("draw.fail", colour=say.term(f"colour.{colour}"), count=drawn, sites=say.sites(names))
            )
            uncovered += names
    return judged("draw", faults, say("draw.pass"), details={"sites": uncovered})
