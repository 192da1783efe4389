"""Bytes to text, for files as editors and spreadsheets save them."""

import codecs
import re
import unicodedata

from generator.core.errors import InputError, Position
from generator.core.suggest import quoted

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive, or a document of an office program",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office document",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "formatted text (RTF)",
}
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_MOST_MARKS = 200
_SAVE_AS_UTF8 = "Save it as UTF-8 (in Excel: “CSV UTF-8”)"


def decode(data: bytes, file: str, encoding: str | None = None) -> str:
    """The file's text, composed, with `\\n` for every line end.

    Unicode is recognised whatever `encoding` says, since one option serves all the files of a job.
    """
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            advice = "Save it as plain text, or give it its true ending."
            raise InputError(f"this is not a text file: it is {what}", advice, Position(file))
    text = _text(data, file, encoding and _known(encoding)).lstrip("\ufeff").rstrip("\x1a")
    if "\x00" in text:
        raise _binary(file)
    return composed(text, file)


def composed(text: str, file: str) -> str:
    """With one kind of line end, and each accented letter as one character where there is one."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > _MOST_MARKS and not text.isascii() and _has_heap_of_marks(text):
        raise InputError(
            f"a letter has {_MOST_MARKS // 2} accents or more on it", "Delete them.", Position(file)
        )
    return unicodedata.normalize("NFC", text)


def _has_heap_of_marks(text: str) -> bool:
    """Putting a letter's marks in order takes time by the square of their number."""
    step, is_mark = _MOST_MARKS // 2, lambda char: unicodedata.category(char)[0] == "M"
    starts = (start for start in range(0, len(text) - step, step) if is_mark(text[start]))
    return any(all(map(is_mark, text[start : start + step])) for start in starts)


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
    head = data[:4096].decode("latin-1")
    if "\x00" in head or len(_CONTROL.findall(head)) > len(head) / 50:
        raise _binary(file)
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
    advice = "Name one such as utf-8, utf-16, windows-1250 or windows-1252."
    raise InputError(f"--encoding {quoted(encoding)} is not a text encoding", advice)


def _unmarked_utf16(data: bytes) -> str | None:
    """Spaces, digits and line ends put zero bytes at every other place, in any script."""
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if len(data) % 2 or max(even, odd) < max(min(len(data), 4096) / 40, 4 * min(even, odd), 2):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _strictly(data: bytes, encoding: str, file: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data[: getattr(error, "start", 0)].decode(encoding, "replace").count("\n") + 1
        advice = f"{_SAVE_AS_UTF8}, or name its true encoding with --encoding."
        raise InputError(f"this line is not {encoding} text", advice, Position(file, line)) from None


def _binary(file: str) -> InputError:
    return InputError("this is not a text file: it holds binary data", f"{_SAVE_AS_UTF8}.", Position(file))
