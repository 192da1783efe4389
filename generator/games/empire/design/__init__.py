"""Making boards: landscapes from a seed, the search for fair ones, and mending."""
