"""The translator's round trip."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Literal

from generator.api.game_words import GameWords
from generator.api.printouts import Printout
from generator.api.translating import export_strings, import_reply, read_reply, real_language
from generator.api.translation_status import standings
from generator.core.access import unsaved
from generator.core.bundled import CONTENT
from generator.core.names import safe_name
from generator.kinds.registry import GAMES
from generator.studio.jobs.asks import Ask, Lang, Name, Printing
from generator.studio.work import Event, Work

_MOST_LISTED = 50


class Translation(Ask):
    game: Name
    lang: Lang


class Export(Translation):
    format: Literal["xlsx", "csv", "po"] = "xlsx"


class Import(Ask):
    name: Name
    data: bytes


def export_translation(work: Work, ask: Export) -> Iterator[Event]:
    printout = Printout(Printing().options(work))
    name = safe_name(f"{PurePosixPath(ask.game).stem}-{real_language(ask.lang)}.{ask.format}")
    with tempfile.TemporaryDirectory(prefix=".boardpress-", dir=work.folder.root) as scratch:
        export_strings(_words(work, ask.game), ask.lang, Path(scratch, name))
        printout.files[name] = Path(scratch, name).read_bytes()
    yield work.shelf.put("download", printout)


def import_translation(work: Work, ask: Import) -> Iterator[Event]:
    path = work.folder.inside(safe_name(ask.name))
    with unsaved({path: ask.data}):
        reply = read_reply(path)
    changed = import_reply(_words(work, reply.game), reply).changed
    yield {"changed": changed, "game": reply.game, "lang": reply.lang}


def translation_status(work: Work, ask: Translation) -> Iterator[Event]:
    options = Printing(lang=ask.lang).options(work)
    for standing in standings(_place(work, ask.game), options, allow=[work.folder.root]):
        findings = {
            name: {"count": len(found), "first": work.worded(found[:_MOST_LISTED])}
            for name, found in standing.findings.items()
        }
        yield {"standing": standing.as_json() | findings | {"ok": standing.ok}}


def _place(work: Work, game: str) -> str:
    return str(CONTENT / game) if game in GAMES else work.folder.name_of(work.folder.inside(game))


def _words(work: Work, game: str) -> GameWords:
    options = replace(Printing().options(work), translations=work.folder.translations())
    return GameWords(_place(work, game), options, allow=[work.folder.root])


JOBS = (export_translation, import_translation, translation_status)
