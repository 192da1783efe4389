"""A game's rule sheet, named after the game and its language."""

from collections.abc import Iterable
from pathlib import Path

from generator.api.loading import Loaded, StrPath, find, load
from generator.core.errors import InputError, Position
from generator.core.names import safe_name
from generator.core.options import PrintOptions
from generator.rulebook.kind import rule_pages
from generator.scene.document import Document


def rule_sheet(
    game: StrPath, options: PrintOptions, *, encoding: str | None = None, allow: Iterable[StrPath] = ()
) -> Document:
    """`game` is a bundled game, a file of kind `rules`, or a folder that holds one."""
    place = find(game)
    usual = place / "rules.yaml"
    definitions = load(usual if usual.is_file() else place, encoding=encoding, allow=allow)
    pages, bookmarks, title, lang = rule_pages(_only_rules(definitions, place).content, options)
    name = (place.resolve().name if place.is_dir() else place.stem).removesuffix("-rules")
    stem = "rules" if name == "rules" else f"{name}-rules"
    return Document(safe_name(f"{stem}-{lang}"), pages, title, lang, bookmarks)


def _only_rules(definitions: list[Loaded], place: Path) -> Loaded:
    found = [definition for definition in definitions if definition.kind == "rules"]
    if not found:
        advice = "Begin one with `boardpress new rules rules.yaml`."
        raise InputError("there is no rule sheet (`kind: rules`) here", advice, Position(str(place)))
    if len(found) > 1:
        advice = f"Name one: {', '.join(str(definition.path) for definition in found)}."
        raise InputError("this folder holds several rule sheets", advice, Position(str(place)))
    return found[0]
