"""The folder's files: listing, opening, saving, and seeing what they would print."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from generator.api import choices, drafts
from generator.api.checking import validate_with_report
from generator.api.printouts import Printout
from generator.api.rendering import render
from generator.api.stored_text import StoredText, is_workbook, table_text, workbook_text
from generator.core.errors import InputError
from generator.studio.jobs.asks import Ask, Lang, Name, Printing, checking
from generator.studio.work import Event, Work


class File(Ask):
    name: Name


class Text(File):
    text: str


class Save(Text):
    version: Name | None = None
    as_utf8: bool = False


class Draft(Printing):
    name: Name
    drafts: dict[Name, str]  # the unsaved texts, by file
    speak: Lang = "en"  # the language of the verdicts


def start(work: Work, ask: Ask) -> Iterator[Event]:
    yield {
        "words": choices.interface_words(),
        "choices": choices.choices(),
        "folder": str(work.folder.root),
        "opening": work.opening and work.folder.listed(work.opening),
    }
    with suppress(InputError):  # the jobs that print say what is wrong with the folder of translations
        yield from languages(work, ask)


def languages(work: Work, ask: Ask) -> Iterator[Event]:
    yield {"languages": choices.printed_languages(Printing().options(work))}


def list_files(work: Work, ask: Ask) -> Iterator[Event]:
    yield {"files": work.folder.listing()}


def open_file(work: Work, ask: File) -> Iterator[Event]:
    data, version = work.folder.read(ask.name)
    workbook = is_workbook(ask.name, data)
    text = workbook_text(data, ask.name) if workbook else StoredText.of(data, ask.name).text
    yield {"text": text, "version": version, "workbook": workbook}


def file_users(work: Work, ask: File) -> Iterator[Event]:
    yield {"users": drafts.named_by(work.folder, ask.name)}


def file_version(work: Work, ask: File) -> Iterator[Event]:
    yield {"version": work.folder.version(ask.name)}


def save_file(work: Work, ask: Save) -> Iterator[Event]:
    yield {"version": work.folder.save(ask.name, ask.text, ask.version, as_utf8=ask.as_utf8)}


def beginning(work: Work, ask: File) -> Iterator[Event]:
    yield {"text": drafts.beginning(ask.name)}


def read_table(work: Work, ask: Text) -> Iterator[Event]:
    yield {"table": table_text(ask.text, ask.name)}


def preview(work: Work, ask: Draft) -> Iterator[Event]:
    """The pages first, since the verdict may take seconds."""
    options = ask.options(work)
    with drafts.drafted(work.folder, ask.name, ask.drafts) as definition:
        yield {"kind": definition.kind, "report": drafts.has_report(definition)}
        if drafts.prints(definition):
            try:
                yield work.shelf.put("preview", Printout(options).lay_out(drafts.proof(definition, options)))
            except InputError as error:  # the validator may still have something to say
                yield {"unprintable": work.worded(error.problems)}
        yield {"verdicts": drafts.verdicts(definition, checking(work, ask.speak))}


def print_file(work: Work, ask: Draft) -> Iterator[Event]:
    options = ask.options(work)
    with drafts.drafted(work.folder, ask.name, ask.drafts) as definition:
        yield work.shelf.put("download", Printout(options).print(render([definition], options)))


def report_file(work: Work, ask: Draft) -> Iterator[Event]:
    options = ask.options(work, lang=ask.speak)
    with drafts.drafted(work.folder, ask.name, ask.drafts) as definition:
        _, report = validate_with_report([definition], replace(checking(work, ask.speak), printing=options))
        yield work.shelf.put("download", Printout(options).print([report]))


JOBS = (
    start, languages, list_files, open_file, file_users, file_version, save_file,
    beginning, read_table, preview, print_file, report_file,
)  # fmt: skip
