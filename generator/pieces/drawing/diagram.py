from generator.pieces.art.outlines import cut_out  # noqa: F401  # TEMPORARY
