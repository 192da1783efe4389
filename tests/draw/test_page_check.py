"""The page check on bare scenes, which have no names."""

import pytest

from generator.core.geometry import Box
from generator.draw.page_check.areas import Area
from generator.draw.page_check.inspector import page_faults
from generator.scene.nodes import Gradient, Group, Paint, Scene, Shape, Stamp
from generator.scene.shapes import circle, compound, line, rectangle, shift, turn
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

SETTER = Typesetter()
BLACK, WHITE = "#000000", "#ffffff"
PAGE, LEFT, RIGHT = Box(0, 0, 100, 100), Box(0, 0, 50, 100), Box(50, 0, 50, 100)


def text(words="Harbour master", colour=BLACK, x=50, y=50, size=4):
    return SETTER.label(words, TextStyle(size=size, colour=colour), x, y, "centre")


def fill(colour, box=PAGE, **more):
    return Shape(rectangle(box), Paint(colour, **more))


def stamp(*nodes, **more):
    return Stamp(Scene(100, 100, nodes, **more))


def fading(first, last):
    return fill("#808080", gradient=Gradient(((0, first), (0.3, first), (1, last)), (0, 100, 100, 0, 0, 0)))


RING = Shape(compound([circle((50, 50), 45), circle((50, 50), 30)]), Paint(BLACK, even_odd=True))
CASES = {
    "plain": ([text()], []),
    "white on white": ([text(colour=WHITE)], ["faint"]),
    "yellow on white": ([text(colour="#ffff00")], ["faint"]),
    "white on orange": ([fill("#e27d2d"), text(colour=WHITE)], []),
    "half on its own colour": ([fill(BLACK, LEFT), text()], ["faint"]),
    "on a panel over its own colour": ([fill(BLACK), fill(WHITE, PAGE.inset(20)), text()], []),
    "on a thin veil over its own colour": ([fill(BLACK), fill(WHITE, opacity=0.1), text()], ["faint"]),
    "on a thick veil over its own colour": ([fill(BLACK), fill(WHITE, opacity=0.7), text()], []),
    "in the hole of a ring": ([RING, text()], []),
    "on the light end of a gradient": ([fading(BLACK, WHITE), text(y=90)], []),
    "on the dark end of a gradient": ([fading(BLACK, WHITE), text(y=20)], ["faint"]),
    "on a faded stamp": ([stamp(fill(BLACK), opacity=0.2), text()], []),
    "where a stamp is masked away": ([stamp(fill(BLACK), mask=(fill(WHITE, LEFT),)), text(x=75)], []),
    "where a masked stamp shows": ([stamp(fill(BLACK), mask=(fill(WHITE, LEFT),)), text(x=25)], ["faint"]),
    "under a fill": ([text(), fill(WHITE)], ["covered"]),
    "its end under a fill": ([text(), fill(WHITE, Box(60, 0, 40, 100))], ["covered"]),
    "its top under a fill": ([text(), fill(WHITE, Box(0, 0, 100, 50.5))], ["covered"]),
    "under a stamp": ([text(), stamp(fill(WHITE, RIGHT))], ["covered"]),
    "under a highlighter": ([text(), fill("#ffff00", opacity=0.3)], []),
    "under a fill that is clipped away": ([text(x=25), Group((fill(WHITE),), clip=rectangle(RIGHT))], []),
    "crossed by a hair": ([text(), Shape(line((0, 50), (100, 50)), Paint(stroke=BLACK))], []),
    "under a broad line": (
        [text(), Shape(line((0, 50), (100, 50)), Paint(stroke=BLACK, width=4))],
        ["covered"],
    ),
    "turned under a fill": ([Group((text(x=30),), turn(135, (50, 50))), fill(WHITE, RIGHT)], ["covered"]),
    "turned clear of a fill": ([Group((text(x=30),), turn(135, (50, 50))), fill(WHITE, LEFT)], []),
    "on other text": ([text(), text("Kelp farm", y=51)], ["overprinted"]),
    "across other text": ([text(), Group((text("Kelp farm"),), turn(30, (50, 50)))], ["overprinted"]),
    "tightly under other text": ([text(), text("Kelp farm", y=53.4)], []),
    "with a shadow": ([text(x=50.3, y=50.3), text(colour=WHITE)], []),
    "on a watermark": ([text("7", "#e4e4e4", size=40), text()], []),
    "on a large black figure": ([text("8", size=40), text()], ["overprinted"]),
    "off the page": ([text(x=95)], ["cut-off"]),
    "in a poster's window": ([Group((Group((text(),), shift(45, 0)),), clip=rectangle(PAGE.inset(5)))], []),
}


def found(nodes, grey=False):
    return [fault.key.removeprefix("page.") for fault in page_faults(Scene(100, 100, tuple(nodes)), grey)]


@pytest.mark.parametrize("case", CASES)
def test_text(case):
    nodes, faults = CASES[case]
    assert found(nodes) == faults


def test_hue_alone_serves_in_colour_and_not_in_grey():
    nodes = fill("#d03030"), text(colour="#208020")
    assert (found(nodes), found(nodes, grey=True)) == ([], ["faint-in-grey"])


def test_one_fault_is_found_among_hundreds_of_marks():
    spots = [(5 + 6 * column, 5 + 6 * row) for column in range(15) for row in range(15)]
    discs = Shape(compound(circle(spot, 2.8) for spot in spots[:-1]), Paint(BLACK))
    numbers = [text(str(n), WHITE, *spot, size=2) for n, spot in enumerate(spots)]
    assert [fault.text for fault in page_faults(Scene(100, 100, (discs, *numbers)), False)] == ["224"]


@pytest.mark.parametrize(
    ("bounds", "side"),
    [
        ((45, 45, 55, 55), "inside"),
        ((30, 30, 34, 34), "outside"),
        ((65, 45, 75, 55), "edge"),
        ((0, 0, 99, 99), "edge"),
    ],
)
def test_a_box_against_a_disc(bounds, side):
    assert Area(circle((50, 50), 20)).side_of(bounds) == side
