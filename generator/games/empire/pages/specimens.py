"""Class sets that between them use every string of the sheet and the teacher's notes, made without a search.

Translators are told the room that a string has from these.
"""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.options import PrintOptions
from generator.games.empire.design.patterns import recipe_for
from generator.games.empire.model.dice import die
from generator.games.empire.pages.class_set import print_class, stand_in
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.teacher.document import teacher_notes
from generator.games.empire.pages.teacher.facts import Stack
from generator.games.empire.sheet_options import REMATCH, SCORES, WORKSHEET
from generator.i18n.languages import SOURCE
from generator.scene.document import Document

_PAIR = (("A",), ("B",))
_TURNS = 50  # in a game, so that larger dice take more minutes
_TEAMS = (("A", "B"), ("C", "D"))


def specimens(options: PrintOptions) -> Iterator[Document]:
    lang = options.lang or SOURCE
    pair = stand_in(recipe_for(), _PAIR, (lang,))
    walled = replace(pair.board.painted({(0, 1): "#"}), head_start=0)
    unnamed = pair._replace(handout=pair.handout._replace(board=walled, teams=()))
    four = stand_in(recipe_for(dice=(die(4), die(6)), players=4), _PAIR * 2, (lang,))
    alone = stand_in(recipe_for(), _PAIR[:1], (lang,))
    for entry, asked in (
        (pair, replace(options, paper_dice=True, extra={REMATCH.name: True})),
        (four, replace(options, turns=12)),
        (alone, replace(options, play="solo")),
        (pair, replace(options, play="coop", extra={SCORES.name: "none"})),
        (unnamed, replace(options, extra={SCORES.name: "none"})),
    ):
        outputs = print_class([entry], asked, lang, trial=True).outputs
        yield from (output for output in outputs if isinstance(output, Document))
    yield from _mixed_notes(options, lang)


def _mixed_notes(options: PrintOptions, lang: str) -> Iterator[Document]:
    recipes = recipe_for("easy"), recipe_for("hard"), recipe_for(tables=(2, 5, 10))
    boards = [stand_in(recipe, _TEAMS, (lang,), number=n) for n, recipe in enumerate(recipes, 1)]
    boards.append(stand_in(recipe_for(), (), (lang,), large=True, number=4))
    boards = [entry._replace(measured=entry.measured._replace(turns=_TURNS)) for entry in boards]
    pages = [range(1, 2), range(1, 2), range(2, 3), range(3, 5)]
    stacks = [Stack("classroom", 4, cut=True), Stack("worksheet", 5), Stack("answers", 1)]
    options = replace(options, extra={WORKSHEET.name: True})
    yield teacher_notes(empire_context(options), boards, stacks, pages)
    alone = stand_in(recipe_for(), _PAIR[:1], (lang,))
    yield teacher_notes(empire_context(replace(options, play="solo")), [alone], stacks, pages[:1])
