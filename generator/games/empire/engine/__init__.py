"""The compiled engine, which plays the many games. numba is imported when the first is played."""
