from generator.sheets.page_setup import page_setups as frames  # noqa: F401  # TEMPORARY
