"""What a template's colours, icons and conditions come to for one row."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from generator.core import limits
from generator.core.errors import InputError, located
from generator.core.suggest import did_you_mean, quoted
from generator.draw.look import Look, mix
from generator.pieces.templates.loading import Template
from generator.pieces.templates.model import Choice, Part
from generator.pieces.templates.values import Test, alternatives, split_columns
from generator.scene.nodes import Colour
from generator.spec.colours import resolve_colour
from generator.spec.tables.table import column_key

# A cell is text, Markup or, for an image, an ImageFile, a Scene, or a function of width and height.
Row = Mapping[str, Any]

_STRENGTH = re.compile(r"(.*\S) +([0-9]{1,3}) ?%")
_DARKEST_UNDER_INK = 0.26  # the luminance at which dark and white text stand out alike


class Chooser:
    def __init__(self, template: Template, look: Look) -> None:
        self._template, self._look = template, look
        self._colours = template.file.colours | (template.file.saver_colours if look.saver else {})
        self._turns: dict[int, dict[str, int]] = {}

    def meet(self, rows: Iterable[Row]) -> None:
        """Deal each `cycle` its values now, so that a piece drawn alone has the colour it has in its deck."""
        parts = self._template.file.parts.values()
        values = [*self._colours.values(), *(value for part in parts for value in vars(part).values())]
        cycles = [(v, column_key(v.by)) for v in values if isinstance(v, Choice) and v.cycle]
        for row in rows if cycles else ():
            for choice, column in cycles:
                if row.get(column):
                    self._case(choice, row)

    def chosen(self, value: str | Choice | None, row: Row) -> tuple[str, list[str]]:
        """The first alternative with no blank column, as written and as `split_columns` has it."""
        text = self._case(value, row) if isinstance(value, Choice) else value
        for alternative in alternatives(text) if text is not None else ():
            pieces = split_columns(alternative)
            if all(row.get(column) for column in pieces[1::2]):
                return ("", []) if alternative == "none" else (alternative, pieces)
        return "", []

    def word(self, value: str | Choice | None, row: Row, use: Callable[[str], Any]) -> Any:
        """`use` of the chosen text, or None for a blank. An error in a cell names its column."""
        _, pieces = self.chosen(value, row)
        if not pieces:
            return None
        with located(None, f"field `{pieces[1]}`" if len(pieces) > 1 else ""):
            return use("".join(str(row[p]) if n % 2 else p for n, p in enumerate(pieces)))

    def colour(self, value: str | Choice | None, row: Row, within: tuple[str, ...] = ()) -> Colour | None:
        limits.NESTING.check(len(within))
        colour: Colour | None = self.word(value, row, lambda text: self._named(text.strip(), row, within))
        return colour

    def _named(self, text: str, row: Row, within: tuple[str, ...]) -> Colour | None:
        limits.NESTING.check(text.count(" "))
        if text.startswith("on "):
            ground = self._named(text[3:].strip(), row, within) or "#ffffff"
            ink = self._look.palette.get("ink", "#000000")
            return ink if _luminance(ground) > _DARKEST_UNDER_INK else "#ffffff"
        if strength := _STRENGTH.fullmatch(text):
            base, share = self._named(strength[1], row, within), min(int(strength[2]), 200) / 100
            return base and (mix("#ffffff", base, share) if share <= 1 else mix(base, "#000000", share - 1))
        if text in self._colours and text not in within:
            return self.colour(self._colours[text], row, (*within, text))
        if text in within and text not in self._look.palette:
            raise InputError(f"the colour {quoted(text)} is made from itself", "Give it a colour code.")
        return resolve_colour(text, self._look.palette)

    def _case(self, choice: Choice, row: Row) -> str | None:
        column = column_key(choice.by)
        value = str(row.get(column) or "").strip().casefold()
        for case, result in choice.cases.items():
            if case.strip().casefold() == value:
                return result
        if value and choice.cycle:
            turns = self._turns.setdefault(id(choice), {})
            return choice.cycle[turns.setdefault(value, len(turns)) % len(choice.cycle)]
        if value and choice.otherwise is None:
            cause = f"field `{column}`: the template has no case for {quoted(row[column])}"
            raise InputError(cause, did_you_mean(value, choice.cases))
        return choice.otherwise


def is_shown(part: Part, row: Row) -> bool:
    wanted = all(_holds(test, row) for test in part.shown_if or ())
    return wanted and not part.hide and not any(_holds(test, row) for test in part.unless or ())


def _holds(test: Test, row: Row) -> bool:
    value = row.get(test.column) or ""
    return bool(value) if test.among is None else str(value).strip().casefold() in test.among


def _luminance(colour: Colour) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in bytes.fromhex(colour[1:]))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
