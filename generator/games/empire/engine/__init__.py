"""The compiled engine, which plays the many games. Importing `play` or `advice` imports numba."""
