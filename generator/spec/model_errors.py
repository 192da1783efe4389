"""Pydantic's errors, put in the author's terms and at the author's lines."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from generator.core.errors import InputError, Problem
from generator.core.suggest import did_you_mean, nearest, quoted
from generator.spec.source import KeyPath, Source

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "set": "a list",
    "dict": "`key: value` lines",
    "model": "`key: value` lines",
    "mapping": "`key: value` lines",
}


def explain(error: ValidationError, model: type[BaseModel], source: Source, root: KeyPath) -> list[Problem]:
    faults = [(_path_in(source.data, (*root, *fault["loc"])), fault) for fault in error.errors()]
    # Each branch of a union complains; the one that got furthest into the data is the one that was meant.
    passed = {path[:depth] for path, _ in faults for depth in range(len(path))}
    passed |= {path for path, fault in faults if not fault["type"].endswith("_type")}
    problems: dict[object, Problem] = {}
    for path, fault in faults:
        if path in passed and fault["type"].endswith("_type"):
            continue
        cause, advice = _words(fault, path, model)
        key = path, fault["loc"][-1] if fault["type"] == "missing" else None
        problems.setdefault(key, Problem(cause, advice, source.at(*path)))
    return sorted(problems.values(), key=lambda problem: (problem.where and problem.where.line) or 0)


def _path_in(data: Any, location: KeyPath) -> KeyPath:
    """The steps of pydantic's location that exist in the file: it adds the names of union branches."""
    path = []
    for step in location:
        in_list = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if in_list or (isinstance(data, dict) and step in data):
            data = data[step]
            path.append(step)
    return tuple(path)


def _words(fault: Any, path: KeyPath, model: type[BaseModel]) -> tuple[str, str]:
    kind, given, context = fault["type"], fault["input"], fault.get("ctx", {})
    key = next((quoted(step) for step in reversed(path) if isinstance(step, str)), "the file")
    if kind == "extra_forbidden":
        return f"unknown key {key}", _advice_for_key(model, path, given)
    if kind == "missing":
        last = fault["loc"][-1]
        return (f"the key `{last}` is missing" if isinstance(last, str) else f"{key} is too short"), "Add it."
    if path == ("format",):
        return (
            f"format {quoted(given)} is unknown to this release",
            "Upgrade Boardpress, or write `format: 1`.",
        )
    if kind == "value_error":
        reason = next(iter(context["error"].args), "")
        if isinstance(reason, InputError):
            return f"{key}: {reason.problems[0].cause}", reason.problems[0].advice
        return f"{key}: {reason}", "Correct it."
    if kind in ("literal_error", "enum", "union_tag_invalid"):
        choices = re.findall(r"'([^']*)'", context.get("expected") or context["expected_tags"])
        value = context.get("tag", given)
        if fault["loc"][-1:] == ("[key]",):
            return f"unknown key {key}", did_you_mean(str(value), choices)
        return f"{key} cannot be {quoted(value)}", did_you_mean(str(value), choices)
    if given == "":
        return (
            f"{key} has no value",
            "Give it one, or remove the line. A value that begins with # needs quotes.",
        )
    if kind.endswith(("_type", "_parsing", "_number")) and (expected := _EXPECTED.get(kind.split("_")[0])):
        if isinstance(path[-1] if path else "", int):
            key = f"each item of {key}"
        if isinstance(given, dict) and any(given.values()) and expected in ("text", "a list"):
            advice = "If this is a list, begin each item with `- `. If it is text, put it in quotes."
            return f"{key} cannot hold `key: value` lines", advice
        if isinstance(given, str):
            return f"{key} must be {expected}, not {quoted(given)}", "Correct the value."
        advice = "If it is text that begins with { or [, or holds `: `, put it in quotes."
        return f"{key} must be {expected}", advice if expected == "text" else "Correct the value."
    demand = re.sub(r"^\w+ should", "must", fault["msg"]).replace(" after validation", "")
    return f"{key} {demand}" + (
        f", not {quoted(given)}" if isinstance(given, str) else ""
    ), "Correct the value."


def _advice_for_key(model: type[BaseModel], path: KeyPath, value: Any) -> str:
    key, known = str(path[-1]), _keys_at(model, path[:-1])
    homes = [name for name in known if key in _keys_at(model, (*path[:-1], name))]
    if len(homes) == 1 and not nearest(key, known, cutoff=0.8):
        return f"It belongs under `{homes[0]}:`."
    if key in ("paper", "ink", "export", "dpi"):
        return f"Choose it when you build, with --{key}."
    if value == "" and " " in key and not nearest(key, known):
        return "Inside { }, a comma ends a value: put the whole text in quotes."
    return did_you_mean(key, known)


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    models = [model]
    for step in path:
        fields = [field for found in models for name, field in _fields(found).items() if name == step]
        # A step that is no field is a list index or a name of the author's own.
        if inner := [found for field in fields for found in _models_in(field.annotation)]:
            models = inner
    return list(dict.fromkeys(name for found in models for name in _fields(found)))


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
