"""Whole jobs of the game, which its commands and its screens both call."""
