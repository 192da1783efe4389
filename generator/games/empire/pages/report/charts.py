"""The report's charts. Every figure is written beside its mark, so nothing rests on colour."""

import math
from collections.abc import Sequence

from generator.analysis.intervals import Estimate
from generator.analysis.verdicts import Assessment, Check, Verdict
from generator.core.geometry import Box
from generator.games.empire.checks.explanation import Explanation, FieldFate
from generator.games.empire.pages.board import FIELD_ICONS, seat_colour, start_icon
from generator.games.empire.pages.canvas import Canvas
from generator.games.empire.pages.report.findings import place
from generator.games.empire.pages.wording import in_100, player_name
from generator.scene.shapes import circle, line, rectangle

VERDICT_ICONS: dict[Verdict, str] = {"pass": "allowed", "fail": "forbidden", "inconclusive": "unsure"}
LOWEST_ROW = 3.9
_COUNTED = ("field-size", "length", "lost-turns")  # the other checks measure shares


def _rows(canvas: Canvas, box: Box, count: int, tallest: float) -> list[Box]:
    rows = box._replace(height=min(box.height, count * tallest)).rows([1] * count)
    canvas.lines([((box.x, y), (box.right, y)) for y in (box.y, *(row.bottom for row in rows))], "faint")
    return rows


def field_fates(canvas: Canvas, fates: Sequence[FieldFate], box: Box) -> None:
    press, words, players = canvas.press, canvas.press.words, len(fates[0].taken)
    shares = (2.3 + 0.25 * players, *[1] * players, 1.1)
    head, body = box.cut_top(5)
    *seats, spoiled = head.columns(shares, 1.2)[1:]
    for seat, cell in enumerate(seats):
        canvas.icon(start_icon(seat), Box(cell.x, cell.y + 0.3, 4, 4))
    canvas.fit(words("report.spoiled"), press.style("label", bold=True, leading=1), spoiled, 0.6)
    for fate, row in zip(fates, _rows(canvas, body, len(fates), 9), strict=True):
        label, *cells = row.columns(shares, 1.2)
        canvas.icon(FIELD_ICONS[fate.field.kind], Box.around((label.x + 1.8, label.centre[1]), 3.4, 3.4))
        number = press.style(2.9, "field-ink", "figures", bold=True)
        canvas.label(words.number(fate.field.times), number, (label.x + 5.2, label.centre[1]))
        where = label._replace(x=label.x + 7.4, width=label.width - 7.4)
        canvas.fit(place(words, fate.field), press.style("label", leading=1), where, 0.6)
        colours = [*map(seat_colour, range(players)), "rule"]
        for share, colour, cell in zip((*fate.taken, fate.spoiled), colours, cells, strict=True):
            figure = press.style(2.5, font="figures")
            canvas.label(words.number(round(100 * share)), figure, (cell.x + 4.2, cell.centre[1]), "right")
            bar = Box(cell.x + 4.9, cell.centre[1] - 1.1, (cell.width - 4.9) * share, 2.2)
            canvas.shape(rectangle(bar) if share >= 0.005 else (), press.paint(colour))


def margins(canvas: Canvas, found: Explanation, box: Box) -> None:
    press, words, bars, seat = canvas.press, canvas.press.words, found.margins, found.margin_seat
    head, rest = box.cut_top(5)
    plot = Box(rest.x + 8, rest.y + 1, rest.width - 12, rest.height - 5.5)
    tick = _round_step(max(bar.share for bar in bars) / 4)
    ticks = math.ceil(max(bar.share for bar in bars) / tick)
    small = press.style(2.2, "muted", "figures")
    for index in range(ticks + 1):
        y = plot.bottom - plot.height * index / ticks
        canvas.lines([((plot.x, y), (plot.right, y))], "faint")
        canvas.label(words.percent(index * tick, 0 if tick >= 0.01 else 1), small, (plot.x - 1, y), "right")
    rival = seat_colour(1) if found.board.players == 2 else "muted"
    for bar, column in zip(bars, plot.columns([1] * len(bars)), strict=True):
        filled = column.cut_bottom(plot.height * bar.share / (tick * ticks))[0].inset(0.3, 0)
        paint = press.paint(seat_colour(seat)) if bar.low >= 0 else press.paint("paper", rival, 0.3)
        canvas.shape(rectangle(filled) if bar.share else (), paint)
    _margin_scale(canvas, found, plot)
    middle = plot.centre[0]
    canvas.lines(
        [((plot.x, plot.bottom), (plot.right, plot.bottom)), ((middle, head.y), (middle, plot.bottom))],
        "ink",
        "thin",
    )
    halves = head._replace(x=plot.x, width=plot.width).columns((1, 1), 2)
    for key, cell in zip(("report.behind", "report.ahead"), halves, strict=True):
        style = press.style("label", bold=True, align="centre", leading=1)
        canvas.fit(words(key, player=player_name(words, seat)), style, cell)


