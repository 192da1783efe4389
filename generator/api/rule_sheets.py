"""A game's rule sheet, named after the game and its language."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from generator.api.loading import Loaded, StrPath, find, load
from generator.api.rendering import job_of, render
from generator.core.errors import Position, bad_input
from generator.core.names import safe_name
from generator.core.options import PrintOptions
from generator.i18n.languages import normalise
from generator.scene.document import Document


def rule_sheet(
    game: StrPath, options: PrintOptions, *, encoding: str | None = None, allow: Iterable[StrPath] = ()
) -> Document:
    """`game` is a bundled game, a file of kind `rules`, or a folder that holds one."""
    place = find(game)
    usual = place / "rules.yaml"
    rules = _only_rules(load(usual if usual.is_file() else place, encoding=encoding, allow=allow), place)
    (document,) = render([rules], replace(options, lang=options.lang and normalise(options.lang)))
    assert isinstance(document, Document)
    name = (place.resolve().name if place.is_dir() else place.stem).removesuffix("-rules")
    stem = "rules" if name == "rules" else f"{name}-rules"
    name = safe_name(f"{stem}-{document.lang}")
    return replace(document, name=name, job=job_of(rules, name))


def _only_rules(definitions: list[Loaded], place: Path) -> Loaded:
    found = [definition for definition in definitions if definition.kind == "rules"]
    if not found:
        raise bad_input("job.no-rules", Position(str(place)))
    if len(found) > 1:
        paths = ", ".join(str(definition.path) for definition in found)
        raise bad_input("job.several-rules", Position(str(place)), paths=paths)
    return found[0]
