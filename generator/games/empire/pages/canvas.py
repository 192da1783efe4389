from generator.games.empire.pages.frame import empire_context  # TEMPORARY: the whole file


class Press:
    of = staticmethod(empire_context)
