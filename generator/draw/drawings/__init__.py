"""SVG drawings as scenes. `scenes` is the door to this package."""
