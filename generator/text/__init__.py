"""Fonts, fallback, shaping, line breaks and fitting: text in, scene nodes out."""
