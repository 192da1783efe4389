"""The code that numba compiles. It allocates nothing and counts no references: all is in one Table.

A plane is a bitboard, one 64-bit word a row, worked on eight rows at a time.
"""
