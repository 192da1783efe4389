"""Nothing that we bundle raises the page check, in any ink."""

from dataclasses import replace

import pytest

from generator.api.designing import starter
from generator.api.game_words import GameWords
from generator.api.loading import load
from generator.api.rendering import render
from generator.core.bundled import CONTENT
from generator.core.errors import collected_warnings
from generator.core.options import PrintOptions
from generator.draw.page_check.faults import Unseen
from generator.draw.page_check.inspector import page_faults
from generator.kinds.registry import GAMES, game_of, kind_named, kind_names
from generator.scene.document import Document
from generator.scene.nodes import Paint, Shape
from generator.scene.shapes import rectangle
from generator.sheets.calibration import calibration
from tests.support import write

COLOURS = [
    "",
    "red",
    "orange",
    "yellow",
    "green",
    "teal",
    "blue",
    "purple",
    "pink",
    "brown",
    "grey",
    "white",
    "black",
]
SETS = {
    "classic": "kind: deck\ntemplate: classic\nback: yes\ncards",
    "full-art": "kind: deck\ntemplate: full-art\nback: yes\ncards",
    "minimal": "kind: deck\ntemplate: minimal\nback: yes\ncards",
    "prototype": "kind: deck\ntemplate: prototype\ncards",
    "square": "kind: tiles\nback: yes\ntiles",
    "hexagon": "kind: tiles\nshape: hexagon\ntiles",
    "token": "kind: tokens\nback: yes\ntokens",
}


def pages_of(outputs):
    return [page for output in outputs if isinstance(output, Document) for page in output.pages]


def unseen(definitions):
    """Grey ink prints the same scenes as colour, and asks more of them."""
    with collected_warnings() as warnings:
        for ink in ("grey", "grey-saver"):
            assert pages_of(render(definitions, PrintOptions(ink=ink)))
    return [str(found) for found in warnings if isinstance(found, Unseen)]


@pytest.mark.parametrize("game", GAMES)
def test_every_page_of_a_game_that_saves_ink(game):
    """test_shipped_pages.py lays them out in full colour, and checks them too."""
    options = PrintOptions(ink="saver")
    jobs = [*GameWords(game, options).pages("en"), [calibration(options)]]
    pages = [page for outputs in jobs for page in pages_of(outputs)]
    assert len(pages) > 30 and [fault for page in pages for fault in page_faults(page, grey=True)] == []
    spoilt = replace(pages[0], nodes=(*pages[0].nodes, Shape(rectangle(pages[0].box), Paint("#ffffff"))))
    assert page_faults(spoilt, grey=True)


def test_starters_and_themes(tmp_path):
    general = [kind for kind in kind_names() if kind_named(kind).render and not game_of(kind)]
    files = [write(tmp_path / f"{kind}.yaml", starter(kind)) for kind in general]
    assert unseen(load(*files, *CONTENT.glob("themes/*.yaml"))) == []


@pytest.mark.parametrize("name", SETS)
def test_each_template_in_every_colour(name, tmp_path):
    number, more = ("cost", "Old.") if "deck" in SETS[name] else ("value", "")
    rows = [f"title,{number},type,text,icon,colour,back_colour,flavour"]
    for n, colour in enumerate(COLOURS):
        rows.append(
            f"Far Shore,{8 + n},Land,Gain 1 {{coin}}.,{'tree' if n % 2 else ''},{colour},{colour},{more}"
        )
    write(tmp_path / "rows.csv", "\n".join(rows))
    with collected_warnings():  # a token has no use for some of the columns
        definitions = load(write(tmp_path / "set.yaml", f"{SETS[name]}: rows.csv"))
    assert unseen(definitions) == []


@pytest.mark.parametrize("colour", ["yellow", "black", "white"])
def test_boards_and_boxes_in_awkward_colours(colour, tmp_path):
    board = """
kind: board
size: 270 x 185 mm
track: 50
grid: {columns: 5, rows: 4, cell: 24, x: 30, labels: true, cells: {A1: {title: Start, icon: house}}}
spaces: [{title: Draw pile, icon: card, x: 182, y: 52, size: poker}]
"""
    box = "kind: box\ncards: 54\nsubtitle: For two\ntext: Sail out.\n"
    files = [write(tmp_path / f"{n}.yaml", f"{keys}colour: {colour}") for n, keys in enumerate((board, box))]
    assert unseen(load(*files)) == []
