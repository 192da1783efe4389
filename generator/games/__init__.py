"""One package a game: its model, rules and checks. None knows of paper."""
