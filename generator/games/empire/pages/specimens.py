from generator.games.empire.pages.class_set import specimens  # TEMPORARY: the whole file

__all__ = ["specimens"]
