"""Can each run of text be read? Most are cleared by their box alone, and the rest letter by letter."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from generator.draw.page_check.areas import Area, Bounds, Index
from generator.draw.page_check.contrast import BODY_CONTRAST, Rgb, contrast, needed, over
from generator.draw.page_check.faults import Fault
from generator.draw.page_check.marks import Mark, Run
from generator.draw.page_check.surroundings import Surroundings

_LOST_PROBES = 3  # of a letter's five
_CLASHING_PROBES = 2
_FAINT_SHARE = 0.25  # of a line's letters: on a busy picture, the eye bridges a few
_SHADOW_OFFSET = 0.2  # ems, at most, between a text and the same words as its shadow
_WATERMARK = 2.5  # times the size of the text that lies on it


class Reader:
    def __init__(self, marks: Sequence[Mark], edge: Area, grey: bool, is_piece: bool) -> None:
        """A page may show a part of something on purpose, as a poster's does. A piece may not."""
        self._index, self._edge, self._grey, self._is_piece = Index(marks), edge, grey, is_piece
        self._order = {mark: number for number, mark in enumerate(marks)}

    def faults(self, marks: Iterable[Mark]) -> list[Fault]:
        """Of the runs among these marks."""
        return [fault for mark in marks if isinstance(mark, Run) for fault in self._faults_of(mark)]

    def would_show(self, run: Run, bounds: Bounds) -> bool:
        """Whether any text like this one is sure to, anywhere in the box, on any piece of its layout."""
        if any(area.side_of(bounds) != "inside" for _, area in self._borders(run)):
            return False
        around = self._around(run, bounds)
        if any(mark.setting.label and mark.setting.label.varies for mark in around.beneath):
            return not (around.above or around.runs) and self._stands_out(around.inks, BODY_CONTRAST)
        return self._is_plain(around, BODY_CONTRAST)

    def _faults_of(self, run: Run) -> Iterator[Fault]:
        if not self._is_piece and run.side_of(run.bounds) == "outside":
            return
        if key := self._strays(run):
            yield Fault(key, run.part, text=run.text)
        around, need = self._around(run, run.bounds), needed(run.size)
        if self._is_plain(around, need):
            return
        twins = [other for other in around.runs if _are_twins(run, other)]
        if any(twin in around.above for twin in twins):
            return  # it is the shadow
        if fault := self._unread(run, around, [*around.inks, *(twin.colour for twin in twins)], need):
            yield fault
        for other in around.runs:
            if other in around.beneath and other not in twins and self._clash(run, other, around):
                yield Fault("page.overprinted", run.part, other.part, run.text, other_text=other.text)

    def _around(self, run: Run, bounds: Bounds) -> Surroundings:
        near, place = self._index.near(bounds), self._order[run]
        earlier = [mark for mark in near if self._order[mark] < place]
        return Surroundings(run, bounds, earlier, [mark for mark in near if self._order[mark] > place])

    def _is_plain(self, around: Surroundings, need: float) -> bool:
        """Nothing lies over it, and it stands out from its outline, or from all that may lie beneath."""
        if around.above or around.runs:
            return False
        if self._stands_out(around.inks, need):
            return True
        grounds, colour = around.grounds(), around.inks[0]
        return grounds is not None and all(contrast(colour, ground, self._grey) >= need for ground in grounds)

    def _stands_out(self, colours: list[Rgb], need: float) -> bool:
        """The first, from any of the others."""
        return any(contrast(colours[0], other, self._grey) >= need for other in colours[1:])

    def _borders(self, run: Run) -> Iterator[tuple[str, Area]]:
        """What it must keep within, and the fault if it does not."""
        _, clips, label, matrix, _ = run.setting
        if self._is_piece or not clips:
            yield from (("page.cut-off", area) for area in (self._edge, *clips))
        if label and label.role == "text" and label.shape:
            yield "page.outside-shape", Area(label.shape, matrix)

    def _strays(self, run: Run) -> str | None:
        for key, area in self._borders(run):
            if area.side_of(run.bounds) == "inside":
                continue
            if not all(area.holds(*point) for letter in run.letters for point in letter):
                return key
        return None

    def _unread(self, run: Run, around: Surroundings, inks: list[Rgb], need: float) -> Fault | None:
        """`inks` are its colour, and those of its outline or shadow."""
        letters = [letter for letter in run.letters if run.shows_at(*letter[0])]
        faint: Counter[tuple[Rgb, Mark | None]] = Counter()
        for letter in letters:
            covers, grounds = [], []
            for x, y in letter:
                ground, source = around.ground_at(x, y)
                seen, cover = [*inks, ground], None
                for mark in around.above:
                    if tint := mark.tint_at(x, y):
                        seen, cover = [over(tint, colour) for colour in seen], mark
                if self._stands_out(seen, need):
                    continue
                if cover and (len(set(seen)) == 1 or self._stands_out([*inks, ground], need)):
                    covers.append(cover)
                else:
                    grounds.append((ground, source))
            if len(covers) >= _LOST_PROBES:
                return Fault("page.covered", run.part, covers[0].part, run.text)
            if len(grounds) >= _LOST_PROBES:
                faint[grounds[0]] += 1
        if not faint or faint.total() < _FAINT_SHARE * len(letters):
            return None
        ground, source = max(faint, key=faint.__getitem__)
        only_in_grey = self._grey and contrast(run.colour, ground, False) >= need
        values = {"colour": run.glyphs.colour, "ground": "#" + bytes(ground).hex()}
        key = "page.faint-in-grey" if only_in_grey else "page.faint"
        return Fault(key, run.part, source.part if source else None, run.text, values)

    def _clash(self, run: Run, lower: Run, around: Surroundings) -> bool:
        is_watermark = lower.size >= _WATERMARK * run.size
        if is_watermark and self._stands_out([run.colour, lower.colour], needed(run.size)):
            return False
        between = around.beneath[around.beneath.index(lower) + 1 :]

        def is_bare(x: float, y: float) -> bool:
            return not any((tint := mark.tint_at(x, y)) and tint[1] >= 1 for mark in between)

        return any(
            sum(other.holds(*at) and one.shows_at(*at) and is_bare(*at) for at in letter) >= _CLASHING_PROBES
            for one, other in ((run, lower), (lower, run))
            for letter in one.letters
        )


def _are_twins(run: Run, other: Run) -> bool:
    gap = max(math.dist(run.bounds[:2], other.bounds[:2]), math.dist(run.bounds[2:], other.bounds[2:]))
    return run.text == other.text and gap <= _SHADOW_OFFSET * run.size
