"""One model in, one scene out. Nothing here knows of file formats."""
