from generator.games.empire.checks.bitboards import Bitboards as Ground  # noqa: F401  # TEMPORARY
