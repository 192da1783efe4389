"""Accepted translations, laid over what the user's folder already holds."""

import itertools
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from generator.core.names import slug
from generator.i18n import locales
from generator.i18n.entries import ONLY, Entry, stamp
from generator.i18n.exchange.units import TERM, TEXT, Unit
from generator.i18n.files import CatalogueFile, parse_catalogue
from generator.i18n.locales import OwnTexts
from generator.spec.yaml_reader import read_yaml

_EARLIER = Entry({ONLY: ""})  # stands for a source whose wording is no longer known
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def own_home(folder: Path, game: Path, lang: str) -> CatalogueFile:
    """The catalogue of a user's game. Two games of one name get a folder each."""
    name, path = slug(game.resolve().name if game.is_dir() else game.stem), _from(folder, game)
    for number in itertools.count(1):
        home = existing(locales.user_file(folder, f"{name}-{number}" if number > 1 else name, lang))
        if home.game in ("", path) or not os.path.exists(folder / home.game):
            break
    return replace(home, game=path)


def existing(path: Path) -> CatalogueFile:
    """Read afresh, so that it may be changed."""
    return parse_catalogue(read_yaml(path)) if os.path.exists(path) else CatalogueFile(path)


def updated(units: Iterable[Unit], home: CatalogueFile, folder: Path, lang: str) -> list[CatalogueFile]:
    """The catalogues that change. `home` takes the terms, and the texts of files that have no other."""
    own, files, changed = OwnTexts(folder, lang), {home.path: home}, set()

    def opened(path: Path) -> CatalogueFile:
        changed.add(path)
        return files.get(path) or files.setdefault(path, existing(path))

    for unit in units:
        entry = unit.translation or _EARLIER
        if unit.group == TERM:
            opened(home.path).terms[unit.name] = entry.text()
        elif unit.group == TEXT:
            for name in dict.fromkeys(place.file for place in unit.places) or [""]:
                paths = [found.path for found in own.covering(name) if found.path.stem == lang]
                file = opened(paths[0] if paths else home.path)
                file.texts[unit.name] = entry
                if name and (path := _from(folder, Path(name))) not in file.files:
                    files[file.path] = replace(file, files=(*file.files, path))
        else:
            file = opened(locales.user_file(folder, unit.group, lang))
            file.strings[unit.name] = entry
            file.sources[unit.name] = stamp(_EARLIER if unit.stale else unit.source, entry)
    return [file for path, file in files.items() if path in changed]


def _from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()


def catalogue_bytes(file: CatalogueFile, lang: str) -> bytes:
    data = {
        "kind": "catalogue",
        "lang": lang,
        "translated": file.translated,
        "game": file.game,
        "files": list(file.files),
        "terms": file.terms,
        "strings": {key: _plain(entry) for key, entry in file.strings.items()},
        "texts": [{"source": source, "text": entry.text()} for source, entry in file.texts.items()],
        "sources": file.sources,
    }
    filled = {key: value for key, value in data.items() if value}
    return str(yaml.dump(filled, Dumper=_DUMPER, allow_unicode=True, sort_keys=False, width=1 << 30)).encode()


def _plain(entry: Entry) -> Any:
    if not entry.plural and not entry.note:
        return entry.text()
    parts = {form or "text": text for form, text in entry.forms.items()}
    return parts | {"note": entry.note} if entry.note else parts
