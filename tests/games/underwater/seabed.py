"""Boards and kits to test with."""

import json
from pathlib import Path

import yaml

from generator.analysis.verdicts import Check
from generator.core.options import CheckOptions
from generator.games.underwater.checks.assess import validate_boards
from generator.games.underwater.model.board import load_board
from generator.games.underwater.model.kit import FOLDER, load_kit
from generator.spec.yaml_reader import parse_yaml

SPEC_EXAMPLE = """\
kind: seabed-board
name: Trench
group: museum
cities:
  home: {at: [2, 2], start: true}
  west:
    at: [1, 2]
    bonus: {credit: 1}
    sites: [{}, {surcharge: {credit: 1}}, {discovery: true}]
metropolises:
  port: {at: [0, 2.5], colour: blue, doubled: true}
tunnels:
  - {between: [home, west], bonus: {card: 1}}
  - {between: [west, port], discovery: true}
zones:
  - {sites: [west.1, west.2, west.3], reward: {point: 2, steelplast: 2, biomatter: 1}}
"""


def data_of(pattern):
    (path,) = FOLDER.glob(f"*/{pattern}")
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def shipped(number):
    return data_of(f"{number:02}-*.yaml")


def source_of(data):
    return parse_yaml(data if isinstance(data, str) else json.dumps(data), Path("test.yaml"))


def board_of(data):
    return load_board(source_of(data))


def kit_of(**keys):
    return load_kit(source_of({"kind": "seabed-kit", **keys}))


def assess(*boards):
    """Each board, then the group."""
    fits = Check("print", "pass", "")
    return validate_boards([board_of(data) for data in boards], CheckOptions(), lambda *_: fits)


def failures(checks):
    return {check.id: check.message for check in checks if check.verdict != "pass"}


def tunnel(data, name):
    return next(tunnel for tunnel in data["tunnels"] if "-".join(tunnel["between"]) == name)
