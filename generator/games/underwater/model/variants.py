from generator.games.underwater.options import VariantName as VariantName  # TEMPORARY