def _margin_scale(canvas: Canvas, found: Explanation, plot: Box) -> None:
    """Fields multiply, so the numbers may be long: as many are written as there is room for."""
    press, bars = canvas.press, found.margins
    style, half, step = press.style(2.2, "muted", "figures"), len(bars) // 2, bars[0].high - bars[0].low
    column = plot.width / len(bars)
    widest = press.setter.width(press.words.number(-half * step), style)
    every = max(math.ceil(half / 3), math.ceil((widest + 2) / column))
    for index in range(-half, half + 1):
        if index % every == 0 and abs(index) * column + widest / 2 <= plot.width / 2 + 4:
            at = plot.centre[0] + index * column, plot.bottom + 2.4
            canvas.label(press.words.number(index * step), style, at)


def _round_step(least: float) -> float:
    return next(step for step in (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5) if step >= least)


def styles(canvas: Canvas, found: Explanation, assessment: Assessment, box: Box) -> None:
    press, words = canvas.press, canvas.press.words
    shares = (1, 1.1, 1.1)
    head, rest = box.cut_top(5.5)
    body = rest.cut_bottom(4)[1]
    seat = found.margin_seat
    plots = (
        (
            words("report.column.side", player=player_name(words, seat)),
            "side-bias",
            [row.seat_biases[seat] for row in found.styles],
        ),
        (words("report.column.first"), "first-move-edge", [row.first_move_edge for row in found.styles]),
    )
    for (title, check, figures), top, column in zip(
        plots, head.columns(shares, 5)[1:], body.columns(shares, 5)[1:], strict=True
    ):
        canvas.fit(title, press.style("small", bold=True, align="centre", leading=1), top)
        _intervals(canvas, figures, assessment.check(check).limit or 0, column)
    for row, strip in zip(found.styles, _rows(canvas, body, len(found.styles), math.inf), strict=True):
        name, habit = strip.columns(shares, 5)[0].columns((1, 1.9), 1)
        canvas.fit(words(f"report.style.{row.style}"), press.style("small", bold=True, leading=1), name, 0.6)
        canvas.fit(words(f"report.habit.{row.style}"), press.style("label", "muted", leading=1), habit)


def _intervals(canvas: Canvas, figures: Sequence[Estimate], limit: float, box: Box) -> None:
    press, words = canvas.press, canvas.press.words
    plot = box._replace(width=box.width - 18)
    low = -1.12 * max(limit, 0.01, *(-figure.low for figure in figures))
    high = 1.12 * max(limit, 0.01, *(figure.high for figure in figures))

    def x(share: float) -> float:
        return plot.x + plot.width * (share - low) / (high - low)

    canvas.shape(rectangle(Box(x(-limit), plot.y, x(limit) - x(-limit), plot.height)), press.paint("tint"))
    for share in (-limit, 0, limit):
        paint = press.paint(None, "muted", 0.2)._replace(dash=(0.9, 0.7) if share else ())
        canvas.shape(line((x(share), plot.y), (x(share), plot.bottom)), paint)
        if not share or x(limit) - x(0) > 3:
            canvas.label(
                words.number(round(100 * share, 1)),
                press.style(2.2, "muted", "figures"),
                (x(share), plot.bottom + 2.2),
            )
    for figure, row in zip(figures, box.rows([1] * len(figures)), strict=True):
        y, over = row.centre[1], abs(figure.value) > limit
        canvas.lines([((x(figure.low), y), (x(figure.high), y))], "ink", 0.45)
        canvas.shape(circle((x(figure.value), y), 0.85), press.paint("ink" if over else "paper", "ink", 0.3))
        canvas.label(
            in_100(words, figure), press.style(2.6, font="figures", bold=over), (row.right, y), "right"
        )


def checks(canvas: Canvas, assessment: Assessment, box: Box) -> None:
    press = canvas.press
    for check, row in zip(assessment.checks, _rows(canvas, box, len(assessment.checks), 10), strict=True):
        icon, name, value, limit = row.columns((5, 42, 15, 12), 1)
        canvas.icon(VERDICT_ICONS[check.verdict], Box.around(icon.centre, 4, 4))
        style = press.style("small", bold=check.verdict != "pass", leading=1)
        canvas.fit(press.words(f"report.check.{check.id}"), style, name)
        figures = press.style(2.7, font="figures", align="end", leading=1, bold=style.bold)
        if check.id != "starts" and check.value is not None and check.limit is not None:
            canvas.fit(_measure(canvas, check, check.value, 1), figures, value)
            muted = figures._replace(colour=press.look.colour("muted"), bold=False)
            canvas.fit(_measure(canvas, check, check.limit, 0), muted, limit)


def _measure(canvas: Canvas, check: Check, value: float, digits: int) -> str:
    words = canvas.press.words
    if check.id in _COUNTED:
        return words.number(round(value, 1))
    return words.percent(value, digits if round(100 * value, 1) % 1 == 0 else 1)
