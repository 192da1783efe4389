"""One package a game. Nothing imports one: the registry finds them."""
