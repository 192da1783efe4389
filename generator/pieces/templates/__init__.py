"""`kind: template`: how a row of a table becomes the face of a piece.

`loading` reads a template (`model`, `values`), and a `painter` draws rows with it. For each `variant` of a
side it resolves the parts to `elements` (`choices`), shares out the room (`layout`), and draws once the
`layers` that pieces have in common. Only their own text and pictures are drawn for every piece.
"""
