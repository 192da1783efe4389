"""`kind: icons`. Built alone, it prints each icon, large and at the size of text, with its name."""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.options import PIECES, PrintOptions
from generator.kinds.kind import Kind
from generator.pieces.kinds.sets import render_set
from generator.pieces.kinds.specimens import specimens
from generator.scene.document import Output
from generator.spec.icons import IconSet
from generator.spec.model import parse_model
from generator.spec.source import Source
from generator.spec.theme import bundled_theme


def _load(source: Source) -> Source:
    parse_model(IconSet, source)
    return source


def _render(source: Source, stem: str, options: PrintOptions) -> Iterator[Output]:
    theme = replace(bundled_theme("themes/plain.yaml"), icon_files=(source.path,))
    rows = ((source.at("icons", name), {"title": name, "icon": name}) for name in source.data["icons"])
    return render_set(specimens(source, theme, rows), stem, options)


KIND = Kind(
    summary="Icons of your own, as SVG path data.",
    model=IconSet,
    load=_load,
    render=_render,
    options=PIECES,
    accessory=True,
)
