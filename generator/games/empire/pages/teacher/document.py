"""The notes as one document, with their words on fairness and on lost sheets."""

from collections.abc import Iterator, Sequence

from generator.core.markup import Markup, escape, join
from generator.core.options import INK, PAPER, PrintOptions
from generator.draw.column import Block
from generator.draw.context import Context
from generator.draw.prose import Heading, Paragraph
from generator.draw.report import Chapter
from generator.games.empire.model.handout import Handout, teams_text
from generator.games.empire.options import CLASS_RECORD, FROM, PER_PAGE, REMATCH, SCORES
from generator.games.empire.pages.frame import empire_frame
from generator.games.empire.pages.teacher.board_list import board_list, by_name, figures_table, is_mixed
from generator.games.empire.pages.teacher.facts import ClassBoard, Stack
from generator.games.empire.pages.teacher.lesson import lesson
from generator.games.empire.pages.wording import size_in_words
from generator.scene.document import Document

# In mm. The lesson fills its page in any language, and the type in a table stays above 7 pt.
_LESSON_SIZES = [size / 20 for size in range(78, 53, -1)]
_LIST_SIZES = (3.1, 3.0, 2.9, 2.8, 2.7)
_INDEXED_FROM = 12  # pupils: among fewer, a name is found at a glance
_NOT_IN_QUOTES = set('"$`\\!%')  # one shell or another would change them


def teacher_notes(
    context: Context, boards: Sequence[ClassBoard], stacks: Sequence[Stack], pages: Sequence[range]
) -> Document:
    """`pages` are those of each board in its file, from 1."""
    words = context.words
    title, sizes = words("teacher.title"), {size_in_words(words, entry.board) for entry in boards}
    if len(sizes) > 1:
        line = words("teacher.line-mixed", last=len(boards))
    else:
        line = words("teacher.line", n=len(boards), size=sizes.pop())
    listed = board_list(context, boards, pages)
    fairness = _fairness(context, boards)
    if is_mixed(boards):
        fairness.append(figures_table(context, boards, pages))
    if sum(len(team) for entry in boards for team in entry.handout.teams) >= _INDEXED_FROM:
        listed += by_name(context, boards)
    chapters = (
        Chapter(title, lesson(context, boards, stacks), line, sizes=_LESSON_SIZES),
        Chapter(
            words("teacher.boards"), [*listed, *fairness, *_lost(context, boards)], line, sizes=_LIST_SIZES
        ),
    )
    return empire_frame(context).document("teacher", title, chapters)


def _fairness(context: Context, boards: Sequence[ClassBoard]) -> list[Block]:
    words, options = context.words, context.options
    if options.play != "versus":
        return [Heading(words("teacher.goals")), Paragraph(words("teacher.goals-text"))]
    measured = [entry.measured for entry in boards]
    finding = words(
        "teacher.fair-text",
        games=min(figures.games for figures in measured),
        styles=min(figures.styles for figures in measured),
        fair=round(100 / boards[0].board.players),
        worst=round(100 * max(figures.best_chance.value for figures in measured)),
    )
    sentences = [finding, words("teacher.fair-limits")]
    if options.turns:
        sentences.append(words("teacher.fair-turns"))
    paragraphs = join(*sentences, separator=" "), words("teacher.figures")
    return [Heading(words("teacher.fair")), *map(Paragraph, paragraphs)]


def _lost(context: Context, boards: Sequence[ClassBoard]) -> list[Block]:
    words = context.words
    handout = min((entry.handout for entry in boards), key=_awkwardness)
    short = f"boardpress reprint {handout.code}"
    whole = escape(" ".join((short, *_flags(handout, context.options))))
    record = words("teacher.reprint-record", file=CLASS_RECORD, folder="output", flag=FROM.label)
    return [
        Heading(words("teacher.lost")),
        Paragraph(join(words("teacher.reprint", command=short), record, separator="\n")),
        Paragraph(Markup(f"**\u2066{whole}\u2069**")),
    ]


def _awkwardness(handout: Handout) -> tuple[bool, bool, bool]:
    """The example is a board whose names are easy to type."""
    names = "".join(name for team in handout.teams for name in team)
    return bool(_NOT_IN_QUOTES.union("/+") & set(names)), not names, not names.isascii()


def _flags(handout: Handout, options: PrintOptions) -> Iterator[str]:
    """All of a sheet that its code does not hold."""
    yield f"--number {handout.number}"
    if handout.teams:
        yield f'--pupils "{teams_text(handout.teams)}"'
    for flag, lang in zip(("--lang", "--second-lang"), handout.langs, strict=False):
        yield f"{flag} {lang}"
    for option in (PAPER, INK, SCORES, PER_PAGE):
        if options.value(option) != option.default:
            yield f"{option.label} {options.value(option)}"
    if options.square:
        yield f"--square {options.square:g}mm"
    if handout.large:
        yield "--large"
    if options.value(REMATCH):
        yield REMATCH.label
