"""`kind: template`: how a row of a table becomes the face of a piece."""
