import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.core.geometry import PAPERS, UNPRINTABLE_MARGIN, Box
from generator.scene.document import Piece
from generator.scene.nodes import Paint, Scene, Shape
from generator.scene.shapes import hexagon, rectangle
from generator.sheets.packing import Sheet, fill_sheets
from generator.sheets.page_setup import page_setups
from generator.sheets.sides import cut_marks
from tests.sheets.pieces import BACK, FRONT, TOP, found, pdf, piece
from tests.support import drawn_paths, inked_box, page_sizes, page_texts, raster


def close(box):
    return pytest.approx(tuple(box), abs=0.05)


@pytest.mark.parametrize(
    ("paper", "size", "held", "wide"),
    [
        ("a4", (63.5, 88.9), 9, False),
        ("letter", (63.5, 88.9), 9, False),
        ("a3", (63, 88), 18, True),
        ("a4", (88, 63), 9, True),
    ],
)
def test_the_page_lies_whichever_way_holds_more(paper, size, held, wide):
    document = pdf([piece(1, *size, copies=held + 1)], paper=paper)
    assert [len(found(document, page, FRONT)) for page in (0, 1)] == [held, 1]
    width, height = page_sizes(document)[0]
    assert (width > height) == wide
    assert all((box.width, box.height) == close(size) for _, box in found(document, 0, FRONT))


def test_every_piece_is_there_count_times():
    document = pdf([piece(number, copies=number) for number in range(7)])
    numbers = [
        number for page in range(len(page_sizes(document))) for number, _ in found(document, page, FRONT)
    ]
    assert Counter(numbers) == {number: number for number in range(1, 7)}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("duplex", ["long", "short"])
@pytest.mark.parametrize("size", [(63, 88), (88, 63)])
def test_each_back_lies_behind_its_front_and_the_same_way_up(paper, duplex, size):
    pieces = [piece(number, *size, back=number % 5 > 0) for number in range(23)]
    document = pdf(pieces, paper=paper, duplex=duplex, bleed=1.5)
    sizes, seen = page_sizes(document), 0
    assert len(sizes) % 2 == 0
    for page in range(0, len(sizes), 2):
        width, height = sizes[page]
        turns_like_a_book = (height > width) == (duplex == "long")
        fronts, tops = dict(found(document, page, FRONT)), dict(found(document, page + 1, TOP))
        for number, back in found(document, page + 1, BACK):
            front = fronts[number]
            if turns_like_a_book:
                assert back == close(front._replace(x=width - front.right))
                assert tops[number][:2] == close((back.x + 1, back.y + 1))
            else:
                assert back == close(front._replace(y=height - front.bottom))
                assert tops[number][:2] == close((back.right - 5, back.bottom - 5))
            seen += 1
    assert seen == 18


@pytest.mark.parametrize("size", [(63, 88), (88, 63)])
def test_the_offset_moves_backs_only_and_on_an_upright_page(size):
    document = pdf([piece(number, *size, back=True) for number in range(9)], offset=(1.5, -0.5))
    assert page_sizes(document) == [close((210, 297))] * 2
    fronts = dict(found(document, 0, FRONT))
    for number, back in found(document, 1, BACK):
        assert back == close(fronts[number].mirrored(Box(0, 0, 210, 297)).moved(1.5, -0.5))


def test_a_gutter_fold_brings_each_back_onto_its_front():
    document = pdf([piece(number, back=True) for number in range(4)], duplex="fold")
    ((width, height),) = page_sizes(document)
    fronts, backs = dict(found(document, 0, FRONT)), dict(found(document, 0, BACK))
    assert len(fronts) == len(backs) == 4
    assert any(
        stroke and abs(box.x - width / 2) + box.width < 0.05 for box, _, stroke in drawn_paths(document)
    )
    assert width / 2 - max(front.right for front in fronts.values()) == pytest.approx(3, abs=0.05)
    for number, front in fronts.items():
        assert backs[number] == close(front.mirrored(Box(0, 0, width, height)))


