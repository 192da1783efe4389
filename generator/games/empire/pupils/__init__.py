"""A class list to pupils, and pupils to boards."""
