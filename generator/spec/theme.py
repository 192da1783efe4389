"""`kind: theme`: a game's palette, type scale, line weights, spaces and icons."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from generator.core.bundled import CONTENT
from generator.core.errors import nearest, quoted, warn
from generator.spec.colours import HexColour
from generator.spec.extends import extended, read_stock_or_file, stock_or_file
from generator.spec.icon_files import icon_place
from generator.spec.model import Definition, FontSize, Length, parse_model
from generator.spec.source import Key, Source
from generator.spec.yaml_reader import YAML_SUFFIXES, read_yaml

STOCK_THEMES = CONTENT / "themes"
STOCK_ICONS = CONTENT / "icons"
_PLAIN = STOCK_THEMES / "plain.yaml"

_BASIC_ICONS = STOCK_ICONS / "basic.yaml"


class ThemeFile(Definition):
    kind: Literal["theme"] = Field(description="What the file describes.")
    extends: str | None = Field(
        None, description="A bundled theme or a file to start from. By default, plain."
    )
    palette: dict[str, HexColour] = Field({}, description="Colours by name.")
    saver: dict[str, HexColour] = Field({}, description="What palette colours become under `--ink saver`.")
    fonts: dict[str, str] = Field({}, description="Font families by role, such as `heading` and `body`.")
    font_files: list[str] = Field([], description="Your own font files.")
    sizes: dict[str, Annotated[FontSize, Field(gt=0)]] = Field({}, description="Type sizes by name, in pt.")
    lines: dict[str, Annotated[Length, Field(ge=0)]] = Field({}, description="Line weights by name.")
    spaces: dict[str, Annotated[Length, Field(ge=0)]] = Field({}, description="Margins and gaps by name.")
    icons: list[str] = Field(
        [], description="Icon sets, bundled or your own; pictures; and folders of pictures. A later one wins."
    )


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme with all that it names found. Icon sets are read only if an icon is drawn."""

    file: ThemeFile
    source: Source
    font_files: tuple[Path, ...]
    icon_files: tuple[Path, ...]  # sets, pictures and folders
    folders: tuple[Path, ...] = ()  # where `{fish.svg}` is looked for


def load_theme(source: Source) -> Theme:
    source = extended(source, STOCK_THEMES, _PLAIN)
    file = parse_model(ThemeFile, source)
    _warn_of_near_names(file, source)
    fonts = tuple(source.locate(name, "font_files", index) for index, name in enumerate(file.font_files))
    icons = tuple(_theme_icons(source, name, index) for index, name in enumerate(file.icons))
    if icons and not any(path.suffix.lower() in YAML_SUFFIXES for path in icons):
        icons = (_BASIC_ICONS, *icons)  # a few pictures are no whole set
    return Theme(file, source, fonts, icons)


def _theme_icons(source: Source, name: str, index: int) -> Path:
    """A bare word is a bundled set or, failing that, a folder."""
    if name.replace("-", "_").isidentifier():
        folder = Path(source.at("icons", index).file).parent / name
        if (STOCK_ICONS / f"{name}.yaml").exists() or not os.path.isdir(folder):
            return stock_or_file(source, name, STOCK_ICONS, "icons", index)
    return _icons_named(source, name, "icons", index)


def _warn_of_near_names(file: ThemeFile, source: Source) -> None:
    """Any name may be added to a theme, so a mistyped one would change nothing, in silence."""
    if source.path.is_relative_to(CONTENT):
        return
    plain = read_yaml(_PLAIN).data
    for table in ("palette", "fonts", "sizes", "lines", "spaces"):
        for name in sorted(getattr(file, table).keys() - plain[table].keys()):
            # `primary-dark` is a colour of its own, and no slip for `primary`.
            if meant := nearest(name, [known for known in plain[table] if known not in name], cutoff=0.8):
                warn(
                    "spec.new-theme-name", source.at(table, name), name=quoted(name), table=table, meant=meant
                )


def named_theme(source: Source, name: str, *keys: Key) -> Theme:
    """The theme that `source` names at `keys`: a bundled name or a file."""
    theme = load_theme(read_stock_or_file(source, name, STOCK_THEMES, *keys))
    return replace(theme, folders=(source.path.parent,))


def with_icons(theme: Theme, source: Source, names: str | list[str]) -> Theme:
    """With those that `source` lists under `icons`, which win over the theme's."""
    listed = [(names, ())] if isinstance(names, str) else [(name, (at,)) for at, name in enumerate(names)]
    own = [_icons_named(source, name, "icons", *keys) for name, keys in listed]
    return replace(theme, icon_files=(*theme.icon_files, *own))


def _icons_named(source: Source, name: str, *keys: Key) -> Path:
    if name.lower().endswith(YAML_SUFFIXES):
        return source.locate(name, *keys)
    return icon_place(source, name, *keys)


def bundled_theme(path: str) -> Theme:
    """A theme by its path below content/, such as `themes/plain.yaml`."""
    return load_theme(read_yaml(CONTENT / path))
