"""Icons in a line of text."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.scene.nodes import Colour, Scene

ICON_HEIGHT, ICON_MARGIN = 1.1, 0.06  # in ems


class InlineIcon(NamedTuple):
    text: str  # its name
    scene: Scene
    in_colour: Callable[[Colour], Scene] | None = None  # for one that may follow the text's colour

    @property
    def width(self) -> float:
        """In ems, with its margins."""
        return ICON_HEIGHT * self.scene.width / self.scene.height + 2 * ICON_MARGIN


class IconSource(Mapping[str, Scene]):
    """Icons of which some are files, with whatever names their owner gave them."""

    @abstractmethod
    def is_meant(self, braced: str) -> bool:
        """Whether words in braces are meant for an icon, even one that is missing, and not to be printed."""

    @abstractmethod
    def inline(self, name: str) -> InlineIcon | None:
        """None if there is no such icon, and no more can be said of why."""
