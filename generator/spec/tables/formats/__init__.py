"""A stored value as a spreadsheet shows it: `50%`, `012`, `1.50` and `1:30` are all numbers inside.

`codes` parses a number format, `numbers` and `dates` fill it in, and `shown` chooses among them.
"""
