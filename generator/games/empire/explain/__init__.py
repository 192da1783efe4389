"""Showing why a map plays as it does: the data of the report, and of the studio's meter."""
