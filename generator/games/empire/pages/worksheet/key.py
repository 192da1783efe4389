"""The teacher's key: a row of worked answers for each board."""

from collections.abc import Sequence
from math import prod

from generator.core.geometry import Box
from generator.core.markup import Markup, escape, join
from generator.core.units import PT
from generator.draw.canvas import Canvas
from generator.draw.column import Block, Column
from generator.draw.context import Context
from generator.draw.prose import Paragraph
from generator.draw.report import Chapter
from generator.draw.strips import Strip, Unit
from generator.games.empire.design.exercises import Exercises
from generator.games.empire.design.exercises.best_place import BestPlace
from generator.games.empire.design.exercises.best_roll import BestRoll
from generator.games.empire.design.exercises.ending import Ending
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.board import start_icon
from generator.games.empire.pages.frame import empire_frame
from generator.games.empire.pages.wording import player_name, team_names
from generator.games.empire.pages.worksheet.best_move import position
from generator.games.empire.pages.worksheet.cutout import window
from generator.games.empire.pages.worksheet.ending import terms_of
from generator.i18n.catalogue import Catalogue
from generator.scene.document import Bookmark, Document

_SIZE = 8.5 * PT
_SHARES = 31, 33, 33, 25, 60  # the areas, the sides, the best move, its picture, and the ending
_PICTURE_HEIGHT, _LARGEST_SQUARE = 19.0, 3.2
_FIELD_NUMBER = 5 * PT  # the worked answer has it too
_PAD = 1.6
_LEFT_TO_RIGHT, _POP = "\u2066", "\u2069"


def answer_key(context: Context, name: str, entries: Sequence[tuple[str, Handout, Exercises]]) -> Document:
    """`entries` begin with the board's name."""
    words = context.words
    blocks: list[Block] = [Paragraph(words("worksheet.key.how")), *(_Entry(*entry) for entry in entries)]
    chapter = Chapter(words("worksheet.key"), blocks, words("worksheet.key.line"), sizes=(_SIZE,))
    return empire_frame(context).document(name, words("worksheet.key"), [chapter])


class _Entry:
    def __init__(self, name: str, handout: Handout, exercises: Exercises) -> None:
        self.name, self.handout, self.exercises = name, handout, exercises

    def units(self, column: Column) -> list[Unit]:
        context, exercises = column.context, self.exercises
        setter, style = context.setter, column.body()._replace(leading=1.25)
        cells = Box(_PAD, 0, column.width - 2 * _PAD, 0).columns(_SHARES, _PAD)
        texts = list(zip(_answers(context.words, exercises), (*cells[:3], cells[4]), strict=True))
        title = self._title(context.words)
        head = setter.block(title, style, column.width - 2 * _PAD).height + _PAD
        body = max(_PICTURE_HEIGHT, *(setter.block(text, style, cell.width).height for text, cell in texts))
        canvas = Canvas(context, column.width, head + body + _PAD)
        canvas.panel(canvas.box._replace(height=head), "tint", "tint-line", radius=1)
        canvas.paragraph(title, style, canvas.box.inset(_PAD, _PAD / 2))
        for text, cell in texts:
            canvas.paragraph(text, style, cell.moved(0, head + _PAD / 2))
        if best := exercises.best:
            room = cells[3]._replace(y=head + _PAD, height=_PICTURE_HEIGHT - _PAD / 2)
            side = min(_LARGEST_SQUARE, room.width / best.shown.width, room.height / best.shown.height)
            part = window(exercises.board, best.shown, int(room.width / side), int(room.height / side))
            picture = position(context, exercises, part, side, _FIELD_NUMBER, best.answer.rectangle)
            canvas.put(picture, room.x, room.y)
        marks = (Bookmark(label, 0),) if (label := self.name or self.handout.code) else ()
        return [[Strip(canvas.box.height, canvas.scene().nodes, gap=_PAD, bookmarks=marks)]]

    def _title(self, words: Catalogue) -> Markup:
        pupils = [pupil for team in self.handout.teams for pupil in team]
        parts = [
            Markup(f"**\u2068{escape(self.name)}\u2069**") if self.name else "",
            _one_way(self.handout.code) if self.handout.code else "",
            team_names(words, pupils) if pupils else "",
        ]
        return join(*filter(None, parts), separator="   ·   ") or words("sheet.title")


