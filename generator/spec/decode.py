"""Bytes to text, for files as editors and spreadsheets save them."""

import codecs
import re
import unicodedata

from generator.core.errors import Position, bad_input, message, quoted

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    b"PK\x03\x04": "encoding.is-zip",
    b"\xd0\xcf\x11\xe0": "encoding.is-old-office",
    b"%PDF-": "encoding.is-pdf",
    b"\x89PNG": "encoding.is-picture",
    b"\xff\xd8\xff": "encoding.is-picture",
    b"{\\rtf": "encoding.is-rtf",
}
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_MANY_MARKS = 100  # on one letter: putting them in order takes time by the square of their number
_SAMPLE_BYTES = 4096
_MOST_CONTROLS = 0.02  # as a share of a text file's bytes
_FEWEST_ZEROS = 0.025  # as a share of the bytes of UTF-16


def decode(data: bytes, file: str, encoding: str | None = None) -> str:
    """The file's text, composed, with `\\n` for every line end.

    Unicode is recognised whatever `encoding` says, since one option serves all the files of a job.
    """
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            raise bad_input("encoding.not-text", Position(file), what=message(what))
    named = _known(encoding) if encoding else None
    text = _text(data, file, named).lstrip("\ufeff").rstrip("\x1a")
    if "\x00" in text:
        raise bad_input("encoding.binary", Position(file))
    return composed(text, file)


def composed(text: str, file: str) -> str:
    """With one kind of line end, and each accented letter as one character where there is one."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > 2 * _MANY_MARKS and not text.isascii() and _has_too_many_marks(text):
        raise bad_input("encoding.too-many-accents", Position(file), count=_MANY_MARKS)
    return unicodedata.normalize("NFC", text)


def _has_too_many_marks(text: str) -> bool:
    starts = (start for start in range(0, len(text) - _MANY_MARKS, _MANY_MARKS) if _is_mark(text[start]))
    return any(all(map(_is_mark, text[start : start + _MANY_MARKS])) for start in starts)


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _text(data: bytes, file: str, named: str | None) -> str:
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if certain := marked or _unmarked_utf16(data):
        return _strictly(data, certain, file)
    try:
        if not (named or "").startswith(("utf-16", "utf-32", "iso2022")):
            return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    if named:
        return _strictly(data, named, file)
    head = data[:_SAMPLE_BYTES].decode("latin-1")
    if "\x00" in head or len(_CONTROL.findall(head)) > len(head) * _MOST_CONTROLS:
        raise bad_input("encoding.binary", Position(file))
    from generator.spec.code_pages import evident_code_page

    return _strictly(data, evident_code_page(data, file), file)


def _known(encoding: str) -> str:
    try:
        name = codecs.lookup(encoding.strip()).name
        if name not in _NOT_FOR_FILES:
            b"    ".decode(name, "ignore")
            return name
    except (LookupError, ValueError):
        pass
    raise bad_input("encoding.unknown", name=quoted(encoding))


def _unmarked_utf16(data: bytes) -> str | None:
    """Spaces, digits and line ends put zero bytes at every other place, in any script."""
    head = data[:_SAMPLE_BYTES]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    fewer, more = sorted((even, odd))
    if len(data) % 2 or more < max(len(head) * _FEWEST_ZEROS, 2) or more < 4 * fewer:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _strictly(data: bytes, encoding: str, file: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        raise bad_input("encoding.wrong", Position(file, line), encoding=encoding) from None
