"""`fix` and `generate`, for any kind that offers them."""

import os
from pathlib import Path

from generator.api.loading import StrPath, find, load_text
from generator.api.starters import definition_path
from generator.core import limits
from generator.core.access import read_bytes
from generator.core.errors import InputError, Position, bad_input
from generator.core.options import CheckOptions
from generator.core.output import write_file
from generator.kinds.kind import Fixed
from generator.kinds.registry import kind_named, kind_names
from generator.spec.decode import decode


def fix_text(text: str, path: StrPath, options: CheckOptions | None = None) -> Fixed:
    """Writes no file. Raises SearchFailed if nothing near passes."""
    definition = load_text(text, path)
    fix = kind_named(definition.kind).fix
    if fix is None:
        raise _not_offered("fix", definition.kind, definition.path)
    return fix(definition.content, text, options or CheckOptions())


def fix_file(
    path: StrPath, output: StrPath, options: CheckOptions, *, encoding: str | None = None, force: bool = False
) -> Fixed:
    """`output` is written whole, at the end, and only if the search succeeds."""
    place, target = find(path), definition_path(output)
    data = read_bytes(place, limits.YAML_BYTES)
    if os.path.lexists(target) and not force:  # said now, and not after the search
        raise bad_input("job.exists", Position(str(target)))
    fixed = fix_text(decode(data, str(place), encoding), place, options)
    line_end = "\r\n" if b"\r\n" in data else "\n"
    write_file(target, fixed.text.replace("\n", line_end).encode(), force=force)
    return fixed


def _not_offered(job: str, kind: str, path: Path) -> InputError:
    offering = ", ".join(f"`{name}`" for name in kind_names() if getattr(kind_named(name), job))
    return bad_input("job.not-offered", Position(str(path)), job=job, kind=kind, kinds=offering)
