"""An immutable display list in millimetres."""
