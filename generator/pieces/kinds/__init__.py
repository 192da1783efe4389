"""The kinds of file that print pieces."""
