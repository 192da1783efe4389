"""The task about the end of the game: add up the totals, and name the winner or count the stars."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from generator.core.errors import bad_input
from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.draw.canvas import Canvas
from generator.games.empire.design.exercises.ending import Ending, Goals, Tally
from generator.games.empire.pages.captions import Caption
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.worksheet.best_move import player_label
from generator.games.empire.pages.worksheet.task import GAP, Room, Task, Work
from generator.games.empire.pages.worksheet.writing import (
    blank_height,
    blank_width,
    draw_blank,
    figures,
    in_a_row,
    put_centred,
    tick_box,
)
from generator.scene.nodes import Scene

_ROW_GAPS = 0.9, 2.4
_SIGN = 1.0  # ems
_ROOMY = 1.6  # times its least width: a sum that is wider falls apart
_BEFORE_BLANK, _UNDER_CAPTION = 0.8, 0.8


class _Term(NamedTuple):
    """A column of the sum, or several under one heading."""

    caption: Caption
    columns: int
    width: float


def ending_task(edition: Edition, ending: Ending) -> Task:
    work = partial(_work, ending)
    if not ending.goals:
        return Task("worksheet.winner", "worksheet.winner.how", work)
    how = "worksheet.stars.how" if len(ending.tallies) == 1 else "worksheet.stars.how-team"
    return Task("worksheet.stars", how, work, _goals(edition, ending.goals))


def terms_of(ending: Ending, tally: Tally) -> list[int]:
    """What is added, in order. A column that has nothing for anybody is left out."""
    head_start = [tally.head_start] if ending.has_head_start else []
    return [*head_start, *([tally.earlier] if ending.has_earlier else []), *tally.last]


def _goals(edition: Edition, goals: Goals) -> Scene:
    context, scenes = edition.context, []
    style = context.style(1.15 * edition.sizes.rules, bold=True)
    for stars, goal in enumerate(goals, 1):
        text = Markup(f"{'{star}' * stars} {context.words.number(goal)}")
        canvas = Canvas(context, context.setter.width(text, style), 1.5 * style.size)
        canvas.label(text, style, canvas.box.centre)
        scenes.append(canvas.scene())
    return in_a_row(context, scenes, 0.8 * style.size)


def _work(ending: Ending, room: Room) -> Work:
    edition = room.edition
    digits = max(3, len(str(ending.total if ending.goals else ending.top_two[0])))
    results, gap = _results(edition, ending, digits), room.between(*_ROW_GAPS)
    beside = _table(edition, ending, digits, room.width - results.width - 2 * GAP, gap)
    table = beside or _table(edition, ending, digits, room.width, gap)
    table = table or _table(edition, ending, digits, room.width, gap, named=False)
    if not table:
        raise bad_input("empire.worksheet-does-not-fit", paper=edition.context.options.sheet.name)

    def draw(canvas: Canvas, box: Box) -> None:
        if beside:
            first, second = box.columns([box.width - results.width - 2 * GAP, results.width + GAP], GAP)
            ends = (second.x, box.y), (second.x, box.bottom)
            canvas.lines([ends], "tint-line", 0.2 * edition.sizes.weight)
        else:
            first, second = box.rows([table.height, results.height], GAP / 2)
        put_centred(canvas, table, first)
        put_centred(canvas, results, second)

    return Work(
        max(table.height, results.height) if beside else table.height + GAP / 2 + results.height, draw
    )


def _results(edition: Edition, ending: Ending, digits: int) -> Scene:
    """Blanks for what the totals come to, each under its caption."""
    keys = ["sheet.plate.stars"] if ending.goals else ["worksheet.lead"]
    if ending.goals and len(ending.tallies) > 1:
        keys.insert(0, "sheet.plate.team-total")
    captions, blank = [Caption(edition, key, align="centre") for key in keys], blank_width(edition, digits)
    width = max(blank, *(caption.two_line_width for caption in captions))
    height = max(caption.height(width) for caption in captions) + _UNDER_CAPTION + blank_height(edition)
    canvas = Canvas(edition.context, len(keys) * (width + GAP) - GAP, height)
    for caption, cell in zip(captions, canvas.box.columns([1] * len(keys), GAP), strict=True):
        foot, words = cell.cut_bottom(blank_height(edition), _UNDER_CAPTION)
        caption.draw(canvas, words)
        draw_blank(canvas, edition, Box.around(foot.centre, blank, foot.height))
    return canvas.scene()


def _table(
    edition: Edition, ending: Ending, digits: int, room: float, gap: float, named: bool = True
) -> Scene | None:
    """A row for each player, from left to right in every script. None if `room` is too narrow."""
    players = [player_label(edition, seat, named) for seat in range(len(ending.tallies))]
    winner = None if ending.goals else Caption(edition, "sheet.plate.winner", align="centre")
    names = max(player.width for player in players) + GAP
    ticks = max(winner.least_width, tick_box(edition).width) if winner else 0
    beyond = GAP + ticks if winner else 0
    terms = _terms(edition, ending, digits)
    least = sum(term.width for term in terms) + _sign_width(edition) * (len(terms) - 1)
    width = min(_ROOMY * least, room - names - beyond)
    if width < least:
        return None
    cells = _cells(edition, terms, width)
    heads = [term.caption.height(cell.width) for term, cell in zip(terms, cells, strict=True)]
    head = max(*heads, winner.height(ticks) if winner else 0) + _UNDER_CAPTION / 2
    rows = len(players) * (max(blank_height(edition), players[0].height) + gap)
    canvas = Canvas(edition.context, names + width + beyond, head + rows, mirrors=False)
    canvas.put(_sums(edition, ending, terms, Box(0, head, width, rows)), names, 0)
    last = Box(canvas.box.right - ticks, head, ticks, rows)
    for player, row in zip(players, last.rows([1] * len(players)), strict=True):
        x = names - GAP - player.width if edition.context.rtl else 0  # so that the emblems are in line
        canvas.put(player, x, row.centre[1] - player.height / 2)
        if winner:
            put_centred(canvas, tick_box(edition), row)
    if winner:
        winner.draw(canvas, last._replace(y=0, height=head))
    return canvas.scene()


def _sign_width(edition: Edition) -> float:
    return _SIGN * figures(edition).size


def _terms(edition: Edition, ending: Ending, digits: int) -> list[_Term]:
    context, tallies = edition.context, ending.tallies

    def term(key: str, count: int, widest: float) -> _Term:
        caption = Caption(edition, key, align="centre")
        return _Term(
            caption, count, max(caption.least_width, count * widest + (count - 1) * _sign_width(edition))
        )

    def width(numbers: Sequence[int]) -> float:
        return max(context.setter.width(context.words.number(one), figures(edition)) for one in numbers)

    terms = []
    if ending.has_head_start:
        terms.append(term("sheet.table.head-start", 1, width([tally.head_start for tally in tallies])))
    if ending.has_earlier:
        terms.append(term("worksheet.earlier", 1, width([tally.earlier for tally in tallies])))
    last = [score for tally in tallies for score in tally.last]
    terms.append(term("worksheet.last", ending.last, width(last)))
    return [*terms, term("sheet.table.total", 1, blank_width(edition, digits) + _BEFORE_BLANK)]


def _cells(edition: Edition, terms: Sequence[_Term], width: float) -> list[Box]:
    """The numbers share what room there is to spare."""
    sign, total = _sign_width(edition), terms[-1].width
    numbers = Box(0, 0, width - sign - total, 0).columns([term.width for term in terms[:-1]], sign)
    return [*numbers, Box(width - total, 0, total, 0)]


def _sums(edition: Edition, ending: Ending, terms: Sequence[_Term], rows: Box) -> Scene:
    """Under their headings, and from left to right in every script."""
    canvas = Canvas(edition.context, rows.width, rows.bottom, mirrors=False)
    style, sign, cells = figures(edition), _sign_width(edition), _cells(edition, terms, rows.width)
    for term, cell in zip(terms, cells, strict=True):
        term.caption.draw(canvas, cell._replace(height=rows.y))
    *numbers, total = (
        column
        for term, cell in zip(terms, cells, strict=True)
        for column in cell.columns([1] * term.columns, sign)
    )
    signs = [*"+" * (len(numbers) - 1), "="]
    for tally, row in zip(ending.tallies, rows.rows([1] * len(ending.tallies)), strict=True):
        y = row.centre[1]
        for number, column, after in zip(terms_of(ending, tally), numbers, signs, strict=True):
            canvas.number(number, style, (column.centre[0], y))
            canvas.label(after, style, (column.right + sign / 2, y))
        draw_blank(
            canvas, edition, row._replace(x=total.x + _BEFORE_BLANK, width=terms[-1].width - _BEFORE_BLANK)
        )
    return canvas.scene()
