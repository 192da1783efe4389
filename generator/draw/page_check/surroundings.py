"""What lies beneath a run of text, and over it."""

from generator.draw.page_check.areas import Bounds
from generator.draw.page_check.contrast import PAPER, Rgb, over, rgb
from generator.draw.page_check.marks import Ink, Mark, Run

_THIN_LINE = 0.2  # ems: a thinner line neither hides a letter nor is its ground
_MOST_GROUNDS = 500


class Surroundings:
    """The marks that reach into a box. Every list runs from the bottom up."""

    def __init__(self, run: Run, bounds: Bounds, earlier: list[Mark], later: list[Mark]) -> None:
        self._bounds, label = bounds, run.setting.label
        own = [m for m in (*earlier, *later) if label and label.role == "text" and m.setting.label is label]
        self.inks = [run.colour, rgb(label.outline)] if label and label.outline else [run.colour]

        def counts(mark: Mark) -> bool:
            return mark not in own and not (isinstance(mark, Ink) and 0 < mark.line < run.size * _THIN_LINE)

        self.above = [mark for mark in later if counts(mark) and mark.side_of(bounds) != "outside"]
        self.beneath: list[Mark] = []  # from the last fill that hides all before it
        self._filling: set[Mark] = set()  # those that are known to fill the box
        for mark in filter(counts, reversed(earlier)):
            if (side := mark.side_of(bounds)) != "outside":
                self.beneath.insert(0, mark)
            if side == "inside":
                self._filling.add(mark)
                if isinstance(mark, Ink) and mark.tint[1] >= 1:
                    break
        self.runs = [mark for mark in (*self.beneath, *self.above) if isinstance(mark, Run)]

    def grounds(self) -> set[Rgb] | None:
        """Every colour that may lie beneath, unless they are too many to be worth trying one by one."""
        grounds = {PAPER}
        for mark in self.beneath:
            tints = mark.tints(self._bounds)
            if tints is None:
                return None
            translucent = [tint for tint in tints if tint[1] < 1]
            if len(tints) + len(translucent) * len(grounds) > _MOST_GROUNDS:
                return None
            tinted = {colour for colour, opacity in tints if opacity >= 1}
            tinted |= {over(tint, ground) for tint in translucent for ground in grounds}
            grounds = tinted if mark in self._filling or mark.fills(self._bounds) else grounds | tinted
        return grounds

    def ground_at(self, x: float, y: float) -> tuple[Rgb, Mark | None]:
        """Its colour, and the last mark that has a share in it."""
        layers = []
        for mark in reversed(self.beneath):
            if (tint := mark.tint_at(x, y)) and tint[1]:
                layers.append((tint, mark))
                if tint[1] >= 1:
                    break
        ground = PAPER
        for tint, _ in reversed(layers):
            ground = over(tint, ground)
        return ground, layers[0][1] if layers else None
