"""What each `kind:` of file is, and how it is loaded, checked and printed."""
