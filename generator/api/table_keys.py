"""`--template`, `--column` and their like: keys of a deck, given without a file."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.core.errors import Position, bad_input
from generator.spec.source import Source
from generator.spec.yaml_reader import YAML_SUFFIXES

_BEFORE_A_PAIR = r"[,;](?=[^,;=]+=)"


class TableKeys(NamedTuple):
    template: str | None = None
    columns: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    hidden_rows: str | None = None
    icons: str | None = None
    pictures: str | None = None

    @property
    def folders(self) -> tuple[Path, ...]:
        """What the user names may be read wherever it lies."""
        return (*self._template_folders, *filter(None, map(_folder, (self.icons, self.pictures))))

    @property
    def _template_folders(self) -> tuple[Path, ...]:
        return (Path(self.template_file).absolute().parent,) if os.path.isfile(self.template_file) else ()

    @property
    def template_file(self) -> str:
        """Its name, unless it is a bundled one."""
        return self.template if self.template and self.template.lower().endswith(YAML_SUFFIXES) else ""

    def applied(self, source: Source) -> Source:
        """They win over the file's own."""
        given: dict[str, Any] = {}
        if self.template:
            given["template"] = (
                str(Path(self.template).absolute()) if self._template_folders else self.template
            )
        if self.icons:
            own = source.data.get("icons", [])
            named = str(_folder(self.icons) or self.icons)
            given["icons"] = [*(own if isinstance(own, list) else [own]), named]
        if self.pictures:
            given["pictures"] = str(_folder(self.pictures) or self.pictures)
        if self.sheets:
            given["sheet"] = list(self.sheets)
        if self.hidden_rows:
            given["hidden_rows"] = self.hidden_rows
        if self.columns:
            columns, own = _columns(self.columns), source.data.get("columns")
            given["columns"] = (
                own | columns if isinstance(own, dict) and isinstance(columns, dict) else columns
            )
        places = {keys: at for keys, at in source.places.items() if not keys or keys[0] not in given}
        places |= {(key,): Position(str(source.path)) for key in given}
        return replace(source, data=source.data | given, places=places)


NO_KEYS = TableKeys()


def _folder(name: str | None) -> Path | None:
    """None if it is to be looked for beside the spreadsheet."""
    return Path(name).absolute() if name and os.path.isdir(name) else None


def _columns(typed: tuple[str, ...]) -> dict[str, str] | list[str]:
    """A mapping or a list, as the key `columns` is."""
    if not any("=" in text for text in typed):
        names = [name.strip() for text in typed for name in re.split("[,;]", text)]
        if len(names) > 1 or names == ["title"]:
            return names
    columns = {}
    for pair in (pair for text in typed for pair in re.split(_BEFORE_A_PAIR, text)):
        field, _, heading = (part.strip().strip('"') for part in pair.partition("="))
        if not field or not heading:
            raise bad_input("sets.not-a-pair", text=pair)
        columns[field] = heading
    return columns
