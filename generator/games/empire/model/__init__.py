"""The game as data: boards, dice, rules and play styles."""
