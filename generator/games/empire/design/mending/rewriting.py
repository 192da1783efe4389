"""A changed board, written back into its author's text: comments, keys and spacing stay."""

import re

from generator.core.errors import InputError, bad_input, collected_warnings, message
from generator.games.empire.model.board import Board
from generator.games.empire.model.maps import load_map
from generator.spec.source import Source
from generator.spec.yaml_reader import parse_yaml

_SQUARE = re.compile(r"[^\s\u200b\u2060\ufeff]")


def rewritten(text: str, source: Source, old: Board, new: Board) -> str:
    """`source` is `text`, parsed, and `old` is its board."""
    lines = text.split("\n")
    _write_rows(lines, source, old, new)
    indent = re.split(r"\S", lines[_line(source, "grid")])[0]
    added = []
    if new.head_start != old.head_start:
        if "head_start" in source.data:
            at = _line(source, "head_start")
            lines[at] = re.sub(r"(head_start\W*?)[\d._]+", rf"\g<1>{new.head_start}", lines[at], count=1)
        else:
            added.append(f"{indent}head_start: {new.head_start}")
    if new != old and "code" in source.data:
        at = _line(source, "code")
        lines[at] = f"{indent}# " + message("empire.fix-old-code", line=lines[at].strip())
    at = _line(source, "grid")
    while at and lines[at - 1].startswith(indent + "#"):  # a comment stays with its key
        at -= 1
    result = "\n".join(lines[:at] + added + lines[at:])
    if not _reads_as(result, source, new):
        raise bad_input("empire.fix-layout", source.at("grid"))
    return result


def check_rewritable(text: str, source: Source, board: Board) -> None:
    """Fail before a long search, rather than after it."""
    first, second = board.starts[:2]
    rewritten(text, source, board, board.painted({first: "B", second: "A"}))


def _line(source: Source, key: str) -> int:
    return (source.at(key).line or 1) - 1


def _write_rows(lines: list[str], source: Source, old: Board, new: Board) -> None:
    first = (source.text_at("grid").line or 1) - 1
    places = [at for at in range(first, len(lines)) if _SQUARE.search(lines[at])]
    for at, before, after in zip(places, old.grid, new.grid, strict=False):
        if before != after:
            lines[at] = _row(lines[at].replace("…", "..."), before, after)


def _row(line: str, before: str, after: str) -> str:
    letters = list(line)
    for typed, was, now in zip(_SQUARE.finditer(line), before, after, strict=False):
        if was != now:
            letters[typed.start()] = now
    return "".join(letters)


def _reads_as(text: str, source: Source, board: Board) -> bool:
    try:
        with collected_warnings():
            return load_map(parse_yaml(text, source.path, source.access)).board == board
    except InputError:
        return False
