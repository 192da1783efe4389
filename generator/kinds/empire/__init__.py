"""The kinds of file of Multiplication Empire."""

KINDS: dict[str, str] = {
    "empire-map": "generator.kinds.empire.map",
    "empire-examples": "generator.kinds.empire.examples",
}
