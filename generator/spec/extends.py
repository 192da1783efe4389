"""`extends`: a file that changes only a part of another."""

from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

from generator.core import limits
from generator.core.bundled import CONTENT
from generator.core.errors import bad_input, did_you_mean, quoted
from generator.spec.source import Key, Source
from generator.spec.yaml_reader import YAML_SUFFIXES, read_yaml


def stock_or_file(source: Source, name: str, stock: Path, *keys: Key) -> Path:
    """What `name` at `keys` means: a YAML file by its path, or a bundled one in `stock` by its bare name."""
    if name.lower().endswith(YAML_SUFFIXES):
        return source.locate(name, *keys)
    known = sorted(path.stem for path in stock.glob("*.yaml"))
    if name not in known:
        raise bad_input(
            "spec.not-bundled", source.at(*keys), name=quoted(name), suggestion=did_you_mean(name, known)
        )
    return stock / f"{name}.yaml"


def read_stock_or_file(source: Source, name: str, stock: Path, *keys: Key) -> Source:
    return read_yaml(stock_or_file(source, name, stock, *keys), source.access, source.encoding)


def extended(source: Source, stock: Path, last_resort: Path | None = None) -> Source:
    """The source laid over all that it extends. Every value keeps the file and line it came from.

    A chain that does not end in a bundled file is laid over `last_resort`.
    """
    chain = [source]
    while (name := chain[-1].data.get("extends")) is not None:
        where = chain[-1].at("extends")
        if not isinstance(name, str):
            raise bad_input("spec.extends-many", where)
        base = read_stock_or_file(chain[-1], name, stock, "extends")
        if any(base.path.resolve() == link.path.resolve() for link in chain):
            circle = " → ".join(link.path.name for link in (*chain, base))
            raise bad_input("spec.extends-circle", where, circle=circle)
        if base.data.get("kind") != source.data.get("kind"):
            raise bad_input("spec.extends-other-kind", where, name=quoted(name))
        chain.append(base)
        limits.EXTENDS_DEPTH.check(len(chain), source.at("extends"))
    if last_resort and not chain[-1].path.is_relative_to(CONTENT):
        chain.append(read_yaml(last_resort))
    data: dict[str, Any] = reduce(_overlaid, (link.data for link in reversed(chain)), {})
    places = {keys: place for link in reversed(chain) for keys, place in link.places.items()}
    text_places = {keys: place for link in reversed(chain) for keys, place in link.text_places.items()}
    return replace(source, data=data, places=places, text_places=text_places)


def _overlaid(base: Any, change: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(change, dict)):
        return change
    return base | {key: _overlaid(base.get(key), value) for key, value in change.items()}
