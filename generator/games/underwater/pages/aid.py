"""The player aid: what structures cost and produce on one side, and every symbol on the other."""

from collections.abc import Iterator

from generator.core.geometry import Box
from generator.games.underwater.model.rates import BaseGame
from generator.games.underwater.model.symbols import ARROW, EACH, OR, THEN, Symbol, amount_symbols
from generator.games.underwater.pages.easel import Easel
from generator.scene.nodes import Node, Scene

_BOX = Box(0, 0, 94, 150)  # two fit side by side on A4 and on Letter
_COLUMNS = (1.45, 1.65, 1.12, 1.24, 1.2)
_ICONS = (
    "start instant permanent action production end federation hand-limit special-card large-special "
    "slot always-slot building metropolis expansion-site diverse-city structure-set card-symbol most solo "
    "discovery surcharge"
)
_BADGES = {
    "build": "farm",
    "free": "farm",
    "upgrade": "building",
    "discount": "city",
    "matching": "card",
    "twice": "action",
}
_RESOURCES = ("kelp", "steelplast", "science", "credit", "biomatter", "card", "point")


def aid_front(easel: Easel, base: BaseGame) -> Scene:
    words = easel.words
    nodes, room = _framed(easel, words("paper.aid.building"))
    table, room = room.cut_top(80, 1.5)
    head, table = table.cut_top(9)
    for key, cell in zip(("cost", "produces", "upgraded", "pair"), head.columns(_COLUMNS)[1:], strict=True):
        style = easel.body(2.3, "muted", "centre", True)._replace(leading=1.05)
        nodes.append(easel.text(words(f"paper.aid.{key}"), style, cell.inset(0.3, 0)))
    lines = table.rows([1] * len(base.structures))
    name_style = easel.body(2.5, align="centre")._replace(leading=1)
    for index, (line, (name, structure)) in enumerate(zip(lines, base.structures.items(), strict=True)):
        if index % 2 == 0:
            nodes.append(easel.panel(line, "tint", radius=1.5))
        first, *cells = line.columns(_COLUMNS)
        label, picture = first.inset(0.2).cut_bottom(4.6)
        nodes.append(easel.icon(name, picture.centre, picture.height))
        nodes.append(easel.type.fit(words(f"paper.aid.{name}"), name_style, label, 1.7, "middle"))
        amounts = (structure.cost, structure.produces, structure.upgraded, structure.pair)
        for cell, row in zip(cells, map(amount_symbols, amounts), strict=True):
            nodes += easel.rows([row], cell.inset(0.6), 5.2) if row else ()
    notes = (
        ("upgrade", words("paper.aid.upgrade")),
        ("production", words("paper.aid.production")),
        ("kelp", words("paper.aid.feeding")),
        ("end", words("paper.aid.scoring", points="/".join(map(str, base.city_points)))),
    )
    for (icon, text), line in zip(notes, room.rows((1.2, 0.9, 1, 1.5), 0.5), strict=True):
        nodes += _entry(easel, Symbol(icon), text, line, 3.1)
    return Scene(_BOX.width, _BOX.height, tuple(nodes))


def aid_back(easel: Easel) -> Scene:
    words = easel.words
    nodes, room = _framed(easel, words("paper.aid.symbols"))
    legend = [(Symbol(name), name) for name in (*_RESOURCES, *_ICONS.split(), "original")]
    legend += [(Symbol(icon, "", (badge,)), badge) for badge, icon in _BADGES.items()]
    legend += [(ARROW, "arrow"), (THEN, "then"), (EACH, "each"), (OR, "or")]
    cells = [cell for column in room.columns((1, 1), 1) for cell in column.rows([1] * (len(legend) // 2))]
    for (symbol, key), cell in zip(legend, cells, strict=True):
        nodes += _entry(easel, symbol, words(f"paper.symbol.{key}"), cell, 2.8)
    return Scene(_BOX.width, _BOX.height, tuple(nodes))


def _framed(easel: Easel, title: str) -> tuple[list[Node], Box]:
    frame = _BOX.inset(2.5)
    head, room = frame.cut_top(9)
    nodes = [
        easel.panel(frame, None, "deep"),
        easel.panel(head, "band", "deep"),
        easel.text(
            title, easel.heading(4.2, "on-band"), Box(head.x + 3, head.y, head.width - 12, head.height)
        ),
        easel.icon("expansion-mark", (head.right - 4.5, head.centre[1]), 5),
    ]
    return nodes, room.inset(2, 1.5)


def _entry(easel: Easel, symbol: Symbol, text: str, box: Box, size: float) -> Iterator[Node]:
    yield from easel.rows([[symbol]], box._replace(width=6.6), 5.6)
    style = easel.body(size)._replace(leading=1.12)
    yield easel.text(text, style, Box(box.x + 7.6, box.y, box.width - 7.6, box.height))
