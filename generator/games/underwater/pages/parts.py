"""Every part of a kit in one language and one ink. Each is drawn when it is first asked for."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from generator.core.errors import located
from generator.draw.context import Context
from generator.games.underwater.model.board import Board
from generator.games.underwater.model.kit import Kit
from generator.games.underwater.model.rates import ERAS
from generator.games.underwater.pages.aid import aid_back, aid_front
from generator.games.underwater.pages.board import BoardPainter
from generator.games.underwater.pages.layout import Layout, printable_layout
from generator.games.underwater.pages.museum import museum_side
from generator.games.underwater.pages.pieces import PieceMaker
from generator.pieces.templates.loading import Template
from generator.scene.document import Piece
from generator.scene.nodes import Scene

SECTIONS = (
    "era-1", "era-2", "era-3", "special-cards", "assistants", "starting-tiles", "metropolises", "tokens",
    "discs", "aids", "museum", "boards",
)  # fmt: skip
_AIDS = 2  # one for each side of the table: they fill the sheet of tokens and discs


class KitParts:
    def __init__(
        self,
        kit: Kit,
        context: Context,
        templates: Mapping[str, Template],
        bleed: float,
        layouts: dict[int, Layout],
    ) -> None:
        """`layouts` is filled as boards are drawn, and may be shared by all the prints of one kit."""
        self.kit, self.context, self._bleed = kit, context, bleed
        self._maker = maker = PieceMaker(context, kit, templates, bleed)
        self._makers: dict[str, Callable[[], Iterable[Piece]]] = {
            **{f"era-{era}": partial(maker.era_cards, era) for era in ERAS},
            "special-cards": maker.special_cards,
            "assistants": maker.assistants,
            "starting-tiles": maker.starting_tiles,
            "metropolises": maker.metropolises,
            "tokens": maker.tokens,
            "discs": maker.discs,
            "aids": self._aids,
            "museum": self._museum,
            "boards": self._sheets,
        }
        self._sections: dict[str, list[Piece]] = {}
        self._layouts = layouts
        self._boards: dict[int, Scene] = {}
        self._board_painter = BoardPainter(context, kit.sizes)

    def sections(self, *names: str) -> dict[str, list[Piece]]:
        """The pieces of those sections, or one error for all that does not fit."""
        for name in names:
            if name not in self._sections:
                with self._maker.problems.catching():
                    self._sections[name] = list(self._makers[name]())
        self._maker.problems.raise_if_any()
        return {name: self._sections[name] for name in names}

    def layout(self, board: Board) -> Layout:
        if id(board) not in self._layouts:
            self._layouts[id(board)] = printable_layout(board, board.spec.sizes.over(self.kit.sizes))
        return self._layouts[id(board)]

    def board(self, board: Board) -> Scene:
        if id(board) not in self._boards:
            layout = self.layout(board)
            usual = layout.sizes == self.kit.sizes
            painter = self._board_painter if usual else BoardPainter(self.context, layout.sizes)
            with located(board.source.at("name")):
                self._boards[id(board)] = painter.draw(board, layout, self._bleed)
        return self._boards[id(board)]

    def _sheets(self) -> Iterable[Piece]:
        for board in self.kit.boards:
            with self._maker.problems.catching():
                self.board(board)
        for front, *backs in self.kit.sheets:
            yield from _two_sided([(board.name, self.board(board)) for board in (front, *backs)])

    def _museum(self) -> Iterable[Piece]:
        sides = self.kit.museum.sides
        return _two_sided([(f"museum {side}", museum_side(self._maker, side, self._bleed)) for side in sides])

    def _aids(self) -> Iterable[Piece]:
        front = aid_front(self.context, self.kit.economy.base_game)
        return [Piece("player aid", front, aid_back(self.context), _AIDS)]


def _two_sided(sides: list[tuple[str, Scene]]) -> list[Piece]:
    """Back to back, if they are of one size."""
    match sides:
        case [(name, front), (back_name, back)] if front.box == back.box:
            return [Piece(f"{name} + {back_name}", front, back)]
    return [Piece(name, scene) for name, scene in sides]
