"""Decks, tiles and tokens. Each is a set of pieces: rows of a table, drawn by a template.

`worksheets` and `rows` read the table, `headings` and `cells` match its columns to fields, and `account`
says how. `loading` makes a PieceSet of its `items`. `kinds` draws and prints that, with `labelled` for a
template that shows every column.
"""
