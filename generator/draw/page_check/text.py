"""Can each run of text be read? Most are cleared by their box alone, and the rest letter by letter."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.core.geometry import Point
from generator.draw.page_check.areas import Area, Bounds, Index
from generator.draw.page_check.contrast import PAPER, Rgb, contrast, needed, over
from generator.draw.page_check.faults import Fault
from generator.draw.page_check.marks import Ink, Mark, Run
from generator.scene.nodes import Label

_THIN_LINE = 0.2  # ems: a thinner line neither hides a letter nor is its ground
_HIDING_PROBES = 3  # of a letter's five
_CLASHING_PROBES = 2
_FAINT_SHARE = 0.25  # of a line's letters: on a busy picture, the eye bridges a few
_SHADOW_OFFSET = 0.2  # ems, at most, between a text and the same words as its shadow
_WATERMARK = 2.5  # times the size of the text that lies on it
_MOST_GROUNDS = 500


class Surroundings(NamedTuple):
    """The marks that reach into a box, each list from the bottom up."""

    beneath: list[Mark]  # from the last that hides all before it
    above: list[Mark]
    runs: list[Run]  # of other parts
    grounds: set[Rgb] | None  # every colour that may lie beneath, if known


class Reader:
    def __init__(self, marks: Sequence[Mark], edge: Area, grey: bool, is_piece: bool) -> None:
        """A page may show a part of something on purpose, as a poster's does. A piece may not."""
        self._index, self._edge, self._grey, self._is_piece = Index(marks), edge, grey, is_piece

    def faults(self, run: Run) -> Iterator[Fault]:
        part = _part(run)
        if not self._is_piece and run.side_of(run.bounds) == "outside":
            return
        if key := self._strays(run):
            yield Fault(key, part, text=run.text)
        around, need = self.surroundings(run, run.bounds), needed(run.size)
        if self.is_plain(run, around, need):
            return
        twins = [other for other in around.runs if _are_twins(run, other)]
        if any(twin in around.above for twin in twins):
            return  # it is the shadow
        letters = [letter for letter in run.letters if run.shows_at(*letter[0])]
        inks = [run.colour, *(twin.colour for twin in twins)]
        if fault := self._unread(run, letters, around, inks, need):
            yield fault
        for other in around.runs:
            if other in around.beneath and other not in twins and self._clash(run, other, around):
                yield Fault("page.overprinted", part, _part(other), run.text, other_text=other.text)

    def surroundings(self, run: Run, bounds: Bounds) -> Surroundings:
        near, label = self._index.near(bounds), run.setting.label
        place, thin = near.index(run), run.size * _THIN_LINE

        def counts(mark: Mark) -> bool:
            if isinstance(mark, Ink) and 0 < mark.line < thin:
                return False
            return not (label and label.role == "text" and mark.setting.label is label)

        above = [mark for mark in near[place + 1 :] if counts(mark) and mark.side_of(bounds) != "outside"]
        beneath: list[tuple[Mark, bool]] = []
        for mark in filter(counts, reversed(near[:place])):
            if (side := mark.side_of(bounds)) != "outside":
                beneath.insert(0, (mark, side == "inside"))
                if side == "inside" and isinstance(mark, Ink) and mark.tint[1] >= 1:
                    break
        marks = [mark for mark, _ in beneath]
        runs = [mark for mark in (*marks, *above) if isinstance(mark, Run)]
        return Surroundings(marks, above, runs, None if above or runs else _grounds(beneath, bounds))

    def is_plain(self, run: Run, around: Surroundings, need: float) -> bool:
        """Nothing lies over it, and it stands out from all that may lie beneath."""
        grounds = around.grounds
        return grounds is not None and all(contrast(run.colour, g, self._grey) >= need for g in grounds)

    def borders(self, run: Run) -> Iterator[tuple[str, Area]]:
        """What it must keep within, and the fault if it does not."""
        _, clips, label, matrix, _ = run.setting
        if self._is_piece or not clips:
            yield from (("page.cut-off", area) for area in (self._edge, *clips))
        if label and label.role == "text" and label.shape:
            yield "page.outside-shape", Area(label.shape, matrix)

    def _strays(self, run: Run) -> str | None:
        for key, area in self.borders(run):
            probes = (point for letter in run.letters for point in letter) if run.text else ()
            if area.side_of(run.bounds) != "inside" and not all(area.holds(*point) for point in probes):
                return key
        return None

    def _unread(
        self, run: Run, letters: list[list[Point]], around: Surroundings, inks: list[Rgb], need: float
    ) -> Fault | None:
        """`inks` are its colour, and those of its outline or shadow."""
        if any(contrast(run.colour, ink, self._grey) >= need for ink in inks) and not around.above:
            return None
        faint: Counter[tuple[Mark | None, Rgb]] = Counter()
        for letter in letters:
            covers, grounds = [], []
            for x, y in letter:
                ground, lowest = _ground_at(around.beneath, x, y)
                seen, cover = [*inks, ground], None
                for mark in around.above:
                    if tint := mark.tint_at(x, y):
                        seen, cover = [over(tint, colour) for colour in seen], mark
                if self._stands_out(seen, need):
                    continue
                if cover and (len(set(seen)) == 1 or self._stands_out([*inks, ground], need)):
                    covers.append(cover)
                else:
                    grounds.append((lowest, ground))
            if len(covers) >= _HIDING_PROBES:
                return Fault("page.covered", _part(run), _part(covers[0]), run.text)
            if len(grounds) >= _HIDING_PROBES:
                faint[grounds[0]] += 1
        if not faint or faint.total() < _FAINT_SHARE * len(letters):
            return None
        (((lowest, ground), _),) = faint.most_common(1)
        only_in_grey = self._grey and contrast(run.colour, ground, False) >= need
        values = {"colour": run.glyphs.colour, "ground": "#" + bytes(ground).hex()}
        key = "page.faint-in-grey" if only_in_grey else "page.faint"
        return Fault(key, _part(run), _part(lowest) if lowest else None, run.text, values)

    def _stands_out(self, colours: list[Rgb], need: float) -> bool:
        return any(contrast(colours[0], other, self._grey) >= need for other in colours[1:])

    def _clash(self, run: Run, lower: Run, around: Surroundings) -> bool:
        if lower.size >= _WATERMARK * run.size and self._stands_out(
            [run.colour, lower.colour], needed(run.size)
        ):
            return False
        between = around.beneath[around.beneath.index(lower) + 1 :]

        def is_bare(x: float, y: float) -> bool:
            return not any((tint := mark.tint_at(x, y)) and tint[1] >= 1 for mark in between)

        return any(
            sum(other.holds(*at) and one.shows_at(*at) and is_bare(*at) for at in letter) >= _CLASHING_PROBES
            for one, other in ((run, lower), (lower, run))
            for letter in one.letters
        )


