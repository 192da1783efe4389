"""After the game: a page of exercises for each board, and the teacher's key to them all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from generator.core.errors import bad_input, message, quoted, warn
from generator.core.markup import plain
from generator.core.options import PrintOptions
from generator.draw.context import Context
from generator.games.empire.design.exercises import Exercises, exercises_for
from generator.games.empire.model.handout import Handout
from generator.games.empire.pages.edition import Edition, Editions
from generator.games.empire.pages.sheet.maker import board_name
from generator.games.empire.pages.worksheet.key import answer_key
from generator.games.empire.pages.worksheet.page import worksheet_pages
from generator.games.empire.pages.worksheet.specimen import specimen_exercises
from generator.scene.document import Bookmark, Document
from generator.scene.nodes import Scene

Solved = Sequence[tuple[Handout, Exercises]]


def worksheets(
    handouts: Sequence[Handout], editions: Editions, notes: Context, prefix: str = ""
) -> tuple[Document, Document]:
    """The pupils' pages, each in its board's edition, and the key in the language of `notes`."""
    options, chosen = editions.options, cache(exercises_for)
    solved = [(handout, chosen(handout.board, options.play, options.turns)) for handout in handouts]
    for handout, exercises in solved:
        _check_gaps(handout, exercises)
    return _documents(solved, editions, notes, prefix)


def check_worksheets(
    handouts: Sequence[Handout], editions: Editions, notes: Context
) -> tuple[Document, Document]:
    """Raises for a name or a language that cannot be printed. No game is played, so boards may be stand-ins.

    The documents have the real ones' names, and a page of written-out exercises for each board.
    """
    exercises = next(specimen_exercises())
    return _documents([(handout, exercises) for handout in handouts], editions, notes, "")


def specimens(options: PrintOptions) -> Iterator[Document]:
    """Pages that between them use every string of the worksheet and its key. No game is played."""
    editions = Editions(replace(options, second_lang=None))
    solved = [
        (Handout(exercises.board, number=number, teams=(("A",), ("B",))), exercises)
        for number, exercises in enumerate(specimen_exercises(), 1)
    ]
    yield from _documents(solved, editions, editions.context(options.lang), "")


def _documents(solved: Solved, editions: Editions, notes: Context, prefix: str) -> tuple[Document, Document]:
    pages: list[Scene] = []
    bookmarks, entries = [], []
    for handout, exercises in solved:
        edition = editions.of(handout)
        name = board_name(Edition((notes,), large=False), handout)
        pupils = [pupil for team in handout.teams for pupil in team]
        if title := " · ".join(filter(None, (name or handout.code, *pupils))):
            bookmarks.append(Bookmark(title, len(pages)))
        pages += worksheet_pages(edition, handout, exercises)
        entries.append((name, handout, exercises))
    words = editions.of(solved[0][0]).context.words
    worksheet = Document(f"{prefix}worksheet", pages, plain(words("worksheet.title")), words.lang, bookmarks)
    return worksheet, answer_key(notes, f"{prefix}answers", entries)


def _check_gaps(handout: Handout, exercises: Exercises) -> None:
    board, name = handout.board, quoted(handout.board.name or handout.code)
    if handout.number is not None:
        name = message("empire.worksheet-numbered", number=handout.number)
    elif not (board.name or handout.code):
        name = message("empire.worksheet-unnamed", width=board.width, height=board.height)
    tasks = (
        (exercises.areas, "empire.task-areas"),
        (exercises.sides, "empire.task-sides"),
        (exercises.best, "empire.task-best-move"),
        (exercises.ending, "empire.task-ending"),
    )
    left_out = [message(key) for task, key in tasks if not task]
    if len(left_out) == len(tasks):
        raise bad_input("empire.worksheet-empty", board=name)
    if left_out:
        warn("empire.worksheet-left-out", board=name, tasks=", ".join(left_out))
