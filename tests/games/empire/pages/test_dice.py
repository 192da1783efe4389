from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from generator.core.options import PrintOptions
from generator.games.empire.model.dice import die
from generator.games.empire.pages.dice_page import dice_page
from generator.games.empire.pages.frame import empire_context
from generator.games.empire.pages.nets import net
from generator.scene.document import Document
from tests.games.empire.pages.printing import assert_clear_margins, pdf_of
from tests.support import page_texts


def sides_of(face):
    return sorted(round(abs(a - b), 3) for a, b in zip(face, (*face[1:], face[0]), strict=True))


def mask(polygon, reach):
    """Drawn a little small, so that neighbours do not touch."""
    middle, picture = sum(polygon) / len(polygon), Image.new("1", (600, 600))
    points = [(middle + (point - middle) * 0.8) * 290 / reach + (300 + 300j) for point in polygon]
    ImageDraw.Draw(picture).polygon([(point.real, point.imag) for point in points], fill=1)
    return picture


@pytest.mark.parametrize(("sides", "edges"), [(6, 12), (8, 12), (10, 20), (12, 30), (20, 30)])
def test_a_net_has_equal_faces_a_tab_for_every_seam_and_no_overlap(sides, edges):
    flat = net(sides)
    assert len(flat.faces) == sides and all(sides_of(face) == sides_of(flat.faces[0]) for face in flat.faces)
    assert len(flat.tabs) == edges - (sides - 1)
    reach = max(abs(point) for cut in flat.cuts for point in cut)
    for one, other in combinations([mask(part, reach) for part in (*flat.faces, *flat.tabs)], 2):
        assert ImageChops.logical_and(one, other).getbbox() is None


@pytest.mark.parametrize(
    ("dice", "times"),
    [
        ((die(6), die(6)), dict.fromkeys(range(1, 7), 4)),
        # The d4 folds into eight faces; the d7 can only be a spinner.
        ((die(4), die(7)), {1: 4, 2: 4, 3: 4, 4: 4, 5: 1, 6: 1, 7: 1}),
        (((2, 5, 9), die(6)), {1: 2, 2: 2 + 3, 3: 2, 4: 2, 5: 2 + 3, 6: 2, 9: 3}),
        (((2, 2, 9), (5,)), {2: 4 + 2, 9: 2 + 1, 5: 6 + 1}),
    ],
)
def test_the_page_shows_each_face_as_often_as_the_dice_do(dice, times):
    pdf = pdf_of(Document("dice", [dice_page(empire_context(PrintOptions()), dice)]))
    digits = Counter(int(char) for char in page_texts(pdf)[0].split("Cut along")[1] if char.isdigit())
    assert digits == times
    assert_clear_margins(pdf)
