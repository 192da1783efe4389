"""Bytes to text, for files as editors and spreadsheets save them."""

import codecs
import unicodedata

from generator.core.errors import InputError, Position
from generator.core.suggest import quoted


def decode(data: bytes, file: str, encoding: str | None = None) -> str:
    """The file's text, composed, with `\\n` for every line end."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    try:
        text = data.decode(encoding or "utf-8")
    except (UnicodeError, LookupError):
        raise InputError(
            f"not {quoted(encoding or 'utf-8')} text", "Use --encoding.", Position(file)
        ) from None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)
