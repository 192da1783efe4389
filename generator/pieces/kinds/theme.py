"""`kind: theme`. Built alone, it prints its palette."""

from collections.abc import Iterator

from generator.core.options import PIECES, PrintOptions
from generator.kinds.kind import Kind
from generator.pieces.kinds.sets import render_set
from generator.pieces.kinds.specimens import specimens
from generator.scene.document import Output
from generator.spec.theme import Theme, ThemeFile, load_theme


def _render(theme: Theme, stem: str, options: PrintOptions) -> Iterator[Output]:
    rows = (
        (theme.source.at("palette", name), {"title": name, "colour": name, "code": code})
        for name, code in theme.file.palette.items()
    )
    return render_set(specimens(theme.source, theme, rows), stem, options)


KIND = Kind(
    summary="Colours, fonts, sizes and icons.",
    model=ThemeFile,
    load=load_theme,
    render=_render,
    options=PIECES,
    accessory=True,
)
