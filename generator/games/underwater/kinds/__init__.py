"""The game's kinds of file."""
