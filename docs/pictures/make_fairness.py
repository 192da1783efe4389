"""Remakes the picture in docs/fairness.md."""

from pathlib import Path

from generator.backends.write import page_png
from generator.core.bundled import CONTENT
from generator.core.options import CheckOptions, PrintOptions
from generator.games.empire.checks import validate_map
from generator.games.empire.checks.explanation import explain
from generator.games.empire.model.maps import load_map
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.report.maps import owned
from generator.scene.nodes import Node, Scene
from generator.scene.shapes import placed
from generator.spec.yaml_reader import read_yaml
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

MAPS = (
    CONTENT / "empire/starters" / "empire-map.yaml",
    CONTENT.parent / "tests" / "inputs" / "map-lopsided.yaml",
)
SQUARE, MARGIN, CAPTION = 5, 4, 8


def make() -> None:
    nodes: list[Node] = []
    x = MARGIN
    for path in MAPS:
        assessment = validate_map(load_map(read_yaml(path)))
        found, bias = explain(assessment.evidence, CheckOptions()), assessment.check("side-bias")
        scene = owned(empire_context(PrintOptions()), found.board, found.ownership, SQUARE)
        caption = f"{assessment.name}: {bias.verdict}, with a side bias of {100 * bias.value:.1f} points"
        nodes += [
            placed(scene, x, CAPTION),
            Typesetter().label(caption, TextStyle(size=3.4, bold=True), x, 4),
        ]
        x += scene.width + MARGIN
    picture = Scene(x, CAPTION + scene.height + MARGIN, tuple(nodes))
    Path(__file__).with_name("fairness-ownership.png").write_bytes(page_png(picture, 100))


if __name__ == "__main__":
    make()
