"""A first draft of a map, from a picture or a spreadsheet."""
