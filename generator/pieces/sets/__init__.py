"""Decks, tiles and tokens. Each is a set of pieces: rows of a table, drawn by a template.

`worksheets` and `rows` read the table, `headings` and `guessing` match its columns to fields, by their
`cells` too, and `account` says how. `loading` makes a PieceSet of its `items`, in the template `suiting` it.
`kinds` draws and prints that, with `labelled` and its `bands` for a template that shows every column.
"""