def test_fronts_only_on_request():
    assert len(page_sizes(pdf([piece(1, back=True)], duplex="none"))) == 1


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "asked", [{}, {"bleed": 3}, {"duplex": "fold"}, {"offset": (4, -4)}, {"lang": "qps"}]
)
def test_nothing_lies_in_the_unprintable_margin(paper, asked):
    kinds = [
        (63.5, 88.9, "rectangle", 18),
        (20, 20, "circle", 200),
        (40, 34.64, "hexagon", 9),
        (420, 300, "rectangle", 1),
    ]
    pieces = [piece(1, width, height, True, cut=cut, copies=count) for width, height, cut, count in kinds]
    document = pdf(pieces, paper=paper, **asked)
    for page, size in enumerate(page_sizes(document)):
        if ink := inked_box(document, page, dpi=50.8):
            assert Box(0, 0, *size).inset(UNPRINTABLE_MARGIN - 0.51).contains(ink), page


def test_art_is_cut_off_at_the_bleed():
    spilling = Scene(60, 60, (Shape(rectangle(Box(-20, -20, 100, 100)), Paint("#ff0000")),))
    red = (
        raster(pdf([Piece("Red", spilling)], bleed=3), dpi=254)
        .getchannel("G")
        .point(lambda green: 255 * (green < 9))
    )
    assert red.histogram()[255] / 100 == pytest.approx(66 * 66, rel=0.02)


@given(
    sizes=st.lists(
        st.tuples(st.floats(15, 150), st.floats(15, 150), st.integers(1, 14)), min_size=1, max_size=4
    ),
    bleed=st.sampled_from([0, 1, 3]),
    gap=st.sampled_from([0, 4]),
    duplex=st.sampled_from(["none", "long", "fold"]),
    paper=st.sampled_from(sorted(PAPERS)),
)
def test_pieces_never_overlap_and_marks_never_cross_one(sizes, bleed, gap, duplex, paper):
    pieces = [piece(0, width, height, copies=count) for width, height, count in sizes]
    planned = list(fill_sheets(pieces, list(page_setups(PAPERS[paper], duplex, (0, 0))), bleed, gap))
    sheets = [sheet for sheet in planned if isinstance(sheet, Sheet)]
    placed = sum(len(block.pieces) for sheet in sheets for block in sheet.blocks)
    assert placed + len(planned) - len(sheets) == sum(count for *_, count in sizes)
    for sheet in sheets:
        art = [place.inset(-bleed) for block in sheet.blocks for place in block.places]
        assert not any(one.overlaps(other, 1e-3) for one, other in combinations(art, 2))
        assert all(sheet.setup.area.contains(box, 1e-3) for box in art)
        for block in sheet.blocks:
            (marks,) = cut_marks(block.size, tuple(block.places), bleed, sheet.setup.room)
            for (_, start), (_, end) in zip(marks.outline[::2], marks.outline[1::2], strict=True):
                (x0, x1), (y0, y1) = sorted((start[0], end[0])), sorted((start[1], end[1]))
                assert math.dist(start, end) >= 0.99
                assert not any(Box(x0, y0, x1 - x0, y1 - y0).inset(-0.1).overlaps(box) for box in art)


@pytest.mark.parametrize("size", [(40, 20 * 3**0.5), (20 * 3**0.5, 40)])
def test_hexagons_share_their_cuts(size):
    boxes = [box for _, box in found(pdf([piece(1, *size, cut="hexagon", copies=60)]), 0, FRONT)]
    edges = Counter()
    for box in boxes:
        corners = [point for _, point in hexagon(box) if point]
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            edges[round(start[0] + end[0] + 0.123), round(start[1] + end[1] + 0.123)] += 1
    assert len(boxes) >= 40
    assert max(edges.values()) == 2
    assert 2 * list(edges.values()).count(2) > 0.75 * 6 * len(boxes)


def test_small_groups_share_a_sheet():
    pieces = [piece(1, copies=3), piece(2, 20, 20, cut="circle", copies=20), piece(3, 40, 40, copies=4)]
    assert len(page_sizes(pdf(pieces))) == 1


def test_the_ruler_is_fifty_millimetres_and_says_so():
    document = pdf([piece(1)], lang="pl")
    assert any(stroke and box[2:] == close((50, 2.4)) for box, _, stroke in drawn_paths(document))
    assert "To nie 50 mm?" in page_texts(document)[0]


@pytest.mark.parametrize("asked", [{"bleed": 11}, {"bleed": -1}, {"offset": (0, 30)}])
def test_senseless_settings_are_refused(asked):
    with pytest.raises(InputError, match="10 mm"):
        pdf([piece(1)], **asked)
