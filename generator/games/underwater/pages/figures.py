"""The parts of a kit as figures for a rule sheet."""

from generator.core.errors import InputError
from generator.core.suggest import did_you_mean, quoted
from generator.games.underwater.model.wording import name_in
from generator.games.underwater.pages.details import cutting, features
from generator.games.underwater.pages.illustration import seascape
from generator.games.underwater.pages.pieces import reward_row
from generator.games.underwater.pages.press import SECTIONS, Press
from generator.kinds.kind import Diagram
from generator.pieces.drawing.diagram import cut_out
from generator.scene.document import Cut
from generator.scene.nodes import Scene, Stamp

_PIECES = [section for section in SECTIONS if section != "boards"]
_BACK = " back"


def figure(press: Press, show: str | None) -> Diagram:
    """`show` names a board, a sort of sign on one, a section for its first piece, a piece, or a `view`.

    A piece's name followed by `back` shows its other side.
    """
    kit, wanted = press.kit, show or "era-1"
    if wanted == "view":
        return Diagram(outlined(seascape(press.easel, "view-metropolis", kit.name, 1, 60, 40)))
    for board in kit.boards:
        if board.name == wanted:
            return Diagram(outlined(press.board(board)))
    name = wanted.removesuffix(_BACK)
    for section in sorted(_PIECES, key=lambda section: section != name):
        pieces = press.sections(section)[section]
        if piece := next((piece for piece in pieces if name in (section, piece.name)), None):
            side = piece.back if name != wanted and piece.back else piece.front
            return Diagram(outlined(side, piece.cut), _token_words(press, name))
    for board in kit.boards:
        if centre := features(board, press.layout(board)).get(wanted):
            return Diagram(cutting(press.easel, press.board(board), centre))
    names = [piece.name for pieces in press.sections(*_PIECES).values() for piece in pieces]
    known = [*_PIECES, *(board.name for board in kit.boards), *names]
    raise InputError(f"the kit has nothing called {quoted(wanted)}", did_you_mean(wanted, known))


def outlined(side: Scene, cut: Cut = "rectangle") -> Scene:
    """A side as it is once cut out: a stamp, so that the file holds its art once."""
    return cut_out(Scene(side.width, side.height, (Stamp(side),)), cut)


def _token_words(press: Press, name: str) -> dict[str, str]:
    """A token is too small for a sentence, so its caption may have `{name}` and `{effect}`."""
    kit = press.kit
    for index, token in enumerate(kit.discoveries.tokens):
        if name.rpartition(" ")[0] == token.name:
            title = name_in(token.name, press.easel.words, kit.at("discoveries", "tokens", index))
            return {"name": title, "effect": reward_row(press.easel, token)["text"]}
    return {}
