"""`kind: deck`."""

from generator.pieces.kinds.sets import set_kind
from generator.pieces.model.model import DeckFile

KIND = set_kind("A deck of cards, from a spreadsheet or a list.", DeckFile, "cards")
