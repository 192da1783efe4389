"""`kind: tokens`."""

from generator.kinds.pieces.sets import set_kind
from generator.spec.pieces.model import TokensFile

KIND = set_kind("Round tokens.", TokensFile, "tokens")
