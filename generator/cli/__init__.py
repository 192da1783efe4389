"""The command line. A game's commands are in its own package."""
