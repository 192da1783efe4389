"""One side of the museum: the entrance, and four rows of display cases."""

from collections.abc import Sequence
from functools import partial
from random import Random

from generator.core.geometry import Box
from generator.core.messages import message
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.games.underwater.model.pieces import Reward, Side
from generator.games.underwater.pages.illustration import standing, water
from generator.games.underwater.pages.pieces import PieceMaker
from generator.scene.nodes import Group, Scene
from generator.scene.place import placed, shift
from generator.scene.shapes import circle, rectangle

_NUMERAL_WIDTH = 13.0
_GAP = 2.2


def museum_side(maker: PieceMaker, side: Side, bleed: float) -> Scene:
    context, kit = maker.context, maker.kit
    canvas = Canvas(context, kit.sizes.museum_width, kit.sizes.museum_height, mirrors=False)
    whole = canvas.box.inset(-bleed).moved(bleed, bleed)
    canvas.add(
        Group(tuple(water(context, whole, 40, 0, Random(side))), shift(-bleed, -bleed), rectangle(whole))
    )
    rows = kit.museum.sides[side]
    head, *boxes = canvas.box.inset(5).rows([1.02, *[1] * len(rows)], _GAP)
    title, entrance = head.columns((1.25, 1), 4)
    _title(canvas, title, side)
    _row(canvas, maker, entrance, "I", [kit.museum.entrance], ("entrance",))
    for box, (numeral, rewards) in zip(boxes, rows.items(), strict=True):
        _row(canvas, maker, box, numeral, rewards, ("sides", side, numeral))
    return canvas.scene()


def _title(canvas: Canvas, box: Box, side: Side) -> None:
    context = canvas.context
    canvas.add(standing(context.icon("view-council"), box.x + 22, box.bottom - 1, box.height - 2, 44))
    name, rule = Box(box.x + 48, box.y, box.width - 48, box.height).rows((1, 1.15))
    canvas.fit(context.words("paper.museum.title", side=side), context.style(8.5, "deep", "heading"), name)
    canvas.fit(context.words("paper.museum.rule"), context.style(3), rule, valign="top")


def _row(
    canvas: Canvas,
    maker: PieceMaker,
    box: Box,
    numeral: str,
    rewards: Sequence[Reward],
    keys: tuple[str, ...],
) -> None:
    context, kit = canvas.context, maker.kit
    pillar = box._replace(width=_NUMERAL_WIDTH)
    canvas.panel(pillar, "band", "deep", radius=3)
    canvas.label(numeral, context.style(7, "on-band", "heading", family="Vollkorn"), pillar.centre)
    if not rewards:
        return
    room = Box(pillar.right + _GAP, box.y, box.right - pillar.right - _GAP, box.height)
    places, subject = room.columns([1] * len(rewards), _GAP), message("underwater.museum-row", row=numeral)
    for index, (reward, place) in enumerate(zip(rewards, places, strict=True)):
        set_up = bool(reward.laid_out)
        row = {
            "set_up": "yes" if set_up else "no",
            "stand": partial(_stand, context, kit.sizes.token, set_up, numeral == "I"),
        }
        with maker.problems.catching(kit.at("museum", *keys, index), subject):
            case = maker.case(reward, (round(place.width, 3), round(place.height, 3)), row)
            canvas.add(placed(case, place.x, place.y))


def _stand(context: Context, token: float, set_up: bool, shared: bool, width: float, height: float) -> Scene:
    """The place for a token, on a plinth."""
    canvas = Canvas(context, width, height, mirrors=False)
    plinth, above = canvas.box.cut_bottom(5.4, 0.6)
    radius = min(token + 0.8, above.width, above.height) / 2
    x, y = above.centre
    for offset in (radius - width / 2, width / 2 - radius, 0) if shared else (0,):
        canvas.shape(circle((x + offset, y), radius), context.paint("sand", "wood-dark", 0.35, (1, 1.1)))
    canvas.icon("discovery", Box.around((x, y), radius * 0.8, radius * 0.8))
    if set_up:
        label, fill, colour = "paper.museum.set-up", "green", "paper"
    else:
        label, fill, colour = "paper.museum.all" if shared else "paper.museum.one", "water-3", "ink"
    canvas.panel(plinth, fill, radius=1.4)
    style = context.style(2.5, colour, align="centre", bold=set_up, leading=1)
    canvas.fit(context.words(label), style, plinth.inset(0.6, 0.2))
    return canvas.scene()
