"""The files of a class set, once its boards are found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.analysis.intervals import Estimate
from generator.core.errors import Problems, message, quoted
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.core.provenance import sealed
from generator.draw.context import Context
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.recipe import MOST_EDITS, Edit, Recipe
from generator.games.empire.model.board import SEATS, Board
from generator.games.empire.model.dice import die
from generator.games.empire.model.maps import EmpireMap, map_yaml
from generator.games.empire.pages.dice_page import dice_page
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.sheet import SheetMaker, fitted, sample_board
from generator.games.empire.pages.teacher import ClassBoard, Measured, Teams, teacher_notes
from generator.games.empire.pages.wording import team_names
from generator.scene.document import Bookmark, DataFile, Document, Output
from generator.scene.nodes import Scene

_LONGEST_TEAMS = 4  # longer names need more room, so the longest few stand for all


class ClassPrinter:
    def __init__(self, context: Context) -> None:
        self.context, self.words = context, context.words
        self.maker = SheetMaker(context)

    def check_fit(self, recipe: Recipe, seating: Sequence[Teams]) -> None:
        """Lay everything out with stand-in boards, so that no fault waits for the end of the search."""
        problems = Problems()
        for name in (name for teams in seating for team in teams for name in team):
            with problems.catching(subject=message("empire.the-pupil", name=quoted(name))):
                self.context.setter.width(name, self.context.style("body", bold=True))
        problems.raise_if_any()
        longest = sorted(dict.fromkeys(seating), key=self._room_for, reverse=True)[:_LONGEST_TEAMS]
        for output in self.outputs([stand_in(recipe, teams) for teams in longest]):
            if isinstance(output, Document):
                list(output.pages)

    def outputs(self, boards: Sequence[ClassBoard]) -> Iterator[Output]:
        words = self.words
        title = plain(words("sheet.title"))
        boards = [self._numbered(entry, number) for number, entry in enumerate(boards, 1)]
        bookmarks = [
            Bookmark(" · ".join((entry.board.name, *(name for team in entry.teams for name in team))), page)
            for page, entry in enumerate(boards)
        ]
        yield Document("classroom", map(self._sheet, boards), title, words.lang, bookmarks)
        yield teacher_notes(self.context, boards)
        if self.context.options.paper_dice:
            page = dice_page(self.context, boards[0].board.dice)
            yield Document("dice", [page], plain(words("dice.title")), words.lang)
        digits = max(2, len(str(len(boards))))
        for number, entry in enumerate(boards, 1):
            text = map_yaml(EmpireMap(entry.board, code=entry.code))
            yield DataFile(f"maps/board-{number:0{digits}}.yaml", sealed(text.encode()))

    def _numbered(self, entry: ClassBoard, number: int) -> ClassBoard:
        name = plain(self.words("sheet.board-number", n=number))
        return entry._replace(board=replace(entry.board, name=name))

    def _sheet(self, entry: ClassBoard) -> Scene:
        names = [team_names(self.words, team) for team in entry.teams]
        return self.maker.page(entry.board, fitted(self.maker, entry.board, bool(names)), entry.code, names)

    def _room_for(self, teams: Teams) -> float:
        style = self.context.style("body", bold=True)
        return max((self.context.setter.width(" ".join(team), style) for team in teams), default=0)


def stand_in(recipe: Recipe, teams: Teams = ()) -> ClassBoard:
    """A board that needs as much of the page as any that the recipe can give. Its figures are blanks."""
    letters = SEATS[: recipe.players] + "FMSW" + "".join(map(str, recipe.rules.numbers))
    board = sample_board(Board((letters,), recipe.rules.dice, head_start=100), recipe.width, recipe.height)
    if not recipe.symmetric:
        recipe = replace(recipe, edits=(Edit(0, 0, 0, 2),) * MOST_EDITS)
    nothing = Estimate(0, 0, 0)
    return ClassBoard(board, code_of(recipe), teams, Measured(0, 0, 0, nothing, nothing, nothing))


def specimens(options: PrintOptions) -> Iterator[Document]:
    """Pages that between them use every string of the sheet and the teacher's notes, made without a search.

    Translators are told the room that a string has from these.
    """
    pair, four = stand_in(Recipe(), (("A",), ("B",))), stand_in(Recipe(players=4))
    walled = pair.board.painted({(0, 1): "#"})
    unlike = four._replace(board=replace(four.board, dice=(die(4), die(6))))
    unnamed = pair._replace(board=replace(walled, head_start=0), teams=())
    for entries, asked in (
        ([pair, unnamed], replace(options, paper_dice=True)),
        ([unlike, stand_in(Recipe(players=4), (("A",),) * 4)], replace(options, turns=12)),
        ([pair], replace(options, play="solo")),
        ([pair], replace(options, play="coop")),
    ):
        outputs = ClassPrinter(empire_context(asked)).outputs(entries)
        yield from (output for output in outputs if isinstance(output, Document))
