"""Scenes onto pages: grids, duplex, marks, posters. Begin at `imposition.print_pieces`."""
