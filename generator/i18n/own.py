from generator.i18n.entries import has_words  # noqa: F401  # TEMPORARY
from generator.i18n.locales import OwnTexts  # noqa: F401  # TEMPORARY
