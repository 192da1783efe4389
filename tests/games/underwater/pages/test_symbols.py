"""The kit's icons: one for all that an effect can say, and no two alike in a small grey print."""

from io import BytesIO
from itertools import combinations
from typing import get_args

import pytest
from PIL import Image, ImageChops, ImageStat

from generator.backends.write import page_png
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.games.underwater.loading import kit_context
from generator.games.underwater.model import board, effects
from generator.games.underwater.model.effects import Condition, Effect
from generator.games.underwater.pages import tags
from generator.games.underwater.pages.symbols import art_tables, effect_strip
from generator.scene.nodes import Scene
from generator.scene.shapes import stamped

CONTEXT = kit_context(PrintOptions())


def test_every_word_of_the_effect_language_has_a_picture_of_its_own():
    point = {"point": 1}
    timings = [trigger for trigger in get_args(effects.Timing) if trigger != "permanent"]
    said = [
        *(Effect(gain={name: 1}) for name in (*effects.RESOURCES, *get_args(effects.Deed))),
        *(Effect(trigger="permanent", gain={name: 1}) for name in effects.RULES),
        *(Effect(trigger=trigger, gain={"kelp": 2}) for trigger in (*timings, *effects.EVENTS)),
        *(Effect(condition=Condition(count=name), gain=point) for name in get_args(effects.Counted)),
    ]
    strips = [effect_strip(CONTEXT, [effect], 50, 10).nodes[0].scene for effect in said]
    pictures = {tuple(stamp.scene for stamp in strip.nodes) for strip in strips}
    # A Special card for free looks the same from the museum as from the deck.
    assert len(pictures) == len(said) - 1


def test_every_scenery_of_a_board_file_can_be_drawn():
    sceneries = art_tables()["sceneries"]
    assert set(sceneries) == set(get_args(board.Scenery))
    motifs = {f"sea-{name}" for scenery in sceneries.values() for name in scenery["large"] + scenery["small"]}
    assert motifs <= set(CONTEXT.icons)


def test_every_subject_of_a_card_can_be_drawn():
    subjects = art_tables()["subjects"]
    assert {*subjects["by-word"].values(), *subjects["by-icon"].values()} <= set(CONTEXT.icons)
    assert set(subjects["by-icon"]) <= set(CONTEXT.icons)


def test_every_sort_of_tag_has_a_plate():
    assert set(art_tables()["plates"]) == set(get_args(tags.Sort))


def ink_at_4_mm(name):
    """Black and white, as a poor copier leaves it."""
    png = page_png(Scene(4, 4, (stamped(CONTEXT.icon(name), Box(0, 0, 4, 4)),)), 200, "grey")
    return Image.open(BytesIO(png)).convert("L").point(lambda grey: 255 * (grey < 170))


@pytest.mark.parametrize(
    "family",
    [
        effects.RESOURCES,
        ("farm", "desalination", "laboratory", "building", "tunnel", "city", "symbiotic-city"),
        ("green", "red", "yellow"),
        ("metropolis-blue", "metropolis-brown", "metropolis-green"),
        ("player-black", "player-blue", "player-orange", "player-purple"),
        get_args(effects.Timing),
    ],
)
def test_icons_of_a_family_differ_without_colour(family):
    for one, other in combinations(family, 2):
        differing = ImageStat.Stat(ImageChops.difference(ink_at_4_mm(one), ink_at_4_mm(other))).mean[0] / 255
        assert differing > 0.07, (one, other)