def _answers(words: Catalogue, exercises: Exercises) -> list[Markup]:
    """For each of the four tasks, its number and title over its answers; nothing if it was left out."""
    times, best, ending = words.times, exercises.best, exercises.ending
    areas = [
        _sum(words, letter, drawn.width, times, drawn.height, "=", _bold(words, drawn.area))
        for letter, move in zip(exercises.area_letters, exercises.areas, strict=True)
        if (drawn := move.rectangle)
    ]
    sides = [
        _sum(words, letter, side.given, times, _bold(words, side.missing), "=", side.area)
        for letter, side in zip(exercises.side_letters, exercises.sides, strict=True)
    ]
    tasks = [
        ("worksheet.areas", areas),
        ("worksheet.sides", sides),
        ("worksheet.roll", _rolls(words, best, exercises.choice_letters))
        if isinstance(best, BestRoll)
        else ("worksheet.place", _places(words, best, exercises.choice_letters) if best else []),
        ("worksheet.stars" if ending and ending.goals else "worksheet.winner", _totals(words, ending)),
    ]
    cells, number = [], 0
    for key, lines in tasks:
        if lines:
            number += 1
            lines = [Markup(f"**{words.number(number)}. {words(key)}**"), *lines]
        cells.append(join(*lines, separator="\n"))
    return cells


def _places(words: Catalogue, best: BestPlace, letters: str) -> list[Markup]:
    lines = []
    for letter, place in zip(letters, best.choices, strict=True):
        product: list[int | str] = [best.roll[0], words.times, best.roll[1]]
        if place.times > 1:
            product += words.times, place.times
        lines.append(_sum(words, letter, *product, "=", _bold(words, place.points)))
    return [*lines, words("worksheet.key.best", letter=letters[best.choices.index(best.answer)])]


def _rolls(words: Catalogue, best: BestRoll, letters: str) -> list[Markup]:
    lines = []
    for letter, roll in zip(letters, best.choices, strict=True):
        if roll in best.too_large:
            line = _sum(words, letter, roll[0], words.times, roll[1])
            lines.append(words("worksheet.key.no-room", roll=line))
        else:
            lines.append(_sum(words, letter, roll[0], words.times, roll[1], "=", _bold(words, prod(roll))))
    return [*lines, words("worksheet.key.best", letter=letters[best.choices.index(best.roll)])]


def _totals(words: Catalogue, ending: Ending | None) -> list[Markup]:
    if not ending:
        return []
    lines = [
        _one_way(join(Markup(f"{{{start_icon(seat)}}} "), _added(words, terms_of(ending, tally))))
        for seat, tally in enumerate(ending.tallies)
    ]
    if not ending.goals:
        first, second = ending.top_two
        lead = _sum(words, "", first, "−", second, "=", _bold(words, ending.lead))
        return [*lines, words("worksheet.key.winner", player=player_name(words, ending.winner), lead=lead)]
    if len(ending.tallies) > 1:
        team = _added(words, [tally.total for tally in ending.tallies])
        lines.append(words("worksheet.key.team", total=team))
    return [*lines, words("worksheet.key.stars", stars=ending.stars)]


def _added(words: Catalogue, numbers: Sequence[int]) -> Markup:
    terms = [term for number in numbers for term in ("+", number)]
    return _sum(words, "", *terms[1:], "=", _bold(words, sum(numbers)))


def _bold(words: Catalogue, number: int) -> Markup:
    return Markup(f"**{words.number(number)}**")


def _sum(words: Catalogue, letter: str, *terms: int | str) -> Markup:
    text = join(*(words.number(term) if isinstance(term, int) else term for term in terms), separator=" ")
    return _one_way(join(f"{letter}: ", text) if letter else text)


def _one_way(text: str) -> Markup:
    """From left to right, on a page of any script."""
    return join(_LEFT_TO_RIGHT, text, _POP)
