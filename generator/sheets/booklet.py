"""Pages imposed two to a side, so that the folded stack reads in order."""

from collections.abc import Sequence

from generator.core.options import Duplex
from generator.core.paper import Paper
from generator.scene.nodes import Group, Scene
from generator.scene.place import fitting, turn


def booklet(
    pages: Sequence[Scene], paper: Paper, rtl: bool = False, duplex: Duplex | None = None
) -> list[Scene]:
    """Sides to print duplex, flipped on the short edge unless `duplex` is `long`. Blank pages go last."""
    sheet = paper.turned()
    halves = sheet.box.columns((1, 1))
    total = -(-len(pages) // 4) * 4
    sides = []
    for side in range(total // 2):
        is_back = side % 2 == 1
        pair = (side, total - 1 - side) if is_back != rtl else (total - 1 - side, side)
        nodes = tuple(
            Group(pages[number].nodes, fitting(pages[number], half))
            for number, half in zip(pair, halves, strict=True)
            if number < len(pages)
        )
        if is_back and duplex == "long":
            nodes = (Group(nodes, turn(180, sheet.box.centre)),)
        sides.append(Scene(sheet.width, sheet.height, nodes))
    return sides
