"""`kind: glossary`: the terms that translators should keep the same. It prints nothing by itself."""

from generator.i18n.glossary import GlossaryFile, load_glossary
from generator.kinds.kind import Kind

KIND = Kind(summary="Terms to translate the same way everywhere.", model=GlossaryFile, load=load_glossary)
