"""The fields that no heading names, filled from columns that mean them and whose cells suit them."""

from collections.abc import Sequence

from generator.core.errors import quoted, warn
from generator.pieces.sets.cells import MOST, CellJudge, are_copies, are_names, are_sentences, is_serial
from generator.pieces.sets.headings import SUPPLIED_FIELDS, USUAL_FIELDS, Reading, Wants
from generator.spec.tables.header import Column
from generator.spec.tables.words import meanings, mentions, words_of

_FIRST_FEW = 3  # columns: a card's name and text are seldom further along


def guess_columns(reading: Reading, wants: Wants, judge: CellJudge) -> None:
    _guess_by_headings(reading, wants, judge)
    _guess_by_cells(reading, wants)
    # Last, since a column that a path reads may be the title as well.
    reading.in_paths = [column for column in reading.table.columns if column.key in wants.in_paths]


def count_alike(readings: Sequence[Reading], wants: Wants) -> None:
    """A heading that is taken for copies on one sheet means them on the others, or else a warning says so."""
    keys = {reading.fields["count"].key for reading in readings if "count" in reading.guessed}
    for reading in readings:
        column = next((each for each in reading.unused if each.key in keys), None)
        if not column or "count" in (*reading.fields, *reading.freed):
            continue
        table, cells = reading.table, reading.table.cells(column)
        are_small = all(cell.isdecimal() and len(cell) < 3 for cell in cells) and set(cells) != {"0"}
        if are_small and not is_serial(cells) and not _is_own_number(reading, column, wants):
            reading.fields["count"] = column
            reading.guessed.add("count")
        else:
            warn("sets.not-counted", table.where, heading=column.heading, sheet=quoted(table.sheet))


def _is_own_number(reading: Reading, column: Column, wants: Wants) -> bool:
    return column.key in SUPPLIED_FIELDS and reading.names(wants.required or ["title"])


def _guess_by_headings(reading: Reading, wants: Wants, judge: CellJudge) -> None:
    spare = [column for column in reading.unused if column.is_headed and column.key not in wants.fields]
    # A word that is sure to mean a field comes before one that only may; and a picture before a German type.
    for meaning in (*USUAL_FIELDS, "count", "perhaps-count", "perhaps-type"):
        name = meaning.removeprefix("perhaps-")
        if name not in wants.fields or name in reading.fields or name in reading.freed:
            continue
        headed = [column for column in spare if meaning in meanings(column.heading)]
        headed.sort(key=lambda column: meanings(column.heading)[meaning])
        for column in [each for each in spare if each.holds_pictures and name == "image"] + headed:
            if _suits(meaning, reading, column, wants, judge):
                reading.fields[name] = column
                reading.guessed.add(name)
                spare.remove(column)
                break


def _guess_by_cells(reading: Reading, wants: Wants) -> None:
    """Where no heading tells. `prototype` puts some column of names at the top, whatever it is called."""
    table, settled = reading.table, {*reading.fields, *reading.freed}
    worded = [each for each in reading.unused if not _is_pictorial(each.heading)]
    named = [each for each in worded if mentions(each.heading, "title") and not meanings(each.heading)]
    if not wants.labels and "title" in wants.required and "title" not in settled:
        if len(named) == 1 and named[0].key not in wants.fields:
            reading.fields["title"] = named[0]
            reading.guessed.add("title")
    elif wants.labels and "title" not in settled:
        naming = named or [each for each in worded if are_names(table.cells(each), len(table.rows))]
        if naming:
            reading.fields["title"] = max(naming[:_FIRST_FEW], key=lambda each: len(set(table.cells(each))))
            reading.guessed.add("title")
    elif "text" in wants.shown and "text" not in settled and wants.required and reading.names(wants.required):
        spare = [
            each
            for each in reading.unused
            if each.key not in wants.fields and not mentions(each.heading, "remark")
        ]
        for column in spare[:_FIRST_FEW]:
            if are_sentences(table.cells(column), len(table.rows)):
                reading.fields["text"] = column
                reading.guessed.add("text")
                return


def _is_pictorial(heading: str) -> bool:
    """As `Icon` and `Picture name` are, but not `Martial art`."""
    said = heading if not mentions(heading, "title") else "".join(words_of(heading)[:1])
    return not {"icon", "image"}.isdisjoint(meanings(said))


def _suits(meaning: str, reading: Reading, column: Column, wants: Wants, judge: CellJudge) -> bool:
    table = reading.table
    cells = table.cells(column)
    if meaning == "perhaps-count":
        return not _is_own_number(reading, column, wants) and are_copies(cells, len(table.rows))
    if meaning == "perhaps-type":
        is_german = any(other.key in ("anzahl", "kosten", "titel", "beschreibung") for other in table.columns)
        return is_german and are_names(cells, len(cells))
    if meaning == "title":
        return "perhaps-count" not in meanings(column.heading) or not all(map(str.isdecimal, cells))
    if meaning in wants.required or (meaning == "image" and column.holds_pictures):
        return True
    share = judge.share(meaning, cells, table.where)
    if meaning == "count":
        return share >= MOST and (set(cells) != {"0"} or len(cells) < len(table.rows))
    if meaning == "image":
        return share > 0
    return share == 1 and (meaning in ("text", "flavour") or wants.labels or judge.has_room(meaning, cells))
