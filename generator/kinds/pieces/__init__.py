KINDS: dict[str, str] = {
    "deck": "generator.kinds.pieces.deck",
    "tiles": "generator.kinds.pieces.tiles",
    "tokens": "generator.kinds.pieces.tokens",
    "template": "generator.kinds.pieces.template",
    "theme": "generator.kinds.pieces.theme",
    "icons": "generator.kinds.pieces.icons",
}
