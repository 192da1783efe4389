import pytest

from generator.core.geometry import PAPERS, Box
from generator.scene.document import Piece
from generator.scene.nodes import Paint, Scene, Shape
from generator.scene.shapes import rectangle
from generator.sheets.page_setup import page_setups
from generator.sheets.poster import poster
from tests.sheets.pieces import BACK, FRONT, found, pdf, piece
from tests.support import page_sizes, page_texts, raster

SQUARE = 10


def colour(column, row):
    return 10 + 4 * column, 10 + 4 * row, 77


def chequered(columns, rows):
    squares = (
        Shape(
            rectangle(Box(column * SQUARE, row * SQUARE, SQUARE, SQUARE)),
            Paint("#" + bytes(colour(column, row)).hex()),
        )
        for column in range(columns)
        for row in range(rows)
    )
    return Piece("Board", Scene(columns * SQUARE, rows * SQUARE, tuple(squares)))


@pytest.mark.parametrize("paper", PAPERS)
def test_every_square_is_whole_on_some_page(paper):
    document = pdf([chequered(59, 43)], paper=paper)
    whole = set()
    for page in range(len(page_sizes(document))):
        counts = raster(document, page, dpi=50.8).getcolors(1 << 20)
        whole |= {pixel for count, pixel in counts if count >= 18 * 18}
    assert {colour(column, row) for column in range(59) for row in range(43)} <= whole


def test_parts_are_labelled_and_mapped():
    *parts, assembly = page_texts(pdf([piece(1, 500, 380)]))
    labels = ["A1", "A2", "B1", "B2"]
    assert all(f"part {label}" in text for label, text in zip(labels, parts, strict=True))
    assert all(label in assembly for label in labels) and "500 × 380 mm" in assembly


def test_trimmed_parts_make_up_the_board_and_windows_overlap():
    parts = poster(piece(1, 700, 500), list(page_setups(PAPERS["a4"], "none", (0, 0))), 2, 12).parts
    assert sum(part.share.width * part.share.height for part in parts) == pytest.approx(700 * 500)
    assert parts[0].window.right - parts[1].window.x == pytest.approx(12)
    assert all(part.window.contains(part.share) for part in parts)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_two_sided_poster_is_in_register(paper):
    document = pdf([piece(1, 380, 256, back=True)], paper=paper)
    sizes = page_sizes(document)
    assert len(sizes) == 4
    for page in (0, 2):
        ((_, front),), ((_, back),) = found(document, page, FRONT), found(document, page + 1, BACK)
        assert tuple(back) == pytest.approx(tuple(front.mirrored(Box(0, 0, *sizes[page]))), abs=0.05)
