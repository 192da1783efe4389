"""Panels of rules that between them use all their strings. Translators are told their room from these."""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.options import PrintOptions
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import die
from generator.games.empire.model.goals import as_played
from generator.games.empire.pages.edition import Edition
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.rules.panel import ShortRules
from generator.scene.document import Document


def specimens(options: PrintOptions) -> Iterator[Document]:
    pair, three = Board(("A23B",), head_start=1), Board(("ABC",))
    pages = []
    for board, asked, named, rematch in (
        (pair, replace(options, turns=12), False, False),
        (replace(pair, dice=((2, 5, 10), die(6))), options, True, False),
        (replace(pair, dice=(die(8), die(8))), options, False, True),
        (replace(three, dice=(die(4), (7,))), options, False, False),
        (three, options, True, False),
        (pair, replace(options, play="solo"), False, False),
        (pair, replace(options, play="coop"), False, False),
    ):
        context = empire_context(asked)
        rules = ShortRules(Edition((context,), large=False), as_played(board, asked.play), named, rematch)
        width = options.sheet.width - 2 * context.space("sheet-margin")
        pages.append(rules.scene(width, rules.heights(width).least))
    yield Document("classroom", pages)
