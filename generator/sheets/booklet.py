from generator.sheets.imposition import booklet  # noqa: F401  # TEMPORARY
