"""YAML as people type it: invisible slips mended, and syntax errors put in their words."""

import re

from generator.core import limits
from generator.core.errors import InputError, Position, bad_input

_NO_BREAK_SPACES = str.maketrans("\u00a0\u202f\u2007", "   ")
_LINE_HEAD = re.compile(r"^[ \u00a0\u202f\u2007-]*(?:[\w.-]+:[ \u00a0\u202f\u2007]*)?", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_NUMBER_SIGN = re.compile(r"(?<=\S) +#[0-9]")
_OPENS_WITH_MARKUP = re.compile(r"\w: +(?:\*\*|\*\w.*\*|\{\w+\} *[^\s,}#])")
_BARE_COLOUR = re.compile(r"[:,\[] +#[0-9a-fA-F]{3,6}\b")

_BY_PARSERS_WORDS = {
    "mapping values are not allowed": "yaml.stray-colon",
    "could not find expected ':'": "yaml.stray-line",
    "cannot start any token": "yaml.bad-start",
    "end of stream": "yaml.never-closed",
    "expected ',' or": "yaml.open-bracket",
    "unknown escape": "yaml.backslash",
}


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
        return bad_input("yaml.control-character", where, code=ord(control[0]))
    lines = text.split("\n")
    reason = str(getattr(error, "problem", None) or error)
    mark = getattr(error, "problem_mark", None)
    number = min(mark.line, len(lines) - 1) if mark else 0
    if "nesting depth" in reason:  # the scanner's own bound, which lies beyond ours
        return limits.NESTING.refusal(Position(file, number + 1))
    if re.match(r" *\t", lines[number]):
        return bad_input("yaml.tab", Position(file, number + 1))
    if "expected ':'" in reason or "end of stream" in reason or "expected ',' or" in reason:
        # The parser notices these only later; the slip is where the construct began.
        number = getattr(getattr(error, "context_mark", None), "line", number)
    where = Position(file, number + 1)
    if _OPENS_WITH_MARKUP.search(lines[number]):
        return bad_input("yaml.leading-markup", where)
    if "expected ',' or" in reason and _BARE_COLOUR.search(lines[number]):
        return bad_input("yaml.bare-colour", where)
    key = next((key for words, key in _BY_PARSERS_WORDS.items() if words in reason), "yaml.invalid")
    return bad_input(key, where, reason=reason)
