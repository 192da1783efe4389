"""`kind: tiles`."""

from generator.pieces.kinds.sets import set_kind
from generator.pieces.model.model import TilesFile

KIND = set_kind("Square or hexagonal tiles.", TilesFile, "tiles")
