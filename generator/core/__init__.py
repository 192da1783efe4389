"""Units, limits, safe files and errors that carry a source position."""
