"""What a graphical interface offers and says, taken from the product's own tables and catalogues."""

from functools import cache
from typing import Any, get_args

from generator.api.drafts import examples
from generator.api.starters import kinds
from generator.backends.write import page_svg
from generator.core import limits
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.draw.context import Context
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.fair_board import NoFairBoard as NoFairBoard
from generator.games.empire.design.recipe import LEVELS, Layout, Level, Recipe
from generator.games.empire.design.sizes import check_size
from generator.games.empire.jobs.classroom import reprint
from generator.games.empire.model.board import LARGEST, SMALLEST
from generator.games.empire.model.styles import JUDGES
from generator.games.underwater.model.variants import VariantName
from generator.i18n import locales
from generator.kinds.registry import GAMES
from generator.scene.document import Document
from generator.scene.nodes import Scene
from generator.scene.place import stamped
from generator.spec.class_list import parse_class_list, seat_pupils
from generator.spec.decode import decode
from generator.spec.theme import bundled_theme

_DOMAIN = "studio"
_SAMPLE_SEED = 5
_SKYLINE = ("bush", "fir", "spruce", "massif", "citadel", "oak", "poplar", "pyramids", "palm")


@cache
def interface_words() -> dict[str, dict[str, dict[str, str]]]:
    """By language and key, each string's plural forms; one with no plural has the form ''."""
    return {
        lang: {key: dict(entry.forms) for key, entry in locales.read_strings(_DOMAIN, lang).entries.items()}
        for lang in locales.bundled_languages(_DOMAIN)
    }


def palette() -> dict[str, str]:
    return dict(bundled_theme("empire/theme.yaml").file.palette)


@cache
def skyline() -> bytes:
    """A row of the game's scenery, as SVG."""
    context = Context(bundled_theme("empire/theme.yaml"), PrintOptions())
    icons = [context.icon(name) for name in _SKYLINE]
    height, left, nodes = max(icon.height for icon in icons) + 2, 1.0, []
    for icon in icons:
        nodes.append(stamped(icon, Box(left, height - icon.height - 1, icon.width, icon.height)))
        left += icon.width + 1
    return page_svg(Scene(left, height, tuple(nodes)))


@cache
def choices() -> dict[str, Any]:
    return {
        "levels": {name: level._asdict() for name, level in LEVELS.items()},
        "styles": [style.name for style in JUDGES],
        "variants": get_args(VariantName),
        "kinds": kinds(),
        "examples": examples(),
        "sides": [SMALLEST, LARGEST],
        "most_boards": limits.BOARDS.most,
        "most_bytes": limits.REQUEST_BYTES.most,
    }


def printed_languages(options: PrintOptions) -> dict[str, list[str]]:
    """By game: the bundled languages, and the user's own."""
    own = locales.user_folder(options.translations)
    return {
        game: list(
            dict.fromkeys(
                [*locales.bundled_languages(game), *sorted(f.stem for f in own.glob(f"{game}/*.yaml"))]
            )
        )
        for game in GAMES
    }


def pupils_of(class_list: str) -> list[str]:
    return (
        parse_class_list(decode(class_list.encode(errors="replace"), "class list"))
        if class_list.strip()
        else []
    )


def boards_for(pupils: list[str], players: int) -> int:
    return len(seat_pupils(pupils, players)) if pupils else 0


def sample_sheet(
    options: PrintOptions, level: Level, size: tuple[int, int] | None, layout: Layout, players: int
) -> Document:
    """What a class set's sheets will look like. Its board is not checked, so it is only to be looked at."""
    width, height = size or LEVELS[level].size
    recipe = Recipe(
        level=level, layout=layout, players=players, width=width, height=height, seed=_SAMPLE_SEED
    )
    check_size(recipe)
    return reprint([code_of(recipe)], options)
