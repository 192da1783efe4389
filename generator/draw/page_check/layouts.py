"""The pieces of a deck share a few layouts. What holds for any text in a place is proved once for each."""

import math
from collections.abc import Callable
from operator import itemgetter
from typing import Any

from generator.core.memo import Memo
from generator.draw.page_check.areas import Area, Bounds, bounds_of, box_bounds, touch
from generator.draw.page_check.faults import Fault
from generator.draw.page_check.flatten import marks_of
from generator.draw.page_check.marks import Mark, Run, Setting
from generator.draw.page_check.parts import crop_faults, part_faults
from generator.draw.page_check.text import Reader
from generator.scene.nodes import Scene

_MOST_REMEMBERED = 256  # verdicts, and places
_LEEWAY = 0.1  # mm: a text's room may share an edge with its neighbours
_STEPS_IN_A_MM = 2  # a text's extent is rounded outwards to these, so that few proofs serve a whole deck


class Layout:
    """A piece is cleared at the first of three steps that can: by the rooms of its texts, which costs it
    nothing; by where its own lines lie; or letter by letter.
    """

    def __init__(self, first: Scene, edge: Area, grey: bool) -> None:
        self._edge, self._grey = edge, grey
        layers = [_marks_at(first, n) for n in range(len(first.nodes))]
        marks = [mark for layer in layers for mark in layer]
        self._reader = Reader(marks, edge, grey, is_piece=True)
        slots = {n: label for n, label in enumerate(first.labels) if label and label.varies}
        self._rooms = {n: box_bounds(s.box.inset(_LEEWAY)) for n, s in slots.items() if s.role == "text"}
        self._samples = {n: mark for n in self._rooms for mark in layers[n] if isinstance(mark, Run)}
        self._safe = Memo(self._is_safe, _MOST_REMEMBERED)
        self._doubtful = [n for n, room in self._rooms.items() if not self._safe[n, room]]
        self._pictures = [n for n, label in slots.items() if label.role == "picture"]
        doubts = [slots[n].box for n in self._doubtful]
        self._involved = [n for n, label in slots.items() if any(map(label.box.overlaps, doubts))]
        self._key_of: Callable[[Any], object] = itemgetter(*self._involved) if self._involved else len
        self._remembers = set(self._involved).isdisjoint(self._pictures)  # or it would keep them in memory
        self._layers = [[] if n in slots else layer for n, layer in enumerate(layers)]
        fixed = [mark for layer in self._layers for mark in layer]
        self._shared = [*part_faults(marks, edge), *crop_faults(fixed), *self._reader.faults(fixed)]
        self._verdicts: dict[object, list[Fault]] = {}

    def faults(self, piece: Scene) -> list[Fault]:
        key = self._key_of(piece.nodes)
        faults = self._verdicts.get(key)
        if faults is None:
            faults = self._shared + self._in_doubtful_text(piece)
            if self._remembers and len(self._verdicts) < _MOST_REMEMBERED:
                self._verdicts[key] = faults
        for n in self._pictures:
            faults = [*faults, *crop_faults(_marks_at(piece, n))]
        return faults

    def _in_doubtful_text(self, piece: Scene) -> list[Fault]:
        texts = {n: _marks_at(piece, n) for n in self._doubtful}
        runs = [run for n, marks in texts.items() for run in self._unproved(n, marks)]
        if not runs:
            return []
        layers = self._layers.copy()
        for n in self._involved:
            layers[n] = texts.get(n) or _marks_at(piece, n)
        marks = [mark for layer in layers for mark in layer]
        return Reader(marks, self._edge, self._grey, is_piece=True).faults(runs)

    def _unproved(self, number: int, marks: list[Mark]) -> list[Run]:
        runs = [mark for mark in marks if isinstance(mark, Run)]
        if not runs:
            return []
        edges = bounds_of([corner for run in runs for corner in (run.bounds[:2], run.bounds[2:])])
        left, top = (math.floor(edge * _STEPS_IN_A_MM) / _STEPS_IN_A_MM for edge in edges[:2])
        right, bottom = (math.ceil(edge * _STEPS_IN_A_MM) / _STEPS_IN_A_MM for edge in edges[2:])
        return [] if self._safe[number, (left, top, right, bottom)] else runs

    def _is_safe(self, place: tuple[int, Bounds]) -> bool:
        """Whether any words of that part could be read, wherever in these bounds they fell."""
        number, bounds = place
        if any(other != number and touch(bounds, room) for other, room in self._rooms.items()):
            return False
        return number in self._samples and self._reader.would_show(self._samples[number], bounds)


def _marks_at(piece: Scene, number: int) -> list[Mark]:
    return list(marks_of(piece.nodes[number], Setting().under(piece.labels[number])))
