"""The pictures of docs/decks.md, made from that page's own examples."""

import contextlib
import re
import tempfile
from pathlib import Path

from docs.pictures.paper import spread
from generator import PrintOptions, load, render
from generator.api.designing import starter
from generator.core.bundled import CONTENT
from generator.core.geometry import Box
from generator.draw.context import Context
from generator.kinds.registry import kind_named
from generator.scene.nodes import Scene
from generator.scene.shapes import placed, stamped
from generator.spec.theme import bundled_theme
from generator.text.style import TextStyle

HERE = Path(__file__).parent.resolve()
_EXAMPLE = re.compile(r'```(?:(?:csv|svg) title="(.+)"|yaml(?=\n# (\S+)))\n((?s:.*?))```')


def _write_examples():
    for table, definition, text in _EXAMPLE.findall((HERE.parent / "decks.md").read_text(encoding="utf-8")):
        Path(table or definition).parent.mkdir(exist_ok=True)
        Path(table or definition).write_text(text, encoding="utf-8")


def _shown(file, *names):
    (found,) = load(file)
    return [kind_named(found.kind).diagram(found.content, name, PrintOptions()).scene for name in names]


def _pages(file):
    (document,) = render(load(file))
    return list(document.pages)


def _laid_out(*rows, gap=4):
    """The rows on one white sheet."""
    width = max(sum(scene.width + gap for scene in row) for row in rows) + gap
    nodes, y = [], gap
    for row in rows:
        x, height = (width - sum(scene.width + gap for scene in row) + gap) / 2, max(s.height for s in row)
        for scene in row:
            nodes.append(placed(scene, x, y + (height - scene.height) / 2))
            x += scene.width + gap
        y += height + gap
    return [Scene(width, y, tuple(nodes))]


def _icons():
    context = Context(bundled_theme("themes/plain.yaml"), PrintOptions())
    cells = [
        Scene(
            20,
            19,
            (
                stamped(icon, Box(4, 0, 12, 12)),
                context.setter.label(name, TextStyle(), 10, 16, "centre"),
            ),
        )
        for name, icon in context.icons.items()
    ]
    return _laid_out(*(cells[start : start + 14] for start in range(0, len(cells), 14)), gap=2)


def _templates():
    rows = []
    for name in ("classic", "full-art", "minimal"):
        Path(f"{name}-deck.yaml").write_text(
            starter("deck").replace("template: classic", f"template: {name}"), "utf-8"
        )
        rows += _shown(f"{name}-deck.yaml", "2", "back")
    return _laid_out(rows)


def _other_pieces():
    tiles = _shown(CONTENT / "starters/tiles.yaml", *"12345", "back")
    tokens = _shown(CONTENT / "starters/tokens.yaml", *"1234", "Attack", "6")
    return _laid_out(tiles, tokens)


def make():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        _write_examples()
        pictures = {
            "cards": _laid_out(_shown("cards.csv", *"1234")),
            "duplex": _pages("shores.yaml")[:2],
            "templates": _templates(),
            "own-template": _laid_out(_shown("duel.yaml", *"123", "back")),
            "conventions": _laid_out(_shown("voyages.yaml", *"1234")),
            "icons": _icons(),
            "tiles": _other_pieces(),
            "board-and-box": _laid_out([*_shown("moor.yaml", None), *_shown("box.yaml", None)]),
        }
    for name, pages in pictures.items():
        spread(pages, HERE / f"decks-{name}.png", 640 if name == "duplex" else 960)


if __name__ == "__main__":
    make()
