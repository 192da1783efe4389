"""File names made from users' text: valid on Windows, and never a path."""

import re
import unicodedata

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_MOST_BYTES = 180


def safe_name(text: str) -> str:
    """One part of a path. A name that is already valid stays as it is."""
    name = "".join(char if char.isprintable() else " " for char in unicodedata.normalize("NFC", text))
    name = _FORBIDDEN.sub("-", name).encode()[:_MOST_BYTES].decode(errors="ignore").strip(" .")
    return f"_{name}" if _DEVICE.match(name) else name or "untitled"


def safe_path(text: str) -> str:
    """Below a folder, with `/` between its parts."""
    return "/".join(map(safe_name, text.split("/")))


def slug(text: str) -> str:
    """A short lower-case name, such as `twin-valleys`. Letters of every script are kept."""
    kept = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text.lower())
    return safe_name("-".join(kept.split())[:48].strip("-"))
