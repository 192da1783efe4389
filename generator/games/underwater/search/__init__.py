"""The best that a board can be built out to, at each budget and under several sets of rates at once."""
