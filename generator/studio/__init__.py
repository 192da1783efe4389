"""The studio: the product in a browser, served on loopback."""
