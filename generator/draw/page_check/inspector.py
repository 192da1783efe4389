"""Checks the pieces or pages of one job, and warns once of each fault, however many share it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from generator.core.errors import Position, message
from generator.core.options import GREY_INKS, PrintOptions
from generator.draw.page_check.areas import Area
from generator.draw.page_check.faults import Fault, Finding
from generator.draw.page_check.flatten import scene_marks
from generator.draw.page_check.layouts import Layout
from generator.draw.page_check.marks import Setting
from generator.draw.page_check.parts import crop_faults, overlaps, part_faults
from generator.draw.page_check.text import Reader
from generator.scene.document import Document
from generator.scene.nodes import Outline, Scene
from generator.scene.shapes import rectangle

_MOST_LAYOUTS = 512


def page_faults(page: Scene, grey: bool) -> list[Fault]:
    """Of a page of prose, or a sheet of pieces."""
    marks = list(scene_marks(page, Setting()))
    return Reader(marks, Area(rectangle(page.box)), grey, is_piece=False).faults(marks)


def piece_faults(piece: Scene, edge: Outline, grey: bool) -> list[Fault]:
    """Of one piece, cut along `edge`."""
    marks, cut = list(scene_marks(piece, Setting())), Area(edge)
    faults = [Fault("page.overlap", upper.label, lower.label) for upper, lower in overlaps(piece)]
    clashing = {label for fault in faults for label in (fault.part, fault.other)}

    def follows(fault: Fault) -> bool:
        """What one region does to another's words goes without saying."""
        return fault.other not in (None, fault.part) and not clashing.isdisjoint((fault.part, fault.other))

    in_text = Reader(marks, cut, grey, is_piece=True).faults(marks)
    others = (*in_text, *part_faults(marks, cut), *crop_faults(marks))
    return faults + [fault for fault in others if not follows(fault)]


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
