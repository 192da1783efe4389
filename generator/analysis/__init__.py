"""Verdicts and their wording, intervals, sequential sampling, and seat and order bias, for any game."""
