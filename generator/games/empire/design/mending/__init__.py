"""The nearest fair map to one that its author drew."""
