KINDS = {
    "seabed-board": "generator.kinds.underwater.board",
    "seabed-kit": "generator.kinds.underwater.kit",
}
