from generator.games.empire.pages.frame import titled_page  # TEMPORARY: the whole file

__all__ = ["titled_page"]
