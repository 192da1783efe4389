"""`kind: tiles`."""

from generator.kinds.pieces.sets import set_kind
from generator.spec.pieces.model import TilesFile

KIND = set_kind("Square or hexagonal tiles.", TilesFile, "tiles")
