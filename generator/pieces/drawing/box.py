"""A tuck box, flat, with its faces drawn and its cuts and folds marked."""

from collections.abc import Iterator

from generator.core.errors import Position, located
from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.draw.look import mix
from generator.pieces.drawing.choices import Chooser, Row
from generator.pieces.drawing.net import Net, tuck_net
from generator.pieces.drawing.press import Press
from generator.pieces.model.box import TuckBox
from generator.pieces.templates.loading import stock_template
from generator.scene.nodes import Colour, Group, Node, Paint, Scene, Shape
from generator.scene.place import placed, shift, stamped, then, turn
from generator.scene.shapes import rectangle

_SPILL = 1.2  # of colour past the cut, so that a wandering blade leaves no white


def box_strings(box: TuckBox) -> Iterator[tuple[str, Position]]:
    yield from box.template.strings("front")
    yield from box.template.strings("back")
    yield from _texts(box).values()


def _texts(box: TuckBox) -> dict[str, tuple[str, Position]]:
    texts = {
        key: (Markup(text), box.source.at(key))
        for key in ("subtitle", "text")
        if (text := getattr(box.file, key))
    }
    return {"title": (box.about.name, box.about.where), **texts}


def draw_box(box: TuckBox, press: Press) -> Scene:
    net = tuck_net(*box.size)
    press.words.require(box_strings(box))
    row: Row = {
        **{key: press.words.own(*text) for key, text in _texts(box).items()},
        "image": box.image,
        "colour": box.file.colour,
        "scenery": box.file.scenery,
        "cards": str(box.cards),
    }
    with located(box.source.at()):
        colours = box.template.file.colours
        ground = Chooser(box.template, press.look).colour("ground" if "ground" in colours else "white", row)
        ground = ground or "#ffffff"
        faces = Group(tuple(_faces(box, net, press, {**row, "ground": ground})), clip=net.cut)
    nodes = (
        Shape(net.cut, Paint(ground, ground, 2 * _SPILL)),
        faces,
        *_glue_tab(net, press),
        *_guides(net, ground),
    )
    inside = Group(nodes, shift(_SPILL, _SPILL))
    return Scene(net.width + 2 * _SPILL, net.height + 2 * _SPILL, (inside,))


def _faces(box: TuckBox, net: Net, press: Press, row: Row) -> Iterator[Node]:
    painter = press.painter(box.template, box.size[:2], bleed=0)
    yield placed(painter.front(row), *net.panels["front"][:2])
    yield placed(painter.back(row), *net.panels["back"][:2])
    spine = stock_template("box-side")
    # The lid hinges on the back, so from the front it is read the other way up.
    for name, degrees in (("left", 270), ("right", 90), ("lid", 180), ("base", 180)):
        panel = net.panels[name]
        size = (panel.height, panel.width) if degrees % 180 else (panel.width, panel.height)
        scene = press.painter(spine, size, bleed=0).front(row)
        x, y = Box.around(panel.centre, *size)[:2]
        yield Group(scene.nodes, then(shift(x, y), turn(degrees, panel.centre)))


def _glue_tab(net: Net, press: Press) -> Iterator[Node]:
    """Left bare, since glue holds badly on ink."""
    tab = net.panels["tab"]
    yield Group((Shape(rectangle(tab), Paint("#ffffff")),), clip=net.cut)
    side = min(tab.width * 0.6, 5)
    for strip in tab.inset(0, tab.height / 8).rows([1, 1, 1]):
        if "glue" in press.look.icons:
            yield stamped(press.look.icon("glue"), Box.around(strip.centre, side, side))


def _guides(net: Net, ground: Colour) -> Iterator[Node]:
    """Solid lines are cut and dashed ones folded. Folds stay faint, since they show on the finished box."""
    dark = sum(bytes.fromhex(ground[1:])) < 380
    ink = "#ffffff" if dark else "#000000"
    yield Shape(net.folds, Paint(stroke=mix(ground, ink, 0.55), width=0.18, dash=(1.6, 1.2)))
    yield Shape(net.cut + net.slits, Paint(stroke=ink, width=0.25))
