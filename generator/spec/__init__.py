"""Users' files, read into typed models."""
