"""`kind: tokens`."""

from generator.pieces.kinds.sets import set_kind
from generator.pieces.model.model import TokensFile

KIND = set_kind("Round tokens.", TokensFile, "tokens")
