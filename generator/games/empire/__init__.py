"""Multiplication Empire: its model, rules, play styles, checks and layout search."""
