"""Checks the pieces or pages of one job, and warns once of each fault, however many share it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.core.errors import Position, message
from generator.core.options import GREY_INKS, PrintOptions
from generator.draw.page_check.areas import Area, box_bounds, touch
from generator.draw.page_check.contrast import BODY_CONTRAST
from generator.draw.page_check.faults import Fault, Finding
from generator.draw.page_check.marks import Mark, Run, Setting, marks_of, scene_marks
from generator.draw.page_check.parts import crop_faults, overlaps, part_faults
from generator.draw.page_check.text import Reader
from generator.scene.document import Document
from generator.scene.nodes import Label, Outline, Scene
from generator.scene.shapes import rectangle

_MOST_LAYOUTS = 512
_MOST_REMEMBERED = 256  # verdicts, for one layout
_LEEWAY = 0.1  # mm: a text's room may share an edge with its neighbours


def page_faults(page: Scene, grey: bool) -> list[Fault]:
    """Of a page of prose, or a sheet of pieces."""
    marks = list(scene_marks(page, Setting()))
    return _text_faults(Reader(marks, Area(rectangle(page.box)), grey, is_piece=False), marks)


def piece_faults(piece: Scene, edge: Outline, grey: bool) -> list[Fault]:
    """Of one piece, cut along `edge`."""
    marks, cut = list(scene_marks(piece, Setting())), Area(edge)
    faults = [Fault("page.overlap", upper.label, lower.label) for upper, lower in overlaps(piece)]
    clashing = {label for fault in faults for label in (fault.part, fault.other)}

    def follows(fault: Fault) -> bool:
        """What one region does to another's words goes without saying."""
        return fault.other not in (None, fault.part) and not clashing.isdisjoint((fault.part, fault.other))

    in_text = _text_faults(Reader(marks, cut, grey, is_piece=True), marks)
    others = (*in_text, *part_faults(marks, cut), *crop_faults(marks))
    return faults + [fault for fault in others if not follows(fault)]


def _text_faults(reader: Reader, marks: Iterable[Mark]) -> list[Fault]:
    return [fault for mark in marks if isinstance(mark, Run) for fault in reader.faults(mark)]


class Layout:
    """The pieces that share their labels. What holds for any text in a part's room is proved once.

    Only the parts that are left in doubt are looked at on each piece, and only once for the same nodes.
    """

    def __init__(self, first: Scene, edge: Area, grey: bool) -> None:
        self._edge, self._grey = edge, grey
        pairs = list(zip(first.nodes, first.labels, strict=True))
        layers = [list(marks_of(node, Setting().under(label))) for node, label in pairs]
        marks = [mark for layer in layers for mark in layer]
        slots = {n: label for n, label in enumerate(first.labels) if label and label.varies}
        texts = {n: label for n, label in slots.items() if label.role == "text"}
        reader = Reader(marks, edge, grey, is_piece=True)
        self._doubtful = [n for n, label in texts.items() if not _is_safe(label, layers[n], texts, reader)]
        self._pictures = [n for n, label in slots.items() if label.role == "picture"]
        rooms = [texts[n].box for n in self._doubtful]
        self._involved = [n for n, label in slots.items() if any(map(label.box.overlaps, rooms))]
        self._remembers = not set(self._involved) & set(self._pictures)  # or it would keep them in memory
        self._layers = [[] if n in slots else layer for n, layer in enumerate(layers)]
        fixed = [mark for layer in self._layers for mark in layer]
        self._shared = [*part_faults(marks, edge), *crop_faults(fixed), *_text_faults(reader, fixed)]
        self._verdicts: dict[object, list[Fault]] = {}

    def faults(self, piece: Scene) -> list[Fault]:
        nodes = piece.nodes
        key = tuple([nodes[n] for n in self._involved])
        faults = self._verdicts.get(key)
        if faults is None:
            faults = self._shared + self._in_doubtful_text(piece)
            if self._remembers and len(self._verdicts) < _MOST_REMEMBERED:
                self._verdicts[key] = faults
        for n in self._pictures:
            faults = [*faults, *crop_faults(_marks_at(piece, n))]
        return faults

    def _in_doubtful_text(self, piece: Scene) -> list[Fault]:
        layers = self._layers.copy()
        for n in self._involved:
            layers[n] = _marks_at(piece, n)
        reader = Reader([mark for layer in layers for mark in layer], self._edge, self._grey, is_piece=True)
        return _text_faults(reader, (mark for n in self._doubtful for mark in layers[n]))


