KINDS: dict[str, str] = {
    "deck": "generator.kinds.pieces.deck",
    "tiles": "generator.kinds.pieces.tiles",
    "tokens": "generator.kinds.pieces.tokens",
    "board": "generator.kinds.pieces.board",
    "box": "generator.kinds.pieces.box",
    "template": "generator.kinds.pieces.template",
    "theme": "generator.kinds.pieces.theme",
    "icons": "generator.kinds.pieces.icons",
}
