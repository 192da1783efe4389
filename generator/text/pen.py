"""Turns stretches of text into shaped chunks, and remembers them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from generator.core.errors import InputError, Problem
from generator.core.memo import Memo
from generator.core.suggest import quoted
from generator.scene.nodes import EM, Scene, Word
from generator.text.breaks import NO_LONE_LETTERS
from generator.text.families import FontLibrary
from generator.text.font import JOINERS, Font
from generator.text.shaping import shape
from generator.text.stretch import BOLD, FIRST_ICON, ITALIC, Stretch
from generator.text.style import TextStyle

ICON_HEIGHT, ICON_MARGIN = 1.1, 0.06  # in ems

_UNSEEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_LETTER = "0-9A-Za-zÀ-ÖØ-öø-ɏΆΈ-ϿЀ-ҁҊ-ԯḀ-ỿ"
# A line may end at any space between such words, and nowhere within one.
_SIMPLE_WORD = re.compile(f"\\(?[0-9]+[.,:;!?)]*|\\(?[{_LETTER}]+(?:['’][{_LETTER}]+)?[.,:;!?)]*")
_TALL_SCRIPTS = (  # each with the least distance between its baselines, in ems
    (re.compile("[\u0600-\u08ff\ufb50-\ufdff\ufe70-\ufefc]"), 1.55),
    (re.compile("[\u0900-\u109f\u1780-\u17ff]"), 1.45),
    (re.compile("[\u0591-\u05c7\u3000-\ud7a3]"), 1.35),
)
_MOST_MARKS = 30  # on one letter, as in Unicode's stream-safe text


class Icon(NamedTuple):
    scene: Scene
    width: float  # in ems, with its margins


class Room(NamedTuple):
    """What a tall script needs, in ems: between baselines, and for its ink above and below."""

    pitch: float = 0
    rise: float = 0
    drop: float = 0


@dataclass(slots=True)
class Chunk:
    """What stays together on a line. Parts are in reading order, and lengths in ems."""

    source: Stretch
    parts: tuple[Word | Icon, ...]
    levels: tuple[int, ...]
    inked: int  # how many of the parts come before the closing spaces
    width: float
    advance: float  # with those spaces
    room: Room | None


class Pen:
    """One family, weight, slant and tracking, in one language."""

    def __init__(self, library: FontLibrary, style: TextStyle, lang: str, icons: Sequence[Scene]) -> None:
        self.lang = lang
        self.language = lang.partition("-")[0]
        self._library, self._style, self._icons = library, style, icons
        self._mains = Memo(lambda look: library.main(style.family, *self._weight_and_slant(look)))
        self._main: Font = self._mains[0]
        self.cap_height = self._main.cap_height
        self._space = self._shape(self._main, " ", 0, 1, 0)
        self.chunks = Memo(self._chunk)
        self.simple_words = Memo(self._simple_word)

    def split(self, stretch: Stretch, ends: Sequence[int]) -> list[Chunk]:
        text, looks, levels = stretch
        known = self.chunks
        return [known[text[a:b], looks[a:b], levels[a:b]] for a, b in pairwise((0, *ends))]

    def _simple_word(self, text: str) -> Chunk | None:
        """The word with a space after it; None where its font, direction or breaks need thought."""
        lone = self.language in NO_LONE_LETTERS and len(text.lstrip("(")) == 1 and not text.isdigit()
        if lone or not _SIMPLE_WORD.fullmatch(text) or not self._main.has(text + " "):
            return None
        word, space, length = self._shape(self._main, text, 0, len(text), 0), self._space, len(text) + 1
        source = Stretch(text + " ", "\0" * length, bytes(length))
        return Chunk(source, (word, space), (0, 0), 1, word.width, word.width + space.width, None)

    def _chunk(self, key: tuple[str, str, bytes]) -> Chunk:
        source = Stretch(*key)
        seen = _without_unseen(source)
        inked = len(seen.text.rstrip(" "))
        body, spaces = list(self._parts(seen.cut(0, inked))), list(self._parts(seen.cut(inked)))
        width = sum(part.width for part, _, _ in body)
        parts, levels, rooms = zip(*body, *spaces, strict=True) if seen.text else ((), (), ())
        advance = width + sum(part.width for part, _, _ in spaces)
        return Chunk(source, parts, levels, len(body), width, advance, most_room(rooms))

    def _parts(self, stretch: Stretch) -> Iterator[tuple[Word | Icon, int, Room | None]]:
        start = 0
        for (code, level), group in groupby(zip(stretch.looks, stretch.levels, strict=True)):
            look, end = ord(code), start + len(list(group))
            if look >= FIRST_ICON:
                scene = self._icons[look - FIRST_ICON]
                icon = Icon(scene, ICON_HEIGHT * scene.width / scene.height + 2 * ICON_MARGIN)
                yield from [(icon, level, None)] * (end - start)
            else:
                for font, length in self._font_runs(stretch.text[start:end], look):
                    word = self._shape(font, stretch.text, start, start + length, level)
                    yield word, level, _room(font, word)
                    start += length
            start = end

    def _font_runs(self, text: str, look: int) -> list[tuple[Font, int]]:
        """Each font that the text needs in turn, and for how many characters."""
        main, emphasis = self._mains[look], self._weight_and_slant(look)
        if text.isascii() and text.isprintable() and main.has(text):
            return [(main, len(text))]
        letters = list(_letters(text))
        fonts = {letter: self._library.fallback(letter, main, *emphasis) for letter in dict.fromkeys(letters)}
        if missing := [letter for letter, font in fonts.items() if font is None]:
            raise InputError.of(self._explain(letter, text, main) for letter in missing[:5])
        return [(font or main, sum(map(len, run))) for font, run in groupby(letters, fonts.get)]

    def _explain(self, letter: str, word: str, main: Font) -> Problem:
        absent = [char for char in letter if not self._library.fallback(char, main, False, False)]
        return _missing(absent[0] if absent else letter, word)

    def _weight_and_slant(self, look: int) -> tuple[bool, bool]:
        # Emphasis within italics is upright.
        return self._style.bold or bool(look & BOLD), self._style.italic != bool(look & ITALIC)

    def _shape(self, font: Font, text: str, start: int, end: int, level: int) -> Word:
        return shape(
            font, text, start, end, rtl=level % 2 == 1, lang=self.lang, tracking=self._style.tracking
        )


def most_room(rooms: Sequence[Room | None]) -> Room | None:
    needs = [room for room in rooms if room]
    return Room(*map(max, zip(*needs, strict=True))) if needs else None


def _room(font: Font, word: Word) -> Room | None:
    pitch = next((pitch for script, pitch in _TALL_SCRIPTS if script.search(word.text)), 0)
    if not pitch:
        return None
    reaches = [(font.reach(glyph), y) for cluster in word.clusters for glyph, _, y in cluster.glyphs]
    rise = max((up + y for (up, _), y in reaches), default=0)
    drop = max((down - y for (_, down), y in reaches), default=0)
    return Room(pitch, rise / EM, drop / EM)


def _without_unseen(stretch: Stretch) -> Stretch:
    """Direction marks, soft hyphens and the like have done their work by now, and are never drawn."""
    if not _UNSEEN.search(stretch.text):
        return stretch
    kept = [index for index, char in enumerate(stretch.text) if not _UNSEEN.match(char)]
    text, looks = ("".join([chars[index] for index in kept]) for chars in (stretch.text, stretch.looks))
    return Stretch(text, looks, bytes(stretch.levels[index] for index in kept))


def _letters(text: str) -> Iterator[str]:
    """Each letter with its marks, which must all come from one font."""
    start = 0
    for index, char in enumerate(text):
        attached = unicodedata.category(char)[0] == "M" or JOINERS.match(char) or "\u1160" <= char <= "\u11ff"
        if index and not attached:
            yield text[start:index]
            start = index
        elif index - start > _MOST_MARKS:
            raise InputError(f"a letter carries more than {_MOST_MARKS} accents", "Retype the word.")
    yield text[start:]


def _missing(letter: str, word: str) -> Problem:
    codes = " ".join(f"U+{ord(char):04X}" for char in letter)
    place = f" in {quoted(word)}" if word != letter else ""
    if unicodedata.category(letter[0]) in ("Cc", "Cs"):
        advice = "Retype the word: such characters come from pasting, or from a wrong encoding."
        return Problem(f"there is an invisible control character ({codes}){place}", advice)
    name = f" {unicodedata.name(letter, '')}".rstrip() if len(letter) == 1 else ""
    advice = "Add a font that has it with --font FILE, or use another character."
    return Problem(f"no font has the character {quoted(letter)} ({codes}{name}){place}", advice)
