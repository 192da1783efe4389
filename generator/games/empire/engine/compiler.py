from generator.games.empire.engine.kernel import compiled_kernel as compiled_kernel  # TEMPORARY
