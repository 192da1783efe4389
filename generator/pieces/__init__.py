"""Decks, tiles, tokens, boards and boxes, from their files to their pages."""

KINDS = {
    "deck": "kinds.deck:KIND",
    "tiles": "kinds.tiles:KIND",
    "tokens": "kinds.tokens:KIND",
    "board": "kinds.board:KIND",
    "box": "kinds.box:KIND",
    "template": "kinds.template:KIND",
    "theme": "kinds.theme:KIND",
    "icons": "kinds.icons:KIND",
}
