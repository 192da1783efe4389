"""Decks, tiles, tokens, boards and boxes, as their files describe them."""
