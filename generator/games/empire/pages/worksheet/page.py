"""The pupil's page: a head, a line for a name, and the tasks, as large as the fewest pages allow."""

from collections.abc import Iterator, Sequence

from generator.core.errors import bad_input
from generator.core.geometry import Box
from generator.draw.canvas import Canvas
from generator.draw.report import enlarged, zoom_for
from generator.games.empire.design.exercises import Exercises
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.captions import Caption, start_side
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.sheet.head import Head
from generator.games.empire.pages.sheet.maker import board_name
from generator.games.empire.pages.wording import team_names
from generator.games.empire.pages.worksheet.best_move import best_move_task
from generator.games.empire.pages.worksheet.ending import ending_task
from generator.games.empire.pages.worksheet.products import area_task, side_task
from generator.games.empire.pages.worksheet.task import GAP, Card, Task
from generator.games.empire.pages.worksheet.writing import blank_height
from generator.scene.nodes import Scene

_BETWEEN = 2.2  # cards
_FOOTER = 3.2
_GROWTHS = (1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, 0)
_MOST_STRETCH = 1.25  # of a card, to fill its page


def worksheet_pages(edition: Edition, handout: Handout, exercises: Exercises) -> list[Scene]:
    context = edition.context
    paper = context.options.sheet
    zoom = zoom_for(paper)
    page = Box(0, 0, paper.width / zoom, paper.height / zoom)
    foot, inner = page.inset(context.space("sheet-margin")).cut_bottom(_FOOTER)
    notices = tuple(each.words("worksheet.line") for each in edition.contexts)
    head = Head(edition, board_name(edition, handout), handout.code, notices).scene(inner.width)
    name = _name_line(edition, handout, inner.width)
    _, body = inner.cut_top(head.height + name.height, 2 * _BETWEEN)
    tasks = _tasks(edition, exercises)
    cards = [Card(edition, number, task, inner.width) for number, task in enumerate(tasks, 1)]
    pages = []
    for own in _paginated(cards, body.height, paper.name):
        canvas = Canvas(context, page.width, page.height)
        canvas.put(head, inner.x, inner.y)
        canvas.put(name, inner.x, inner.y + head.height + _BETWEEN)
        _draw_cards(canvas, own, body)
        canvas.fit(
            context.words("sheet.credit"), context.style("tiny", "muted", leading=1), foot.moved(0, 0.4)
        )
        pages.append(enlarged(canvas.scene(), paper))
    return pages


def _tasks(edition: Edition, exercises: Exercises) -> Iterator[Task]:
    if exercises.areas:
        yield area_task(exercises)
    if exercises.sides:
        yield side_task(exercises)
    if exercises.best:
        yield best_move_task(edition, exercises, exercises.best)
    if exercises.ending:
        yield ending_task(edition, exercises.ending)


def _height(cards: Sequence[Card], growth: float) -> float:
    return sum(card.height(growth) + _BETWEEN for card in cards) - _BETWEEN


def _paginated(cards: Sequence[Card], room: float, paper: str) -> list[list[Card]]:
    """On the fewest pages, filled as evenly as their order allows."""

    def filled(height: float) -> list[list[Card]]:
        pages: list[list[Card]] = [[]]
        for card in cards:
            if pages[-1] and sum(heights[one] for one in (*pages[-1], card)) - _BETWEEN > height:
                pages.append([])
            pages[-1].append(card)
        return pages

    heights = {card: card.height(0) + _BETWEEN for card in cards}
    if any(height - _BETWEEN > room for height in heights.values()):
        raise bad_input("empire.worksheet-does-not-fit", paper=paper)
    fewest = len(filled(room))
    return next(pages for share in (0.6, 0.7, 0.8, 0.9, 1) if len(pages := filled(share * room)) == fewest)


def _draw_cards(canvas: Canvas, cards: Sequence[Card], body: Box) -> None:
    growth = next((growth for growth in _GROWTHS if _height(cards, growth) <= body.height), 0)
    heights = [card.height(growth) for card in cards]
    filled = body._replace(height=min(body.height, _MOST_STRETCH * _height(cards, growth)))
    for card, box in zip(cards, filled.rows(heights, _BETWEEN), strict=True):
        card.draw(canvas, box, growth)


def _name_line(edition: Edition, handout: Handout, width: float) -> Scene:
    """The names of those who played on the board, or else a line to write one on."""
    context = edition.context
    if pupils := [pupil for team in handout.teams for pupil in team]:
        style = context.style(1.15 * edition.sizes.rules, bold=True, align=start_side(edition), leading=1.1)
        names = context.setter.block(team_names(context.words, pupils), style, width)
        return Scene(width, names.height, (names.at(0, 0),))
    caption = Caption(edition, "sheet.name", size=edition.sizes.rules)
    canvas = Canvas(context, width, max(blank_height(edition), caption.height(caption.width)))
    caption.draw(canvas, canvas.box._replace(width=caption.width))
    start, y = caption.width + GAP / 2, canvas.box.height - 0.4
    canvas.lines([((start, y), (width, y))], "muted", 0.25 * edition.sizes.weight)
    return canvas.scene()
