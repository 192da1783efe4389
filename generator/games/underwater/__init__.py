"""Underwater Cities: New Discoveries. Its pieces as data, what they are worth, and how it is dealt."""
