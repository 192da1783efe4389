"""`kind: deck`."""

from generator.kinds.pieces.sets import set_kind
from generator.spec.pieces.model import DeckFile

KIND = set_kind("A deck of cards, from a spreadsheet or a list.", DeckFile, "cards")
