"""A class list, with all that is said of it."""

from typing import NamedTuple

from generator.core.errors import collected_warnings
from generator.games.empire.pupils.class_list import parse_class_list, read_class_list
from generator.games.empire.pupils.pupil import Needs
from generator.games.empire.pupils.seating import seat


class Read(NamedTuple):
    pupils: list
    account: str
    warnings: list

    @property
    def names(self):
        return [pupil.name for pupil in self.pupils]

    @property
    def said(self):
        return "\n".join([self.account, *self.warnings])

    def each(self, field):
        return [getattr(pupil, field) for pupil in self.pupils]

    def boards(self, players=2):
        """Such as `Ola v Jan+Ewa`."""
        with collected_warnings():
            return [" v ".join(map("+".join, board.teams)) for board in seat(self.pupils, players, Needs())]


def read(source, **options):
    with collected_warnings() as heard:
        found = (parse_class_list if isinstance(source, str) else read_class_list)(source, **options)
    return Read(found.pupils, "\n".join(found.account), list(map(str, heard)))
