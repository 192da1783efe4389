"""What is on which page of a kit, found by looking at the finished pages."""

from collections.abc import Iterable, Iterator, Sequence

from generator.games.underwater.model.board import Board
from generator.games.underwater.model.wording import name_in
from generator.games.underwater.pages.cover import Entry
from generator.games.underwater.pages.details import plan
from generator.games.underwater.pages.figures import outlined
from generator.games.underwater.pages.press import Press
from generator.scene.document import Piece
from generator.scene.nodes import Group, Node, Scene, Stamp

# Where a small picture of the thing itself would say nothing.
_ICONS = {"rules": "book", "museum": "museum", "aids": "card-symbol"}


def traceable(side: Scene) -> Scene:
    """The side as one stamp, by which its pages are found again."""
    return Scene(side.width, side.height, (Stamp(side),))


class Contents:
    def __init__(self, press: Press, sheets: Iterable[Scene], first_page: int) -> None:
        self._press, self._words = press, press.easel.words
        self._pages: dict[Scene | None, set[int]] = {}
        for number, page in enumerate(sheets, first_page):
            for scene in _stamped_in(page.nodes):
                self._pages.setdefault(scene, set()).add(number)

    def pages_of(self, pieces: Iterable[Piece]) -> list[int]:
        sides = (side for piece in pieces for side in (piece.front, piece.back))
        return sorted({page for side in sides for page in self._pages.get(side, ())})

    @property
    def has_posters(self) -> bool:
        return any(len(self._pages[self._press.board(board)]) > 1 for board in self._press.kit.boards)

    def section(self, name: str, pieces: Sequence[Piece], pages: Sequence[int]) -> Entry:
        boards, count = self._press.kit.boards, sum(piece.copies for piece in pieces)
        if name in _ICONS:
            picture = self._press.easel.look.icon(_ICONS[name])
        elif name == "boards":
            picture, count = self._plan(boards[0]), len(boards)
        else:
            picture = outlined(pieces[0].back or pieces[0].front, pieces[0].cut)
        return Entry(self._words(f"paper.part.{name}", n=count), self._named(pages), picture)

    def board(self, board: Board) -> Entry:
        title = name_in(board.name, self._words, board.source.at("name"))
        if board.spec.number:
            title = self._words("paper.board", number=board.spec.number, name=title)
        return Entry(title, self._named(sorted(self._pages[self._press.board(board)])), self._plan(board))

    def _plan(self, board: Board) -> Scene:
        return plan(self._press.easel, board, self._press.layout(board))

    def _named(self, pages: Sequence[int]) -> str:
        if len(pages) == 1:
            return self._words("paper.page", page=pages[0])
        if pages[-1] - pages[0] >= len(pages) and len(pages) <= 4:
            return self._words("paper.some-pages", pages=", ".join(map(str, pages)))
        return self._words("paper.pages", first=pages[0], last=pages[-1])


def _stamped_in(nodes: Iterable[Node]) -> Iterator[Scene]:
    for node in nodes:
        if isinstance(node, Group):
            yield from _stamped_in(node.nodes)
        elif isinstance(node, Stamp):
            yield node.scene
            # The shop wraps a back or a poster in stamps of its own.
            if len(node.scene.nodes) == 1:
                yield from _stamped_in(node.scene.nodes)
