"""Pages that between them use every string of the sheet and the teacher's notes, made without a search.

Translators are told the room that a string has from these.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.options import PrintOptions
from generator.games.empire.design.recipe import Recipe
from generator.games.empire.model.dice import die
from generator.games.empire.pages.canvas import Press
from generator.games.empire.pages.class_set import ClassPrinter, stand_in
from generator.scene.document import Document


def specimens(options: PrintOptions) -> Iterator[Document]:
    pair, four = stand_in(Recipe(), (("A",), ("B",))), stand_in(Recipe(players=4))
    walled = pair.board.painted({(0, 1): "#"})
    unlike = four._replace(board=replace(four.board, dice=(die(4), die(6))))
    for entries, asked in (
        (
            [pair, pair._replace(board=replace(walled, head_start=0), teams=())],
            replace(options, paper_dice=True),
        ),
        ([unlike, stand_in(Recipe(players=4), (("A",),) * 4)], replace(options, turns=12)),
        ([pair], replace(options, play="solo")),
        ([pair], replace(options, play="coop")),
    ):
        outputs = ClassPrinter(Press.of(asked)).outputs(entries)
        yield from (output for output in outputs if isinstance(output, Document))
