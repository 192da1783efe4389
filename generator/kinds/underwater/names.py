"""Which names are a user's own, and so need a translator."""

from collections.abc import Iterable, Iterator

from generator.core.errors import Position
from generator.core.names import slug
from generator.core.options import PrintOptions
from generator.i18n.catalogue import open_catalogue


def own_names(names: Iterable[tuple[str, Position]]) -> Iterator[tuple[str, Position]]:
    words = open_catalogue("underwater", PrintOptions())
    return ((name, where) for name, where in names if f"name.{slug(name)}" not in words)
