KINDS = {
    "rules": "generator.kinds.documents.rules",
    "catalogue": "generator.kinds.documents.catalogue",
    "glossary": "generator.kinds.documents.glossary",
}
