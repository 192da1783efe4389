"""Picture files that a definition names."""