def _part(mark: Mark) -> Label | None:
    return mark.setting.region or mark.setting.label


def _are_twins(run: Run, other: Run) -> bool:
    gap = max(math.dist(run.bounds[:2], other.bounds[:2]), math.dist(run.bounds[2:], other.bounds[2:]))
    return run.text == other.text and gap <= _SHADOW_OFFSET * run.size


def _grounds(beneath: list[tuple[Mark, bool]], bounds: Bounds) -> set[Rgb] | None:
    """Each mark comes with whether it fills the box."""
    grounds = {PAPER}
    for mark, fills in beneath:
        tints = mark.tints(bounds)
        if tints is None or len(tints) * len(grounds) > _MOST_GROUNDS:
            return None
        tinted = {over(tint, ground) for tint in tints for ground in grounds}
        grounds = tinted if fills else grounds | tinted
    return grounds


def _ground_at(beneath: list[Mark], x: float, y: float) -> tuple[Rgb, Mark | None]:
    """Its colour, and the last mark that has a share in it."""
    layers = []
    for mark in reversed(beneath):
        if (tint := mark.tint_at(x, y)) and tint[1]:
            layers.append((tint, mark))
            if tint[1] >= 1:
                break
    ground = PAPER
    for tint, _ in reversed(layers):
        ground = over(tint, ground)
    return ground, layers[0][1] if layers else None
