"""Class sets that between them use every string of the sheet and the teacher's notes, made without a search.

Translators are told the room that a string has from these.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.options import PrintOptions
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import die
from generator.games.empire.options import PER_PAGE, REMATCH, SCORES, WORKSHEET
from generator.games.empire.pages.class_set import print_class, stand_in
from generator.games.empire.pages.teacher.facts import ClassBoard
from generator.i18n.languages import SOURCE
from generator.scene.document import Document


def specimens(options: PrintOptions) -> Iterator[Document]:
    lang = options.lang or SOURCE
    two, teams = (("A",), ("B",)), (("A", "B"), ("C",), ("D",), ("E", "F"))
    pair = stand_in(recipe_for(), two, (lang,))
    unnamed = _with(
        stand_in(recipe_for(), (), (lang,)), replace(pair.board.painted({(0, 1): "#"}), head_start=0)
    )
    unlike = stand_in(recipe_for(dice=(die(4), die(6)), players=4), teams, (lang,))
    groups = stand_in(recipe_for("hard", players=4), teams, (lang,))
    small = stand_in(recipe_for("easy", small=True), two, (lang,))
    tables = stand_in(recipe_for(tables=(2, 5, 10), small=True), two, (lang,), large=True)
    for boards, asked in (
        ([pair, unnamed], replace(options, paper_dice=True, extra={REMATCH.name: True})),
        ([unlike, groups], replace(options, turns=12)),
        ([small, small, tables], replace(options, extra={PER_PAGE.name: 2, WORKSHEET.name: True})),
        (
            [stand_in(recipe_for(), two[:1], (lang,))],
            replace(options, play="solo", extra={WORKSHEET.name: True}),
        ),
        ([pair], replace(options, play="coop", extra={SCORES.name: "none"})),
    ):
        outputs = print_class(boards, asked, lang, trial=True).outputs
        yield from (output for output in outputs if isinstance(output, Document))


def _with(entry: ClassBoard, board: Board) -> ClassBoard:
    return entry._replace(handout=entry.handout._replace(board=board))
