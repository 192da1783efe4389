"""A piece as it looks once it is cut out, for a rule sheet."""

from generator.pieces.drawing.outlines import shape_outline
from generator.scene.document import Cut
from generator.scene.nodes import Group, Paint, Scene, Shape

_EDGE = Paint(stroke="#5a6872", width=0.25)


def cut_out(scene: Scene, cut: Cut = "rectangle") -> Scene:
    outline = shape_outline(cut, scene.box, min(3, min(scene.width, scene.height) / 20))
    nodes = Shape(outline, Paint("#ffffff")), Group(scene.nodes, clip=outline), Shape(outline, _EDGE)
    return Scene(scene.width, scene.height, nodes)
