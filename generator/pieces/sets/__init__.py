"""Decks, tiles and tokens. Each is a set of pieces: rows of a table, drawn by a template.

`rows` reads the table, `loading` makes a PieceSet of it, and `kinds` draws and prints that.
"""
