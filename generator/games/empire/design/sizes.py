from generator.games.empire.design.recipe import check_size as check_size  # TEMPORARY
