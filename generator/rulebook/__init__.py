"""Rule sheets, from their files to their pages; and word lists, which print as one."""

KINDS = {"rules": "kind:KIND", "catalogue": "word_lists:CATALOGUE", "glossary": "word_lists:GLOSSARY"}
