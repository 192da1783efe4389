"""Translations of a user's own game, found by the text that they translate."""

import os
from pathlib import Path

from generator.i18n.entries import BRACED, Entry
from generator.i18n.files import CatalogueFile
from generator.i18n.locales import user_files


class OwnTexts:
    def __init__(self, folder: Path, lang: str) -> None:
        self._folder = folder
        self._catalogues = [file for file in reversed(user_files(folder, lang)) if file.texts]
        self._covering: dict[str, list[CatalogueFile]] = {}

    def covering(self, file: str) -> list[CatalogueFile]:
        """The catalogues made from that file or, if it has moved, from one of its name."""
        if file not in self._covering:
            real, name = os.path.realpath(file), Path(file).name
            paths = [(found, self._folder / path) for found in self._catalogues for path in found.files]
            same = [found for found, path in paths if os.path.realpath(path) == real]
            moved = [found for found, path in paths if path.name == name and not os.path.exists(path)]
            self._covering[file] = same or moved
        return self._covering[file]

    def find(self, text: str, file: str) -> Entry | None:
        return next((found.texts[text] for found in self.covering(file) if text in found.texts), None)

    def anywhere(self, text: str) -> Entry | None:
        return next((found.texts[text] for found in self._catalogues if text in found.texts), None)


def has_words(text: str) -> bool:
    """A cost of `3` or a lone icon is the same in every language."""
    return any(char.isalpha() for char in BRACED.sub("", text))
