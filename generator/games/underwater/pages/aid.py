"""The player aid: what structures cost and produce on one side, and every symbol on the other."""

from functools import partial

from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.draw.table import Cell, Table
from generator.games.underwater.model.effects import RESOURCES
from generator.games.underwater.model.rates import BaseGame
from generator.games.underwater.pages.symbols import (
    ARROW,
    EACH,
    OR,
    THEN,
    Symbol,
    amount_symbols,
    art_tables,
    draw_rows,
)
from generator.scene.nodes import Scene

_WIDTH, _HEIGHT = 94, 150  # two fit side by side on A4 and on Letter
_COLUMNS = (1.5, 1.55, 1.05, 1.3, 1.45)


def aid_front(context: Context, base: BaseGame) -> Scene:
    words = context.words
    canvas, room = _framed(context, words("paper.aid.building"))
    table, room = room.cut_top(80, 1.5)
    _structures(context, base).draw(canvas, table, 2.15)
    notes = (
        ("upgrade", words("paper.aid.upgrade")),
        ("production", words("paper.aid.production")),
        ("kelp", words("paper.aid.feeding")),
        ("end", words("paper.aid.scoring", points="/".join(map(str, base.city_points)))),
    )
    for (icon, text), line in zip(notes, room.rows((1.2, 0.9, 1, 1.5), 0.5), strict=True):
        _entry(canvas, Symbol(icon), text, line, 3.1)
    return canvas.scene()


def aid_back(context: Context) -> Scene:
    words, shown = context.words, art_tables()["legend"]
    canvas, room = _framed(context, words("paper.aid.symbols"))
    legend = [(Symbol(name), name) for name in (*RESOURCES, *shown["icons"])]
    legend += [(Symbol(icon, "", (badge,)), badge) for badge, icon in shown["badges"].items()]
    legend += [(ARROW, "arrow"), (THEN, "then"), (EACH, "each"), (OR, "or")]
    cells = [cell for column in room.columns((1, 1), 1) for cell in column.rows([1] * (len(legend) // 2))]
    for (symbol, key), cell in zip(legend, cells, strict=True):
        _entry(canvas, symbol, words(f"paper.symbol.{key}"), cell, 2.8)
    return canvas.scene()


def _structures(context: Context, base: BaseGame) -> Table:
    heads = (context.words(f"paper.aid.{key}") for key in ("cost", "produces", "upgraded", "pair"))
    rows: list[list[Cell]] = [["", *heads]]
    for name, structure in base.structures.items():
        amounts = (structure.cost, structure.produces, structure.upgraded, structure.pair)
        rows.append([partial(_structure, name), *(partial(_amounts, amount_symbols(one)) for one in amounts)])
    return Table(rows, _COLUMNS, pale=True)


def _structure(name: str, canvas: Canvas) -> None:
    context = canvas.context
    label, picture = canvas.box.inset(0, 0.4).cut_bottom(4.6)
    canvas.icon(name, picture)
    canvas.fit(context.words(f"paper.aid.{name}"), context.style(2.5, align="centre", leading=1), label, 0.68)


def _amounts(symbols: list[Symbol], canvas: Canvas) -> None:
    if symbols:
        draw_rows(canvas, [symbols], canvas.box, 5.2)


def _framed(context: Context, title: str) -> tuple[Canvas, Box]:
    canvas = Canvas(context, _WIDTH, _HEIGHT, mirrors=False)
    frame = canvas.box.inset(2.5)
    head, room = frame.cut_top(9)
    canvas.panel(frame, None, "deep", radius=2.5)
    canvas.panel(head, "band", "deep", radius=2.5)
    words = Box(head.x + 3, head.y, head.width - 12, head.height)
    canvas.fit(title, context.style(4.2, "on-band", "heading"), words)
    canvas.icon("expansion-mark", Box.around((head.right - 4.5, head.centre[1]), 5, 5))
    return canvas, room.inset(2, 1.5)


def _entry(canvas: Canvas, symbol: Symbol, text: str, box: Box, size: float) -> None:
    draw_rows(canvas, [[symbol]], box._replace(width=6.6), 5.6)
    canvas.fit(
        text, canvas.context.style(size, leading=1.12), Box(box.x + 7.6, box.y, box.width - 7.6, box.height)
    )
