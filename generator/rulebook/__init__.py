"""Rule sheets, from their files to their pages; and word lists, which print as one."""

KINDS = {"rules": "kind:KIND", "catalogue": "catalogue:KIND", "glossary": "glossary:KIND"}
