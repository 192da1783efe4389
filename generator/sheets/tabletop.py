"""Pictures and a saved object for Tabletop Simulator."""

import json
import math
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any
from urllib.parse import quote

from generator.core import limits
from generator.core.errors import warn
from generator.core.options import PrintOptions
from generator.core.provenance import MARK
from generator.core.units import INCH
from generator.scene.document import DataFile, Document, Output, Piece
from generator.scene.nodes import Group, Paint, Scene, Shape
from generator.scene.place import shift
from generator.scene.shapes import rectangle
from generator.sheets.packing import Size
from generator.sheets.plan import size_of

# The simulator's own bounds: 10 by 7 cards, of which it keeps the last for hidden ones, and 4096 pixels.
_COLUMNS, _MOST_CARDS, _MOST_PIXELS = 10, 69, 4096
_CARD_HEIGHT = 88.0  # mm that a card of scale 1 stands for
_CARD_UNITS = 3.06  # its height on the table
_LARGEST_CARD = 160.0  # mm; anything larger is a board
_CARD_SHAPES = {"rectangle": 0, "drawn": 1, "hexagon": 3, "circle": 4}
_BLANK = Paint(fill="#dfe5e8")

Json = dict[str, Any]


def tabletop_files(stem: str, title: str, pieces: Iterable[Piece], options: PrintOptions) -> Iterator[Output]:
    table = _Table(stem, options)
    present = [piece for piece in pieces if piece.copies]
    limits.PIECES.check(sum(piece.copies for piece in present))
    for size, alike in groupby(present, size_of):
        if _is_board(size):
            for piece in alike:
                table.add_board(piece)
        else:
            table.add_deck(title, list(alike))
    if not options.asset_url:
        advice = (
            "Build with --asset-url: the output folder's full path, or the address you will upload it to."
        )
        warn("Tabletop Simulator will ask where the pictures are", advice)
    yield from table.pictures
    saved = {"Note": MARK.decode(), "SaveName": title, "ObjectStates": table.objects}
    yield DataFile(f"{stem}.json", json.dumps(saved, indent=1).encode())


def pictures_needed(size: Size, pieces: int) -> int:
    """For the fronts of that many different pieces."""
    return pieces if _is_board(size) else math.ceil(pieces / _MOST_CARDS)


def _is_board(size: Size) -> bool:
    return max(size.width, size.height) > _LARGEST_CARD


class _Table:
    def __init__(self, stem: str, options: PrintOptions) -> None:
        self.stem = stem
        self.options = options
        self.pictures: list[Document] = []
        self.objects: list[Json] = []
        self._sheets = 0
        self._right = 0.0

    def add_deck(self, title: str, pieces: list[Piece]) -> None:
        scale = pieces[0].front.height / _CARD_HEIGHT
        sheets: Json = {}
        cards = []
        for start in range(0, len(pieces), _MOST_CARDS):
            batch = pieces[start : start + _MOST_CARDS]
            self._sheets += 1
            sheet = {str(self._sheets): self._card_sheet(batch)}
            sheets |= sheet
            for index, piece in enumerate(batch):
                card = _object("Card", piece.name, scale) | {"CardID": 100 * self._sheets + index}
                cards += [card | {"CustomDeck": sheet}] * piece.copies
        ids = [card["CardID"] for card in cards]
        deck = _object("DeckCustom", title, scale) | {
            "DeckIDs": ids,
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
        self._lay(deck if len(cards) > 1 else cards[0], pieces[0].front)

    def add_board(self, piece: Piece) -> None:
        self._sheets += 1
        image = {
            "ImageURL": self._picture("front", piece.front),
            "ImageSecondaryURL": self._picture("back", piece.back) if piece.back else "",
            "CustomTile": {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True},
        }
        # A tile of scale 1 is two units on its shorter side.
        scale = min(piece.front.width, piece.front.height) / _CARD_HEIGHT * _CARD_UNITS / 2
        for _ in range(piece.copies):
            self._lay(_object("Custom_Tile", piece.name, scale) | {"CustomImage": image}, piece.front)

    def _card_sheet(self, pieces: list[Piece]) -> Json:
        front = pieces[0].front
        blank = Scene(front.width, front.height, (Shape(rectangle(front.box), _BLANK),))
        backs = [piece.back or blank for piece in pieces]
        unique = any(back is not backs[0] for back in backs)
        columns = min(_COLUMNS, max(2, math.ceil(math.sqrt(1.43 * (len(pieces) + 1)))))
        rows = max(2, math.ceil((len(pieces) + 1) / columns))
        fronts = [piece.front for piece in pieces]
        return {
            "FaceURL": self._picture("front", _grid(fronts, columns, rows)),
            "BackURL": self._picture("back", _grid(backs, columns, rows) if unique else backs[0]),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": _CARD_SHAPES[pieces[0].cut],
        }

    def _picture(self, side: str, scene: Scene) -> str:
        name = f"{self.stem}-{self._sheets}-{side}"
        dpi = min(self.options.dpi, (_MOST_PIXELS - 1) * INCH / max(scene.width, scene.height))
        self.pictures.append(Document(name, [scene], format="png", dpi=dpi))
        base = self.options.asset_url.replace("\\", "/").rstrip("/")
        file = quote(f"{name}.png") if base.startswith("http") else f"{name}.png"
        return f"{base}/{file}" if base else file

    def _lay(self, thing: Json, scene: Scene) -> None:
        width = scene.width / _CARD_HEIGHT * _CARD_UNITS
        transform = thing["Transform"] | {"posX": round(self._right + width / 2, 3)}
        self.objects.append(thing | {"Transform": transform})
        self._right += width + 0.5


def _object(kind: str, name: str, scale: float) -> Json:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    size = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": name, "Transform": place | size}


def _grid(scenes: list[Scene], columns: int, rows: int) -> Scene:
    width, height = scenes[0].width, scenes[0].height
    clip = rectangle(scenes[0].box)
    cells = (
        Group(scene.nodes, shift(index % columns * width, index // columns * height), clip)
        for index, scene in enumerate(scenes)
    )
    return Scene(columns * width, rows * height, tuple(cells))
