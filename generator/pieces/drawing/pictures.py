from generator.pieces.art.pictures import picture_scene  # noqa: F401  # TEMPORARY
