"""The nearest fair map: for text in memory, or from one file to another."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.api.loading import StrPath, find
from generator.api.tracing import map_target
from generator.core import limits
from generator.core.access import read_bytes
from generator.core.errors import InputError, Position
from generator.core.output import write_file
from generator.core.progress import Progress, no_progress
from generator.games.empire.checks.assess import KIND
from generator.games.empire.design.mending.mend import Mending, mend
from generator.games.empire.design.mending.rewriting import check_rewritable, rewritten
from generator.games.empire.maps import load_map
from generator.spec.decode import decode
from generator.spec.yaml_reader import parse_yaml


class Mended(NamedTuple):
    mending: Mending
    text: str | None  # the author's own, with the changes written in; None if no fair map was found


def mend_text(
    text: str, path: StrPath, *, seed: int = 1, threads: int | None = None, progress: Progress = no_progress
) -> Mended:
    """Reads and writes no file: `path` only names the text in messages. To cancel, raise from `progress`."""
    source = parse_yaml(text, Path(path))
    if source.data.get("kind") != KIND:
        raise InputError(
            "only a Multiplication Empire map can be mended", f"Name a `{KIND}`.", source.at("kind")
        )
    map = load_map(source)
    check_rewritable(text, source, map.board)
    mending = mend(map, seed=seed, threads=threads, progress=progress)
    return Mended(mending, rewritten(text, source, map.board, mending.map.board) if mending.map else None)


def mend_file(
    path: StrPath,
    output: StrPath,
    *,
    seed: int = 1,
    threads: int | None = None,
    encoding: str | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> Mending:
    """`output` is written whole, at the end, and only if a fair map was found."""
    place, target = find(path), map_target(output)
    data = read_bytes(place, limits.YAML_BYTES)
    if os.path.lexists(target) and not force:  # said now, and not after the search
        advice = "Choose another name, or add --force to replace it."
        raise InputError("this file already exists", advice, Position(str(target)))
    mending, text = mend_text(
        decode(data, str(place), encoding), place, seed=seed, threads=threads, progress=progress
    )
    if text is not None:
        write_file(target, text.replace("\n", "\r\n" if b"\r\n" in data else "\n").encode(), force=force)
    return mending