def _marks_at(piece: Scene, number: int) -> list[Mark]:
    return list(marks_of(piece.nodes[number], Setting().under(piece.labels[number])))


def _is_safe(label: Label, marks: list[Mark], texts: dict[int, Label], reader: Reader) -> bool:
    """Whether any words at all could be read in this part, wherever in its room they fell."""
    run = next((mark for mark in marks if isinstance(mark, Run)), None)
    room = box_bounds(label.box.inset(_LEEWAY))
    if not run or not touch(room, run.bounds):
        return False
    if any(other is not label and touch(room, box_bounds(other.box)) for other in texts.values()):
        return False
    if any(area.side_of(room) != "inside" for _, area in reader.borders(run)):
        return False
    around = reader.surroundings(run, room)
    if any(mark.setting.label and mark.setting.label.varies for mark in around.beneath):
        return False
    return reader.is_plain(run, around, BODY_CONTRAST)


class Inspector:
    def __init__(self, options: PrintOptions, edge: Outline = ()) -> None:
        """`edge` is the line along which its pieces are cut."""
        self._grey, self._edge = options.ink in GREY_INKS, Area(edge)
        self._layouts: dict[object, Layout] = {}
        self._findings: dict[object, Finding] = {}

    def faults(self, piece: Scene) -> list[Fault]:
        """Of one of many pieces from a template."""
        layout = self._layouts.get(piece.labels) or self._layouts.get(piece.nodes)
        if layout is None:
            if len(self._layouts) >= _MOST_LAYOUTS:
                self._layouts.clear()
            key = piece.labels if any(piece.labels) else piece.nodes  # with no slots, it is all stamps
            layout = self._layouts[key] = Layout(piece, self._edge, self._grey)
        return layout.faults(piece)

    def note(self, faults: Iterable[Fault], where: Position | None, subject: str = "") -> None:
        """The faults of one piece or page."""
        firsts: dict[object, Fault] = {}
        for fault in faults:
            firsts.setdefault(_sort(fault), fault)
        for sort, fault in firsts.items():
            self._findings.setdefault(sort, Finding(fault, where, subject)).count += 1

    def warn(self, noun: str) -> None:
        """Of all that was noted. `noun` is what was counted, such as `card`."""
        if self._findings:
            from generator.draw.page_check.wording import warn_of_findings

            warn_of_findings(self._findings.values(), noun)


def check_piece(piece: Scene, options: PrintOptions, where: Position) -> None:
    """Warn of the faults of a file's only piece, such as a board."""
    inspector = Inspector(options)
    inspector.note(piece_faults(piece, rectangle(piece.box), options.ink in GREY_INKS), where)
    inspector.warn("piece")


def checked(document: Document, options: PrintOptions, where: Position) -> Document:
    """It warns of the faults of its pages, when the last has been read."""

    def pages() -> Iterator[Scene]:
        inspector = Inspector(options)
        for number, page in enumerate(document.pages, 1):
            if faults := page_faults(page, options.ink in GREY_INKS):
                inspector.note(faults, where, message("page.number", number=number))
            yield page
        inspector.warn("page")

    return replace(document, pages=list(pages()) if isinstance(document.pages, list) else pages())


def _sort(fault: Fault) -> object:
    """Faults of one sort have one cure."""
    if fault.part:
        other = fault.other and (fault.other.name, fault.other.where)
        return fault.key, fault.part.name, fault.part.where, None if "faint" in fault.key else other
    return fault.key, *fault.values.values()
