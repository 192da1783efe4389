from generator.text.chunks import InlineIcon as Icon  # noqa: F401  # TEMPORARY
