"""What a class list says of each pupil, and what each board must then be."""

from typing import NamedTuple

from generator.core.errors import Position
from generator.games.empire.design.recipe import Level
from generator.games.empire.model.handout import Teams

Tables = tuple[int, ...]


class Needs(NamedTuple):
    level: Level = "standard"
    tables: Tables | None = None  # by default, the level's own dice
    lang: str = "en"
    large: bool = False


class Pupil(NamedTuple):
    """What the list leaves open is None."""

    name: str  # no two in a class are the same
    level: Level | None = None
    tables: Tables | None = None
    lang: str | None = None
    large: bool | None = None
    partners: tuple[str, ...] = ()  # by `name`; they need not name this pupil in return
    group: str = ""
    where: Position | None = None

    def needs(self, usual: Needs) -> Needs:
        large = usual.large if self.large is None else self.large
        return Needs(self.level or usual.level, self.tables or usual.tables, self.lang or usual.lang, large)


class ClassList(NamedTuple):
    pupils: list[Pupil]
    account: list[str]  # sentences that say how the list was read


class Seating(NamedTuple):
    """One board of a class."""

    teams: Teams
    level: Level
    tables: Tables | None
    langs: tuple[str, ...]  # one or two, in the order of the list
    large: bool
