"""Checks, intervals, verdicts and sequential sampling, for any game."""
