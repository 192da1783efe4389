"""The drawing kit that every page is made with."""
