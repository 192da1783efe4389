"""What a translator is given, and what comes back."""

import hashlib
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.errors import Position
from generator.core.messages import message
from generator.i18n.entries import ONLY, Entry, names_in
from generator.i18n.numbers import counting_forms

TEXT = "text"  # the group of a user's own texts
TERM = "term"  # the group of a glossary's terms
_EXAMPLES = 5


def text_key(source: str) -> str:
    return f"{TEXT}:{hashlib.sha256(source.encode()).hexdigest()[:10]}"


@dataclass
class Unit:
    """One string. Its group is a bundled domain, TEXT or TERM."""

    group: str
    name: str
    source: Entry
    translation: Entry | None = None
    stale: bool = False
    markup: bool = True
    places: list[Position] = field(default_factory=list)  # of a user's own text
    where: str = ""
    room: str = ""
    examples: dict[str, str] = field(default_factory=dict)  # a value of each placeholder

    @property
    def key(self) -> str:
        return text_key(self.name) if self.group == TEXT else f"{self.group}:{self.name}"

    @property
    def status(self) -> str:
        if self.translation is None:
            return "optional" if self.group == TERM else "missing"
        return "stale" if self.stale else "done"

    @property
    def names(self) -> list[str]:
        texts = self.source.forms.values() if self.markup else ()
        return list(dict.fromkeys(name for text in texts for name in names_in(text)))

    @property
    def placeholders(self) -> str:
        return ", ".join(
            f"{{{name}}} = {self.examples[name]}" if name in self.examples else f"{{{name}}}"
            for name in self.names
        )

    def forms(self, lang: str) -> list[str]:
        """The forms to ask for."""
        if self.source.plural or (self.translation and self.translation.plural):
            return list(counting_forms(lang))
        return [ONLY]

    def translated(self, form: str) -> str:
        return self.translation.text(form) if self.translation else ""


def form_note(lang: str, form: str) -> str:
    numbers = sorted(counting_forms(lang)[form], key=lambda n: (n == 0, n))
    examples = ", ".join(map(str, numbers[:_EXAMPLES]))
    return message("exchange.for-many" if len(numbers) > _EXAMPLES else "exchange.for", numbers=examples)


class TranslationRequest(NamedTuple):
    game: str
    lang: str
    units: list[Unit]


class Answer(NamedTuple):
    """One form of one string, as it came back."""

    key: str
    form: str
    source: str
    text: str
    flagged: bool  # still marked as stale
    where: Position


class Reply(NamedTuple):
    game: str
    lang: str
    answers: list[Answer]
