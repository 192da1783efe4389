"""Boardpress: print-and-play games, checked for fairness."""
