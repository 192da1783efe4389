"""The round trip to a translator: files out, files in, and the checks between."""
