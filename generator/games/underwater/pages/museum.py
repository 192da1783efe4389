"""One side of the museum: the entrance, and four rows of display cases."""

from collections.abc import Iterator
from functools import partial
from random import Random

from generator.core.geometry import Box
from generator.games.underwater.model.pieces import Reward, Side
from generator.games.underwater.pages.easel import Easel
from generator.games.underwater.pages.illustration import standing, water
from generator.games.underwater.pages.pieces import PieceMaker
from generator.scene.nodes import Group, Node, Scene, Shape
from generator.scene.place import placed, shift
from generator.scene.shapes import circle, rectangle

_NUMERAL_WIDTH = 13.0
_GAP = 2.2


def museum_side(maker: PieceMaker, side: Side, bleed: float) -> Scene:
    easel, kit = maker.easel, maker.kit
    box = Box(0, 0, kit.sizes.museum_width, kit.sizes.museum_height)
    whole = Box(0, 0, box.width + 2 * bleed, box.height + 2 * bleed)
    ground = water(easel, whole, 40, 0, Random(side))
    nodes: list[Node] = [Group(tuple(ground), shift(-bleed, -bleed), rectangle(whole))]
    rows = kit.museum.sides[side]
    head, *floors = box.inset(5).rows([1.02, *[1] * len(rows)], _GAP)
    title, entrance = head.columns((1.25, 1), 4)
    nodes += _title(easel, title, side)
    nodes += _floor(maker, entrance, "I", [kit.museum.entrance], ("entrance",))
    for floor, (numeral, rewards) in zip(floors, rows.items(), strict=True):
        nodes += _floor(maker, floor, numeral, list(rewards), ("sides", side, numeral))
    return Scene(box.width, box.height, tuple(nodes))


def _title(easel: Easel, box: Box, side: Side) -> Iterator[Node]:
    yield standing(easel.look.icon("view-council"), box.x + 22, box.bottom - 1, box.height - 2, 44)
    name, rule = Box(box.x + 48, box.y, box.width - 48, box.height).rows((1, 1.15))
    yield easel.text(easel.words("paper.museum.title", side=side), easel.heading(8.5, "deep"), name)
    yield easel.text(easel.words("paper.museum.rule"), easel.body(3), rule, "top")


def _floor(
    maker: PieceMaker, box: Box, numeral: str, rewards: list[Reward], keys: tuple[str, ...]
) -> Iterator[Node]:
    easel = maker.easel
    pillar = box._replace(width=_NUMERAL_WIDTH)
    yield easel.panel(pillar, "band", "deep", 3)
    yield easel.type.label(
        numeral, easel.heading(7, "on-band")._replace(family="Vollkorn"), *pillar.centre, "centre"
    )
    room = Box(pillar.right + _GAP, box.y, box.right - pillar.right - _GAP, box.height)
    for index, place in enumerate(room.columns([1] * len(rewards), _GAP) if rewards else ()):
        reward, shared = rewards[index], numeral == "I"
        row = {
            "set_up": "yes" if reward.laid_out else "no",
            "stand": partial(_stand, easel, maker.kit.sizes.token, bool(reward.laid_out), shared),
        }
        with maker.problems.catching(maker.kit.at("museum", *keys, index), f"museum row {numeral}"):
            yield placed(
                maker.case(reward, (round(place.width, 3), round(place.height, 3)), row), place.x, place.y
            )


def _stand(easel: Easel, token: float, set_up: bool, shared: bool, width: float, height: float) -> Scene:
    """The place for a token, on a plinth."""
    plinth, above = Box(0, 0, width, height).cut_bottom(5.4, 0.6)
    radius = min(token + 0.8, above.width, above.height) / 2
    x, y = above.centre
    nodes: list[Node] = [
        Shape(circle((x + offset, y), radius), easel.paint("sand", "wood-dark", 0.35, (1, 1.1)))
        for offset in ((radius - width / 2, width / 2 - radius, 0) if shared else (0,))
    ]
    nodes += [
        easel.icon("discovery", (x, y), radius * 0.8),
        easel.panel(plinth, "green" if set_up else "water-3", radius=1.4),
    ]
    label = easel.words(
        "paper.museum.set-up" if set_up else "paper.museum.all" if shared else "paper.museum.one"
    )
    style = easel.body(2.5, "paper" if set_up else "ink", "centre", set_up)._replace(leading=1)
    return Scene(width, height, (*nodes, easel.text(label, style, plinth.inset(0.6, 0.2))))
