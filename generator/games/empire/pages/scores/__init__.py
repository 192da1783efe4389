"""What pupils fill in: the players' plates, the score rows and the score sheet."""
