"""Pages become bytes: PDF, SVG and PNG."""
