"""YAML as people type it: invisible slips mended, and syntax errors put in their words."""

import re

from generator.core import limits
from generator.core.errors import InputError, Position

_NO_BREAK_SPACES = str.maketrans("\u00a0\u202f\u2007", "   ")
_LINE_HEAD = re.compile(r"^[ \u00a0\u202f\u2007-]*(?:[\w.-]+:[ \u00a0\u202f\u2007]*)?", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r"(?<=\S) +#[0-9]")
_OPENS_WITH_MARKUP = re.compile(r"\w: +(?:\*\*|\*\w.*\*|\{\w+\} *[^\s,}#])")
_BARE_COLOUR = re.compile(r"[:,\[] +#[0-9a-fA-F]{3,6}\b")

_QUOTE_IT = "Put the text in quotes."
_ADVICE = {
    "mapping values are not allowed": (
        "a colon stands where YAML expects none",
        "Put text that holds `: ` in quotes, and check this line's indentation.",
    ),
    "could not find expected ':'": (
        "this line is neither `key: value` nor part of the value above",
        "Put a colon and a space after the key; indent the lines of a block such as `grid: |`.",
    ),
    "cannot start any token": ("YAML cannot begin a value with this character", _QUOTE_IT),
    "end of stream": ("a quote or bracket is never closed", "Close it."),
    "expected ',' or": ("a bracket is never closed, or a comma is missing", "Close it, or quote the text."),
    "unknown escape": ("a backslash in double quotes is an escape", "Use 'single quotes' round this text."),
}
_OTHERWISE = (
    "Line up the keys of one level with the same number of spaces. Quote text that begins with { [ * & or a "
    "quote. For many lines of text, such as a grid, write `grid: |` and indent them alike."
)


def tidy_spaces(text: str) -> str:
    """Drop trailing blanks, and undo the no-break spaces that web pages put in indentation."""
    text = "\n".join(line.rstrip(" \t\u00a0") for line in text.split("\n"))
    if text.isascii():
        return text
    return _LINE_HEAD.sub(lambda head: head[0].translate(_NO_BREAK_SPACES), text)


def number_signs(text: str) -> set[tuple[int, int]]:
    """Each (line, column) at which the likes of `Room #3` would be cut short as a comment."""
    lines = enumerate(text.split("\n")) if " #" in text and _NUMBER_SIGN.search(text) else ()
    return {(number, sign.start()) for number, line in lines for sign in _NUMBER_SIGN.finditer(line)}


def syntax_error(error: Exception, text: str, file: str) -> InputError:
    if control := _CONTROL.search(text):
        where = Position(file, text.count("\n", 0, control.start()) + 1)
        return InputError(f"an invisible control character, U+{ord(control[0]):04X}", "Delete it.", where)
    lines = text.split("\n")
    problem = str(getattr(error, "problem", None) or error)
    mark = getattr(error, "problem_mark", None)
    number = min(mark.line, len(lines) - 1) if mark else 0
    if "nesting depth" in problem:  # the scanner's own bound, which lies beyond ours
        return limits.NESTING.refusal(Position(file, number + 1))
    if re.match(r" *\t", lines[number]):
        advice = "YAML indents with spaces only: replace each tab at the start of a line with two spaces."
        return InputError("a tab indents this line", advice, Position(file, number + 1))
    if "expected ':'" in problem or "end of stream" in problem or "expected ',' or" in problem:
        # The parser notices these only later; the slip is where the construct began.
        number = getattr(getattr(error, "context_mark", None), "line", number)
    where = Position(file, number + 1)
    if _OPENS_WITH_MARKUP.search(lines[number]):
        return InputError("this text begins with { or *, which mean more in YAML", _QUOTE_IT, where)
    if "expected ',' or" in problem and _BARE_COLOUR.search(lines[number]):
        return InputError("YAML reads # as the start of a comment", "Put the colour in quotes.", where)
    cause, advice = next(
        (pair for sign, pair in _ADVICE.items() if sign in problem),
        (f"this is not valid YAML ({problem})", _OTHERWISE),
    )
    return InputError(cause, advice, where)
