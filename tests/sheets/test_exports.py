import io
import json

import pytest
from PIL import Image

from generator.api.rendering import to_bytes
from generator.core.errors import InputWarning
from generator.core.geometry import PAPERS
from generator.scene.document import Document, Piece
from generator.scene.nodes import Scene
from generator.sheets.imposition import booklet
from tests.sheets.pieces import FRONT, files, found, piece, side
from tests.support import drawn_paths, page_sizes, page_texts


def test_one_file_a_card_with_bleed():
    named = piece(1, back=True, copies=2)._replace(name='CON: "Żuraw"/..?')
    written = files([named, piece(2)], export="cards")
    assert list(written) == ["deck/001-con-żuraw.pdf", "deck/002-con-żuraw.pdf", "deck/003-card-2.pdf"]
    assert page_sizes(written["deck/001-con-żuraw.pdf"]) == [pytest.approx((69.35, 94.35), abs=0.05)] * 2


def test_a_thousand_cards_sort_in_order():
    names = list(files([piece(1, copies=1000)], export="cards", format="svg"))
    assert names == sorted(names) and names[0] == "deck/0001-card-1.svg"


def test_pictures_of_backs_are_files_of_their_own():
    written = files([piece(1, back=True)], export="cards", format="png", dpi=20)
    assert list(written) == ["deck/001-card-1.png", "deck/001-card-1-back.png"]


def test_tabletop_ids_point_at_the_right_cells():
    pieces = [piece(number, back=True, copies=1 + number % 2) for number in range(75)]
    written = files([*pieces, piece(99, 300, 200)], export="tts", dpi=20, asset_url="C:\\Games\\")
    deck, board = json.loads(written["deck.json"])["ObjectStates"]
    assert len(deck["DeckIDs"]) == len(deck["ContainedObjects"]) == 112
    for card in deck["ContainedObjects"]:
        number, cell = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 and sheet["UniqueBack"]
        picture = Image.open(io.BytesIO(written[sheet["FaceURL"].removeprefix("C:/Games/")])).convert("RGB")
        row, column = divmod(cell, sheet["NumWidth"])
        middle = (
            (column + 0.5) * picture.width / sheet["NumWidth"],
            (row + 0.5) * picture.height / sheet["NumHeight"],
        )
        assert card["Nickname"] == f"Card {picture.getpixel(middle)[2]}"
    assert board["CustomImage"]["ImageURL"].removeprefix("C:/Games/") in written


def test_tabletop_pictures_stay_within_the_simulators_size():
    strip = Scene(900, 10, ())
    with pytest.warns(InputWarning, match="--asset-url"):
        written = files([Piece("Long", strip)], export="tts")
    assert 4000 < Image.open(io.BytesIO(written["deck-1-front.png"])).width <= 4096


@pytest.mark.parametrize(
    ("rtl", "order"), [(False, [[1], [2], [6, 3], [4, 5]]), (True, [[1], [2], [3, 6], [5, 4]])]
)
def test_a_booklet_reads_in_order_once_folded(rtl, order):
    pages = [side(FRONT, number, 148.5, 210) for number in range(1, 7)]
    ((_, document),) = to_bytes([Document("booklet", booklet(pages, PAPERS["a4"], rtl))])
    assert [[number for number, _ in found(document, page, FRONT)] for page in range(4)] == order
    assert (found(document, 0, FRONT)[0][1].x > 100) != rtl


def test_the_calibration_scales_read_zero_until_an_offset_moves_them(boardpress):
    def middle_ticks(*more):
        assert boardpress("calibrate", *more).status == 0
        ticks = [box for box, _, stroke in drawn_paths("output/calibration.pdf", 1) if stroke]
        across = sorted(box.x for box in ticks if box.width < 0.01)
        down = sorted(box.y for box in ticks if box.height < 0.01)
        return across[len(across) // 2], down[len(down) // 2]

    assert middle_ticks() == pytest.approx((105, 148.5), abs=0.01)
    assert middle_ticks("--offset", "1,5;-2") == pytest.approx((106.5, 146.5), abs=0.01)
    assert "--offset" in page_texts("output/calibration.pdf")[0]
