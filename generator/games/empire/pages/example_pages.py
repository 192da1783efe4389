from generator.games.empire.pages.examples import KIND  # TEMPORARY: the whole file

__all__ = ["KIND"]
