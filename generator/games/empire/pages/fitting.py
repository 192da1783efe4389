from generator.games.empire.pages.sheet import sample_board as sampler  # TEMPORARY: the whole file

__all__ = ["sampler"]
