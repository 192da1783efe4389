"""The teacher's list of boards."""

import math
from collections.abc import Iterator, Sequence

from generator.core.geometry import Box
from generator.core.markup import Markup, join
from generator.games.empire.model.goals import as_played, star_goals
from generator.games.empire.pages.board import start_icon, thumbnail
from generator.games.empire.pages.canvas import Canvas, Press
from generator.games.empire.pages.class_boards import ClassBoard, minutes, turns_played
from generator.games.empire.pages.frame import titled_page
from generator.games.empire.pages.wording import code_lines, in_100, is_long, team_names
from generator.i18n.languages import SOURCE
from generator.scene.nodes import Scene
from generator.scene.shapes import rectangle

_HEAD = 8.4
_LOWEST_ROW, _TALLEST_ROW = 6.6, 15.0
_WIDTHS = {
    "board": 18, "code": 28, "pupils": 57, "minutes": 13, "head-start": 13,
    "side": 16.5, "first": 16.5, "chooser": 18, "goals": 34,
}  # fmt: skip


class ClassTable:
    def __init__(self, press: Press, boards: Sequence[ClassBoard]) -> None:
        self.press, self.words = press, press.words
        self.boards = boards
        self.versus = press.options.play == "versus"
        figures = ("head-start", "side", "first", "chooser") if self.versus else ("goals",)
        self.columns = {name: _WIDTHS[name] for name in ("board", "code", "pupils", "minutes", *figures)}
        if any(is_long(entry.code) for entry in boards):
            self.columns["code"] *= 1.5

    def pages(self, line: str) -> Iterator[Scene]:
        """Pages are filled alike, so that the last is not left with a row or two."""
        canvas, room = self._page(line)
        # Room for every name on a board, at a size that can be read.
        letters = max(sum(len(name) + 4 for team in entry.teams for name in team) for entry in self.boards)
        lowest = max(_LOWEST_ROW, 2.5 * math.ceil(letters / 42) + 1)
        pages = math.ceil(len(self.boards) / (room.height // lowest))
        count = math.ceil(len(self.boards) / pages)
        height = min(max(lowest, _TALLEST_ROW), room.height / count)
        for first in range(0, len(self.boards), count):
            canvas = self._page(line)[0] if first else canvas
            for index, entry in enumerate(self.boards[first : first + count]):
                self._row(
                    canvas, first + index + 1, entry, Box(room.x, room.y + index * height, room.width, height)
                )
            yield canvas.scene()

    def _page(self, line: str) -> tuple[Canvas, Box]:
        words = self.words
        canvas, body = titled_page(self.press, words("teacher.boards"), line)
        notes = [words("teacher.reprint", command=self._reprint_command())]
        notes += [words("teacher.figures")] if self.versus else []
        height = canvas.paragraph(join(*notes, separator="\n"), self.press.style("small"), body.moved(0, -2))
        head, rows = body.cut_top(height)[1].cut_top(_HEAD)
        style = self.press.style(2.55, bold=True, leading=1.05, align="centre")
        canvas.shape(rectangle(head), self.press.paint("gold-tint"))
        for name, cell in self._cells(head).items():
            aligned = style._replace(align="start") if name in ("code", "pupils") else style
            canvas.fit(words(f"teacher.column.{name}"), aligned, cell, 0.65)
        canvas.lines([((head.x, head.bottom), (head.right, head.bottom))], "ink", "thin")
        return canvas, rows

    def _reprint_command(self) -> str:
        """A code holds the board alone, so the command names the rest of what is on the sheet."""
        options = self.press.options
        flags = {
            "--lang": self.words.lang != SOURCE and self.words.lang,
            "--play": not self.versus and options.play,
            "--turns": options.turns,
        }
        given = (f"{flag} {value}" for flag, value in flags.items() if value)
        return " ".join(("boardpress reprint", self.boards[0].code, *given))

    def _cells(self, row: Box) -> dict[str, Box]:
        cells = row.columns(list(self.columns.values()))
        return {name: cell.inset(0.6, 0.35) for name, cell in zip(self.columns, cells, strict=True)}

    def _row(self, canvas: Canvas, number: int, entry: ClassBoard, row: Box) -> None:
        press, words, cells = self.press, self.words, self._cells(row)
        canvas.lines([((row.x, row.bottom), (row.right, row.bottom))], "rule")
        counter, picture = cells["board"].columns((1, 2))
        figures = press.style(2.8, font="figures", align="centre", leading=1.05)
        canvas.fit(words.number(number), figures._replace(bold=True), counter)
        canvas.place(thumbnail(press, entry.board), picture.inset(0.5, 0.2))
        canvas.fit(code_lines(entry.code), figures._replace(align="start"), cells["code"], 0.6)
        if entry.teams:
            seats = [
                join(Markup(f"{{{start_icon(seat)}}}\u00a0"), team_names(words, team))
                for seat, team in enumerate(entry.teams)
            ]
            pupils = join(*seats, separator="\n" if row.height > 3.6 * len(seats) else "  ")
            canvas.fit(pupils, press.style(2.9, leading=1.15), cells["pupils"], 0.55)
        for name, text in self._figures(entry).items():
            canvas.fit(text, figures._replace(bold=name == "chooser"), cells[name])

    def _figures(self, entry: ClassBoard) -> dict[str, str]:
        number, options = self.words.number, self.press.options
        time = {"minutes": number(minutes(entry.board, turns_played(entry, options)))}
        if not self.versus:
            board = as_played(entry.board, options.play)
            return time | {"goals": " / ".join(map(number, star_goals(board, options.turns)))}
        return time | {
            "head-start": number(entry.board.head_start) if entry.board.head_start else "–",
            "side": in_100(self.words, entry.measured.side_bias),
            "first": in_100(self.words, entry.measured.first_move_edge),
            "chooser": in_100(self.words, entry.measured.best_chance),
        }
