"""Writes docs/reference/ from the commands, the models and the limits. A test keeps it current."""

import json
from pathlib import Path

from generator.api.designing import schema
from generator.cli import main
from generator.cli.command import CommandGroup, shown_default
from generator.core import limits
from generator.kinds.registry import kind_names

FOLDER = Path(__file__).parent / "reference"
NOTICE = "<!-- Written by `make docs`. Edit the descriptions in the code. -->\n"

COMMANDS_INTRO = """# Commands

A PATH is a file, a folder, or bundled content: `empire`, `underwater`, or one file of theirs, as in
`empire/rules`. In a folder, a file that another definition names is built as a part of that one.

| Exit status | Meaning |
|---|---|
| 0 | Done |
| 1 | A check failed or stayed inconclusive, or a search found nothing |
| 2 | Bad input or usage. Errors go to standard error as `file:line: cause`, then what to do |
| 130 | Stopped with Ctrl-C |

An option that does not apply to what you build is named in a warning.

A job writes all of its files or none. It notes them in `.boardpress.json`, in the output folder, and later
replaces or removes only those. A file that you edited, copied or made stays, and so does another job's;
`--force` replaces it. `v1/deck.csv` and `v2/deck.csv` are two jobs for as long as both exist, so a script
that builds them into one folder needs `--force`.

Release 1.0 kept no record. Its files are known by their names and by a mark inside, which does not show
whether a page was edited: a job replaces those that have its files' names, and moves its surplus pages into
`left-over/`.
"""

FILES_INTRO = """# Files

Every YAML file has a `kind` and may have `format: 1`. `boardpress new KIND FILE` writes a starter, and
`boardpress schema KIND` prints what this page says as JSON Schema. A length is in mm unless it has a unit:
`63,5 mm`, `6cm`, `2.5in`, `9pt`. Text stays as typed, so `no` and `012` need no quotes.
"""

LIMITS_INTRO = """# Limits

Input past a limit is refused at once, with exit status 2.

A definition runs no code and makes no network request. It reads files only from its own folder and the
bundled content, whether by path, by link or from inside an SVG; `--allow FOLDER` adds a folder. No name in it
can steer output out of the output folder.
"""


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    cells = ([" ".join(str(cell).split()).replace("|", "\\|") for cell in line] for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def commands(group=None, prefix=""):
    for name, load in (group or main.commands()).commands.items():
        if isinstance(found := load(), CommandGroup):
            yield from commands(found, f"{prefix}{name} ")
        else:
            yield prefix + name, found


def option_row(option):
    name = (
        option.label if option.positional else f"{', '.join(option.spellings)} {option.type.metavar}".strip()
    )
    default = "" if option.positional else shown_default(option)
    notes = [option.help]
    bounds = option.schema()
    if "maximum" in bounds:
        notes.append(f"From {bounds['minimum']} to {bounds['maximum']}{option.type.unit}.")
    if option.many:
        notes.append("May be repeated.")
    return f"`{name}`", "required" if option.required else default and f"`{default}`", " ".join(notes)


def commands_page():
    sections = (
        f"\n## {name}\n\n{' '.join(command.help.split())}\n\n"
        + table(["Option", "Default", "Meaning"], map(option_row, (*command.options, *command.printing)))
        for name, command in commands()
    )
    return COMMANDS_INTRO + "".join(sections)


def type_of(part):
    if "$ref" in part:
        name = part["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if choices := part.get("enum") or ("const" in part and [part["const"]]):
        return ", ".join(f"`{choice}`" for choice in choices)
    if branches := part.get("anyOf") or part.get("oneOf"):
        return " or ".join(
            dict.fromkeys(type_of(branch) for branch in branches if branch.get("type") != "null")
        )
    kind = part.get("type", "any")
    if kind == "array":
        return f"list of {type_of(part.get('items') or part.get('prefixItems', [{}])[0])}"
    if kind == "object":
        values = part.get("additionalProperties")
        return f"names to {type_of(values)}" if isinstance(values, dict) else "keys"
    if isinstance(kind, list):
        return "number and unit" if kind[0] == "number" else "text"
    return {"string": "text", "integer": "whole number", "boolean": "true or false"}.get(kind, kind)


def key_rows(model):
    for key, part in model.get("properties", {}).items():
        if key == "format" or (key == "kind" and "const" in part):
            continue
        default = part.get("default")
        plain = isinstance(default, str | int | float) and default != ""
        shown = f"`{json.dumps(default, ensure_ascii=False).strip(chr(34))}`" if plain else ""
        yield (
            f"`{key}`",
            type_of(part),
            "required" if key in model.get("required", ()) else shown,
            part.get("description", ""),
        )


def files_page():
    header = ["Key", "Value", "Default", "Meaning"]
    schemas = {kind: schema(kind) for kind in kind_names()}
    page = (
        FILES_INTRO
        + "\n"
        + table(
            ["Kind", "What it is"],
            ((f"[`{kind}`](#{kind})", found["description"]) for kind, found in schemas.items()),
        )
    )
    seen = []
    for kind, found in schemas.items():
        page += f"\n## {kind}\n\n" + table(header, key_rows(found))
        for name, part in found.get("$defs", {}).items():
            if (name, part) not in seen:
                seen.append((name, part))
                page += f"\n### {name}\n\n" + (
                    table(header, key_rows(part)) if "properties" in part else f"{type_of(part)}\n"
                )
    return page


def limits_page():
    every = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    return (
        LIMITS_INTRO
        + "\n"
        + table(
            ["At most", "Of what", "If you need more"],
            ((f"{limit.most:,}", limit.what, limit.advice) for limit in every),
        )
    )


def pages():
    texts = {"commands.md": commands_page(), "files.md": files_page(), "limits.md": limits_page()}
    return {FOLDER / name: NOTICE + text for name, text in texts.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
