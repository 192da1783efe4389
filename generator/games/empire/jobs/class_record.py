"""The record of a class set: all that is on its sheets and not in their codes.

It lies beside the PDFs, which name the pupils too. The maps are for sharing, and name nobody.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from generator.core import limits
from generator.core.access import Access, read_bytes
from generator.core.errors import InputError, Position, bad_input, located, message, quoted, warn, warn_of
from generator.core.options import FALLBACK, FONTS, INK, PAPER, SQUARE, TRANSLATIONS, PrintOptions
from generator.core.provenance import MARK
from generator.games.empire.design.codes import tidy_code
from generator.games.empire.model.board import SEATS
from generator.games.empire.model.handout import MOST_LANGUAGES, Handout, Teams
from generator.games.empire.options import CLASS_RECORD
from generator.games.empire.sheet_options import PER_PAGE, REMATCH, SCORES
from generator.i18n.languages import normalise
from generator.scene.document import DataFile
from generator.spec.model import keeping_advice

_KIND, _FORMAT = "empire-class-record", 1
_SETTINGS = (PAPER, INK, SQUARE, SCORES, PER_PAGE, REMATCH, FALLBACK)


class RecordedBoard(BaseModel, defer_build=True):
    number: int = Field(ge=1, le=limits.BOARDS.most)
    code: Annotated[str, AfterValidator(keeping_advice(tidy_code))]
    pupils: Teams = Field(max_length=len(SEATS))
    langs: tuple[Annotated[str, AfterValidator(keeping_advice(normalise))], ...] = Field(
        min_length=1, max_length=MOST_LANGUAGES
    )
    large: bool


class _File(BaseModel, defer_build=True):
    settings: dict[str, str | bool | int | float | None]
    fonts: list[str]
    translations: str | None
    boards: list[RecordedBoard]


class ClassRecord(NamedTuple):
    path: Path
    settings: dict[str, Any]  # checked, by their options' names
    fonts: list[str]
    translations: str | None
    boards: list[RecordedBoard]

    def own_files(self, given: PrintOptions) -> dict[str, Any]:
        """The teacher's fonts and translations, where `given` has none, by their options' names."""
        found: dict[str, Any] = {}
        if not given.fonts:
            found[FONTS.name] = [path for name in self.fonts if (path := self._near(name, FONTS.label))]
        if self.translations and not given.translations:
            found[TRANSLATIONS.name] = self._near(self.translations, TRANSLATIONS.label)
        return found

    def _near(self, name: str, flag: str) -> Path | None:
        """A record may be anybody's, so it reaches no further than the folder that the command is run in."""
        try:
            return Access((Path.cwd(),)).locate(name, Path())
        except InputError:
            warn("empire.record.give-again", Position(str(self.path)), flag=flag, name=quoted(name, 200))
            return None


def record_file(handouts: Sequence[Handout], options: PrintOptions) -> DataFile:
    record = {
        "kind": _KIND,
        "format": _FORMAT,
        "about": f"{MARK.decode()}, for `boardpress reprint`. It holds pupils' names.",
        "settings": {option.name: options.value(option) for option in _SETTINGS},
        "fonts": [font.as_posix() for font in options.fonts],
        "translations": options.translations and options.translations.as_posix(),
        "boards": [
            {
                "number": one.number,
                "code": one.code,
                "pupils": one.teams,
                "langs": one.langs,
                "large": one.large,
            }
            for one in handouts
        ],
    }
    text = json.dumps(record, indent=1, ensure_ascii=False) + "\n"
    return DataFile(CLASS_RECORD, text.encode(errors="backslashreplace"))


def read_record(path: Path) -> ClassRecord:
    where, text = Position(str(path)), read_bytes(path, limits.YAML_BYTES)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = Position(str(path), getattr(error, "lineno", None))
        raise bad_input("empire.record.damaged", where, fault=message("empire.record.not-json")) from None
    if not isinstance(data, dict) or data.get("kind") != _KIND or not isinstance(data.get("format"), int):
        raise bad_input("empire.record.foreign", where)
    if data["format"] > _FORMAT:
        raise bad_input("empire.record.from-later", where)
    try:
        file = _File.model_validate(data)
    except ValidationError as error:
        key = quoted(".".join(map(str, error.errors()[0]["loc"])))
        raise bad_input(
            "empire.record.damaged", where, fault=message("empire.record.bad-key", name=key)
        ) from None
    settings = {}
    for option in _SETTINGS:
        with located(where, quoted(f"settings.{option.name}")):
            settings[option.name] = option.read(file.settings.get(option.name))
    return ClassRecord(path, settings, file.fonts, file.translations, file.boards)


def find_records(folders: Sequence[Path]) -> list[ClassRecord]:
    """Those in folders that need not have one. One that cannot be read is passed over, with a warning."""
    records = []
    for folder in {folder.resolve(): folder for folder in folders}.values():
        try:
            if (folder / CLASS_RECORD).exists():
                records.append(read_record(folder / CLASS_RECORD))
        except InputError as error:
            for found in error.problems:
                warn_of(found)
    return records
