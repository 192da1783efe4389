"""A theme, made ready for one print job."""

from collections.abc import Mapping
from typing import TypeVar

from generator.core.errors import InputError, located
from generator.core.options import PrintOptions
from generator.core.suggest import did_you_mean, quoted
from generator.draw.icons import Icons
from generator.scene.nodes import Colour, Scene
from generator.spec.colours import resolve_colour
from generator.spec.theme import Theme
from generator.text.families import FAMILIES, FontLibrary
from generator.text.typesetter import Typesetter

T = TypeVar("T")


class Look:
    def __init__(self, theme: Theme, options: PrintOptions) -> None:
        self.theme = theme.file
        self.saver = options.ink == "saver"
        self.palette = self.theme.palette | (self.theme.saver if self.saver else {})
        self.icons = Icons(theme.icon_files, self.palette)
        self._font_files = (*theme.font_files, *options.fonts)
        self._source = theme.source
        self._families = set(FAMILIES)  # known to exist
        self._typesetters: dict[str, Typesetter] = {}

    def colour(self, name: str) -> Colour:
        """A palette name or a hex code."""
        return resolve_colour(name, self.palette)

    def font(self, role: str) -> str:
        """The family that has this role. Any other name is itself a family."""
        family = self.theme.fonts.get(role, role)
        if family not in self._families:
            with located(self._source.at("fonts", role) if role in self.theme.fonts else None):
                FontLibrary(self._font_files).main(family, bold=False, italic=False)
            self._families.add(family)
        return family

    def size(self, name: str) -> float:
        return _entry(self.theme.sizes, name, "type size")

    def line(self, name: str) -> float:
        return _entry(self.theme.lines, name, "line weight")

    def space(self, name: str) -> float:
        return _entry(self.theme.spaces, name, "space")

    def icon(self, name: str, colour: str = "ink") -> Scene:
        return self.icons.drawn(name, colour)

    def typesetter(self, lang: str) -> Typesetter:
        """Sets text with the theme's icons, and the theme's and the user's fonts."""
        if lang not in self._typesetters:
            self._typesetters[lang] = Typesetter(lang=lang, fonts=self._font_files, icons=self.icons)
        return self._typesetters[lang]


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`first` with that share of `second` stirred in."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _entry(table: Mapping[str, T], name: str, what: str) -> T:
    if name not in table:
        raise InputError(f"the theme has no {what} {quoted(name)}", did_you_mean(name, table))
    return table[name]
