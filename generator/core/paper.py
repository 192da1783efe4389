"""Paper sizes, and the part of a sheet that home printers can reach."""

from dataclasses import dataclass

from generator.core.geometry import Box

# Nine poker cards need 264 mm of Letter's 279.4, so the margin cannot be much wider.
UNPRINTABLE_MARGIN = 5.0


@dataclass(frozen=True, slots=True)
class Paper:
    name: str
    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def printable(self) -> Box:
        return self.box.inset(UNPRINTABLE_MARGIN)

    def turned(self) -> "Paper":
        return Paper(self.name, self.height, self.width)


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "a3": Paper("A3", 297, 420),
}
