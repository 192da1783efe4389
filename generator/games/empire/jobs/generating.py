"""New maps like a given one."""

from dataclasses import replace

from generator.core import limits
from generator.core.options import CheckOptions
from generator.games.empire.design.similar import boards_like
from generator.games.empire.model.maps import LONGEST_NAME, EmpireMap, map_yaml


def maps_like(map: EmpireMap, count: int, options: CheckOptions) -> list[str]:
    """The YAML of each. The given map's locks and code speak of its own grid, and are left out."""
    limits.BOARDS.check(count)
    texts = []
    for number, board in enumerate(
        boards_like(map, count, options.seed, options.threads, options.progress), 1
    ):
        suffix = f" {number}"
        name = map.board.name[: LONGEST_NAME - len(suffix)] + suffix
        texts.append(map_yaml(EmpireMap(replace(board, name=name), map.limits)))
    return texts
