"""Cards, tiles, tokens, boards and boxes, drawn from templates."""
