"""The game's screens in the studio."""
