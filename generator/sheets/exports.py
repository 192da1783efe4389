"""Pieces for other hands than a home printer's: a print service, or Tabletop Simulator."""

import json
import math
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any
from urllib.parse import quote

from generator.core import limits
from generator.core.errors import warn
from generator.core.names import slug
from generator.core.options import PrintOptions
from generator.core.provenance import MARK
from generator.core.units import INCH
from generator.scene.document import DataFile, Document, Output, Piece
from generator.scene.nodes import Group, Paint, Scene, Shape
from generator.scene.shapes import placed, rectangle, shift
from generator.sheets.packing import TrimSize, copies, size_of

_LEAST_DIGITS = 3  # so that adding cards to a deck does not rename its files

# The simulator's own bounds: 10 by 7 cards, of which it keeps the last for hidden ones, and 4096 pixels.
_COLUMNS, _MOST_CARDS, _MOST_PIXELS = 10, 69, 4096
_CARD_HEIGHT = 88.0  # mm that a card of scale 1 stands for
_CARD_UNITS = 3.06  # its height on the table
_APART = 0.5  # between things on the table
_CARD_ASPECT = 1.43  # about a card's height over its width, so that a sheet of them is near square
_LARGEST_CARD = 160.0  # mm; anything larger is a board
_CARD_SHAPES = {"rectangle": 0, "drawn": 1, "hexagon": 3, "circle": 4}
_BLANK = Paint(fill="#dfe5e8")

Json = dict[str, Any]


def single_files(
    stem: str, pieces: Iterable[Piece], bleed: float, options: PrintOptions, lang: str
) -> Iterator[Document]:
    """A PDF holds a front and its back; a picture holds one side, so a back is a file of its own."""
    every = list(copies(pieces))
    limits.PAGES.check(len(every))
    digits = max(len(str(len(every))), _LEAST_DIGITS)
    for number, piece in enumerate(every, 1):
        name = f"{stem}/{number:0{digits}}-{slug(piece.name)}"
        pages = [_with_bleed(side, bleed) for side in (piece.front, piece.back) if side]
        if options.format == "pdf":
            yield Document(name, pages, piece.name, lang)
        else:
            for page, ending in zip(pages, ("", "-back"), strict=False):
                yield Document(name + ending, [page], piece.name, lang)


def _with_bleed(side: Scene, bleed: float) -> Scene:
    return Scene(side.width + 2 * bleed, side.height + 2 * bleed, (placed(side, bleed, bleed),))


def tabletop_files(stem: str, title: str, pieces: Iterable[Piece], options: PrintOptions) -> Iterator[Output]:
    saved = _SavedObject(stem, options)
    present = [piece for piece in pieces if piece.copies]
    limits.PIECES.check(sum(piece.copies for piece in present))
    for size, alike in groupby(present, size_of):
        if _is_board(size):
            for piece in alike:
                saved.add_board(piece)
        else:
            saved.add_deck(title, list(alike))
    if not options.asset_url:
        warn("sheets.no-asset-url")
    yield from saved.pictures
    contents = {"Note": MARK.decode(), "SaveName": title, "ObjectStates": saved.objects}
    yield DataFile(f"{stem}.json", json.dumps(contents, indent=1).encode())


def pictures_needed(size: TrimSize, pieces: int) -> int:
    """For the fronts of that many different pieces."""
    return pieces if _is_board(size) else math.ceil(pieces / _MOST_CARDS)


def _is_board(size: TrimSize) -> bool:
    return max(size.width, size.height) > _LARGEST_CARD


class _SavedObject:
    """Decks and boards side by side on the simulator's table, and the pictures that they need."""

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
        deck = _object("DeckCustom", title, scale)
        deck |= {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}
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
        self._right += width + _APART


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
