"""What a piece may show besides text: shapes, patterns, pictures and scenery."""
