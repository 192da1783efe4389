from generator.games.empire.pages.board import perimeter as shore  # TEMPORARY: the whole file

__all__ = ["shore"]
