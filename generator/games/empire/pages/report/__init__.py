"""The pages that explain a map's verdict."""
