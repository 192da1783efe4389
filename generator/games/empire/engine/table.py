from generator.games.empire.engine.workspace import Numbers as Numbers  # TEMPORARY
