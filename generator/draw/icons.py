"""Icon sets, drawn on demand in a theme's colours."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.bundled import CONTENT
from generator.core.errors import bad_input, did_you_mean, located, message, quoted
from generator.core.geometry import Box
from generator.scene.nodes import Outline, Paint, Scene, Shape
from generator.scene.shapes import circle, rectangle
from generator.scene.svg_path import svg_path
from generator.spec.colours import resolve_colour
from generator.spec.model import parse_model
from generator.spec.source import Source
from generator.spec.yaml_reader import read_yaml

if TYPE_CHECKING:
    from generator.spec.icons import IconPart, IconSet


class Icons(Mapping[str, Scene]):
    """Asking twice gives the same Scene, so a file holds each icon once."""

    def __init__(self, files: Sequence[Path], palette: Mapping[str, str]) -> None:
        self._files = files
        self._palette = palette
        self._drawn: dict[tuple[str, str], Scene] = {}

    @cached_property
    def _sets(self) -> dict[str, tuple["IconSet", Source]]:
        """The set that each icon is in. A later file wins."""
        sets: dict[str, tuple[IconSet, Source]] = {}
        for path in self._files:
            icon_set, source = _read_bundled(path) if path.is_relative_to(CONTENT) else _read(path)
            sets |= dict.fromkeys(icon_set.icons, (icon_set, source))
        return sets

    def __getitem__(self, name: str) -> Scene:
        if name not in self._sets:
            raise KeyError(name)
        return self.drawn(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sets)

    def __len__(self) -> int:
        return len(self._sets)

    def __bool__(self) -> bool:
        return bool(self._files)

    def drawn(self, name: str, colour: str = "ink") -> Scene:
        """The icon, with its `current` parts in `colour`."""
        if (name, colour) not in self._drawn:
            if name not in self._sets:
                raise bad_input("draw.no-icon", name=quoted(name), advice=did_you_mean(name, self._sets))
            self._drawn[name, colour] = self._draw(name, resolve_colour(colour, self._palette))
        return self._drawn[name, colour]

    def _draw(self, name: str, current: str) -> Scene:
        icon_set, source = self._sets[name]
        icon = icon_set.icons[name]
        palette = {**self._palette, "current": current}
        shapes = []
        for index, part in enumerate(icon.parts):
            with located(source.at("icons", name, index), message("draw.icon", name=quoted(name))):
                shapes.append(Shape(_outline(part), _paint(part, icon_set.line, palette)))
        return Scene(icon.width or icon_set.size, icon.height or icon_set.size, tuple(shapes))


def _read(path: Path) -> tuple["IconSet", Source]:
    from generator.spec.icons import IconSet

    source = read_yaml(path)
    return parse_model(IconSet, source), source


_read_bundled = lru_cache(maxsize=None)(_read)


def _outline(part: "IconPart") -> Outline:
    if part.circle:
        return circle(part.circle[:2], part.circle[2])
    if part.rect:
        return rectangle(Box(*part.rect[:4]), *part.rect[4:])
    return svg_path(part.d or "")


def _paint(part: "IconPart", line: float, palette: Mapping[str, str]) -> Paint:
    def colour(name: str | None) -> str | None:
        return None if name is None or name == "none" else resolve_colour(name, palette)

    unpainted = part.fill is None and part.stroke is None
    fill, stroke = colour("current" if unpainted else part.fill), colour(part.stroke)
    return Paint(fill, stroke, part.width or line, part.dash, "round", "round", part.opacity, part.even_odd)
