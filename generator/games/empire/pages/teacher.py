"""The teacher's pages: the lesson, and then every board with its code, its pupils and its figures."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.markup import join
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.class_boards import ClassBoard, minutes, seconds_a_turn, turns_played
from generator.games.empire.pages.class_table import ClassTable
from generator.games.empire.pages.example import sheet_example
from generator.games.empire.pages.frame import heading, titled_page
from generator.games.empire.pages.wording import dice_in_words, size_in_words
from generator.scene.nodes import Scene

_STEPS = ("show", "hand-out", "play", "finish")
_QUESTIONS = ("turn", "same", "bonus", "late")
_SIZES = (4.0, 3.8, 3.6, 3.45, 3.3, 3.15, 3.0, 2.85, 2.7, 2.5)
_PADDING = 3.2


def teacher_pages(press: Press, boards: Sequence[ClassBoard]) -> Iterator[Scene]:
    words = press.words
    line = words("teacher.line", n=len(boards), size=size_in_words(words, boards[0].board))
    canvas, body = titled_page(press, words("teacher.title"), line)
    canvas.place(_lesson(press, boards, body), body)
    yield canvas.scene()
    yield from ClassTable(press, boards).pages(line)


def _lesson(press: Press, boards: Sequence[ClassBoard], body: Box) -> Scene:
    """In the largest type that fits, with what is left over shared between the sections."""
    for size in _SIZES:
        if (spare := _Lesson(Canvas(press, body.width, body.height), boards, size).draw()) >= 0:
            canvas = Canvas(press, body.width, body.height)
            _Lesson(canvas, boards, size).draw(spare)
            return canvas.scene()
    raise InputError(f"the teacher's notes are {-spare:.0f} mm too long", "Shorten the translation.")


class _Lesson:
    def __init__(self, canvas: Canvas, boards: Sequence[ClassBoard], size: float) -> None:
        self.canvas, self.press, self.words = canvas, canvas.press, canvas.press.words
        self.boards = boards
        self.size = size
        self.body = self.press.style(size, leading=1.3)

    def draw(self, spare: float = 0) -> float:
        """Gives the height that is left."""
        sections = self._cards, self._steps, self._questions, self._adapting, self._fairness
        rest, gap = self.canvas.box, self.size * 1.3 + min(spare / len(sections), 6)
        for section in sections:
            rest = section(rest).cut_top(gap)[1]
        return rest.height + gap

    def _cards(self, box: Box) -> Box:
        words, board, options = self.words, self.boards[0].board, self.press.options
        turns = fmean(turns_played(entry, options) for entry in self.boards)
        a, b = map(max, board.dice)
        time = minutes(board, turns)
        cards = (
            ("flag", "aim", words("teacher.aim-text", a=a, b=b, times=words.times)),
            ("dice", "needs", words("teacher.needs-text", dice=dice_in_words(words, board.dice))),
            (
                "clock",
                "time",
                words("teacher.time-text", n=time, turns=round(turns), seconds=seconds_a_turn(board)),
            ),
        )
        style = self.body._replace(size=self.size * 0.92)
        columns = box.columns((1, 1, 1), 3)
        tallest = max(self.press.height(text, style, columns[0].width - 2 * _PADDING) for _, _, text in cards)
        height = tallest + 9 + 2 * _PADDING
        for (icon, name, text), column in zip(cards, columns, strict=True):
            card = column._replace(height=height)
            self.canvas.panel(card, "tint", "tint-line")
            head, rest = card.inset(_PADDING).cut_top(7.4, 1.6)
            self.canvas.icon(icon, head._replace(width=6.6))
            title = head._replace(x=head.x + 8.6, width=head.width - 8.6)
            self.canvas.fit(
                words(f"teacher.{name}"), self.press.style("heading", "primary", "heading", leading=1), title
            )
            self.canvas.paragraph(text, style, rest)
        return box.cut_top(height)[1]

    def _steps(self, box: Box) -> Box:
        box = heading(self.canvas, self.words("teacher.lesson"), box)
        text, side = box.columns((1.75, 1), 6)
        example = sheet_example(self.press, bonus=True)
        picture = side._replace(height=side.width * example.height / example.width)
        self.canvas.place(example, picture.moved(0, 1))
        for number, name in enumerate(_STEPS, 1):
            self.canvas.numbered(
                number, (text.x + self.size * 0.68, text.y + self.size * 0.68), self.size * 0.68
            )
            text = text.cut_top(self._indented(self.words(f"teacher.step.{name}"), text), self.size * 0.45)[1]
        return box.cut_top(max(text.y - self.size * 0.45, picture.bottom) - box.y)[1]

    def _questions(self, box: Box) -> Box:
        box = heading(self.canvas, self.words("teacher.talk"), box)
        for name in _QUESTIONS:
            self.canvas.icon(
                "unsure", Box(box.x + self.size * 0.1, box.y + self.size * 0.1, *[self.size * 1.15] * 2)
            )
            box = box.cut_top(self._indented(self.words(f"teacher.ask.{name}"), box), self.size * 0.2)[1]
        return box

    def _adapting(self, box: Box) -> Box:
        box = heading(self.canvas, self.words("teacher.adapt"), box)
        halves = zip(("support", "stretch"), box.columns((1, 1), 6), strict=True)
        heights = [
            self.canvas.paragraph(self.words(f"teacher.adapt.{name}"), self.body, half)
            for name, half in halves
        ]
        return box.cut_top(max(heights))[1]

    def _fairness(self, box: Box) -> Box:
        words, options = self.words, self.press.options
        if options.play != "versus":
            title, text = words("teacher.goals"), words("teacher.goals-text")
        else:
            measured = [entry.measured for entry in self.boards]
            finding = words(
                "teacher.fair-text",
                games=min(figures.games for figures in measured),
                styles=min(figures.styles for figures in measured),
                fair=round(100 / self.boards[0].board.players),
                worst=round(100 * max(figures.best_chance.value for figures in measured)),
            )
            caveats = ["teacher.fair-limits", *["teacher.fair-turns"] * bool(options.turns)]
            title, text = words("teacher.fair"), join(finding, *map(words, caveats), separator=" ")
        box = heading(self.canvas, title, box)
        return box.cut_top(self.canvas.paragraph(text, self.body, box))[1]

    def _indented(self, text: str, box: Box) -> float:
        indent = self.size * 2
        return self.canvas.paragraph(
            text, self.body, box._replace(x=box.x + indent, width=box.width - indent)
        )
