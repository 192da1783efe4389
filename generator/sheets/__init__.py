"""Scenes onto pages: grids, duplex, marks, posters."""
