"""The teacher's notes: the lesson and what to print for it, and then who has which board."""
