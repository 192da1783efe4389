"""The page check: what a laid-out scene holds that cannot be seen. `inspector.py` is the door."""
