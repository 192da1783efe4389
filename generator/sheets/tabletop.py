"""Pieces for Tabletop Simulator: pictures, and a saved object that lays them on its table."""

import hashlib
import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from urllib.parse import quote

from generator.core import limits
from generator.core.errors import warn
from generator.core.options import PrintOptions
from generator.core.provenance import MARK
from generator.core.units import INCH
from generator.scene.document import DataFile, Document, Output, Piece
from generator.scene.fingerprint import Fingerprints
from generator.scene.nodes import Group, Paint, Scene, Shape
from generator.scene.shapes import rectangle, shift
from generator.sheets.packing import TrimSize, size_of

# The simulator's own bounds: 10 by 7 cards, of which it keeps the last for hidden ones, and 4096 pixels.
_COLUMNS, _MOST_CARDS, _MOST_PIXELS = 10, 69, 4096
_CARD_HEIGHT = 88.0  # mm that a card of scale 1 stands for
_CARD_UNITS = 3.06  # its height on the table
_APART = 0.5  # between things on the table
_ROW = 30.0  # the most that a row of them spans, so that all lie on the usual tables
_BOARD_THICKNESS = 0.1
_HASH_DIGITS = 10
_CARD_ASPECT = 1.43  # about a card's height over its width, so that a sheet of them is near square
_LARGEST_CARD = 160.0  # mm; anything larger is a board
_CARD_SHAPES = {"rectangle": 0, "drawn": 1, "hexagon": 3, "circle": 4}
_BLANK = Paint(fill="#dfe5e8")

Json = dict[str, Any]


def tabletop_files(stem: str, title: str, pieces: Iterable[Piece], options: PrintOptions) -> Iterator[Output]:
    saved = _SavedObject(stem, options)
    present = [piece for piece in pieces if piece.copies]
    limits.PIECES.check(sum(piece.copies for piece in present))
    stacks = defaultdict(list)
    for piece in present:
        stacks[piece.stack or title, size_of(piece)].append(piece)
    for (name, size), alike in stacks.items():
        if _is_board(size):
            saved.add_boards(alike)
        else:
            saved.add_deck(name, alike)
    if not options.asset_url:
        warn("sheets.no-asset-url")
    yield from saved.pictures
    contents = {"Note": MARK.decode(), "SaveName": title, "ObjectStates": list(_on_the_table(saved.piles))}
    yield DataFile(f"{stem}.json", json.dumps(contents, indent=1).encode())


def pictures_needed(size: TrimSize, pieces: int) -> int:
    """For the fronts of that many different pieces."""
    return pieces if _is_board(size) else math.ceil(pieces / _MOST_CARDS)


def _is_board(size: TrimSize) -> bool:
    return max(size.width, size.height) > _LARGEST_CARD


class _Pile(NamedTuple):
    """A deck, or boards one on another. Its size is in the table's units."""

    things: list[Json]
    width: float
    depth: float


def _pile(things: list[Json], front: Scene) -> _Pile:
    return _Pile(things, *(mm / _CARD_HEIGHT * _CARD_UNITS for mm in (front.width, front.height)))


def _on_the_table(piles: list[_Pile]) -> Iterator[Json]:
    """In rows, round the middle."""
    rows: list[list[_Pile]] = [[]]
    for pile in piles:
        if rows[-1] and _span(other.width for other in (*rows[-1], pile)) > _ROW:
            rows.append([])
        rows[-1].append(pile)
    depths = [max((pile.depth for pile in row), default=0) for row in rows]
    near = -_span(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -_span(pile.width for pile in row) / 2
        for pile in row:
            for level, thing in enumerate(pile.things):
                place = {
                    "posX": left + pile.width / 2,
                    "posY": 1 + 2 * _BOARD_THICKNESS * level,
                    "posZ": near + depth / 2,
                }
                transform = thing["Transform"] | {axis: round(at, 3) for axis, at in place.items()}
                yield thing | {"Transform": transform}
            left += pile.width + _APART
        near += depth + _APART


def _span(lengths: Iterable[float]) -> float:
    return sum(length + _APART for length in lengths) - _APART


class _SavedObject:
    """Decks and boards, and the pictures that they need."""

    def __init__(self, stem: str, options: PrintOptions) -> None:
        self.stem = stem
        self.options = options
        self.pictures: list[Document] = []
        self.piles: list[_Pile] = []
        self._sheets = 0
        self._fingerprints = Fingerprints()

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
        deck = _object("DeckCustom", title, scale)
        deck |= {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}
        self.piles.append(_pile([deck if len(cards) > 1 else cards[0]], pieces[0].front))

    def add_boards(self, pieces: list[Piece]) -> None:
        tiles = [tile for piece in pieces for tile in [self._tile(piece)] * piece.copies]
        self.piles.append(_pile(tiles, pieces[0].front))

    def _tile(self, piece: Piece) -> Json:
        self._sheets += 1
        image = {
            "ImageURL": self._picture("front", piece.front),
            "ImageSecondaryURL": self._picture("back", piece.back) if piece.back else "",
            "CustomTile": {"Type": 0, "Thickness": _BOARD_THICKNESS, "Stackable": False, "Stretch": True},
        }
        # A tile of scale 1 is two units on its shorter side.
        scale = min(piece.front.width, piece.front.height) / _CARD_HEIGHT * _CARD_UNITS / 2
        return _object("Custom_Tile", piece.name, scale) | {"CustomImage": image}

    def _card_sheet(self, pieces: list[Piece]) -> Json:
        front = pieces[0].front
        blank = Scene(front.width, front.height, (Shape(rectangle(front.box), _BLANK),))
        backs = [piece.back or blank for piece in pieces]
        unique = len(set(map(self._fingerprints.of, backs))) > 1
        columns = min(_COLUMNS, max(2, math.ceil(math.sqrt(_CARD_ASPECT * (len(pieces) + 1)))))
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
        dpi = min(self.options.dpi, (_MOST_PIXELS - 1) * INCH / max(scene.width, scene.height))
        # The simulator keeps a picture for ever under its address, so a changed one needs another name.
        look = f"{self._fingerprints.of(scene)} {dpi} {self.options.ink}"
        name = f"{self.stem}-{self._sheets}-{side}-{hashlib.sha256(look.encode()).hexdigest()[:_HASH_DIGITS]}"
        self.pictures.append(Document(name, [scene], format="png", dpi=dpi))
        base = self.options.asset_url.replace("\\", "/").rstrip("/")
        file = quote(f"{name}.png") if base.startswith("http") else f"{name}.png"
        return f"{base}/{file}" if base else file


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
