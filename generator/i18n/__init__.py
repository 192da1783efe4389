"""Catalogues, plurals and number formats: every printed word, in every language."""
