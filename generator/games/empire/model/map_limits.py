from generator.games.empire.model.maps import MapLimits as MapLimits  # TEMPORARY
