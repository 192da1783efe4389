"""Rows and a template in, the faces of pieces out."""

from collections.abc import Iterable

from generator.core.geometry import Box
from generator.draw.look import Look
from generator.pieces.drawing.choices import Row
from generator.pieces.drawing.elements import Settler, Translate
from generator.pieces.drawing.outlines import Blank
from generator.pieces.drawing.pictures import Pictures
from generator.pieces.drawing.plan import Plan
from generator.pieces.templates.loading import Template
from generator.scene.document import Cut
from generator.scene.nodes import Scene

_MOST_KEPT = 512


class Painter:
    """Keep one for a whole deck: all that two pieces share is laid out and drawn once.

    Errors name the field, and leave the piece and its place to the caller.
    """

    def __init__(
        self,
        template: Template,
        size: tuple[float, float],
        look: Look,
        *,
        cut: Cut = "rectangle",
        bleed: float = 0,
        lang: str = "en",
        own: Translate = lambda text, where: text,
        pictures: Pictures | None = None,
        rows: Iterable[Row] = (),
    ) -> None:
        self.blank = Blank(Box(0, 0, *size), cut, bleed)
        self._template, self._look, self._lang = template, look, lang
        self._pictures = pictures or Pictures()
        self._settler = Settler(template, size, look, own)
        self._settler.chooser.meet(rows)
        self._keys = {
            side: (tuple(columns.deciding), tuple(columns.printed | columns.pictured | columns.tested))
            for side, columns in template.columns.items()
        }
        self._plans: dict[object, Plan] = {}
        self._backs: dict[object, Scene] = {}

    def front(self, row: Row, printed: Row | None = None, lang: str | None = None) -> Scene:
        """`printed` holds the row's texts translated; colours and conditions still follow `row`."""
        return self._plan("front", row, lang or self._lang).draw(row, printed or row)

    def back(
        self, row: Row, printed: Row | None = None, lang: str | None = None, side: str = "back"
    ) -> Scene:
        """Equal backs are one Scene. With `side`, the template's front serves as a back."""
        columns, shown = self._template.columns[side], printed or row
        plan = self._plan(side, row, lang or self._lang)
        key = plan, *((type(cell := shown.get(name)), cell) for name in columns.printed | columns.pictured)
        if key not in self._backs:
            if len(self._backs) >= _MOST_KEPT:
                self._backs.clear()
            self._backs[key] = plan.draw({name: row[name] for name in columns.all if name in row}, shown)
        return self._backs[key]

    def box_of(self, name: str, row: Row) -> Box | None:
        """The room inside a part on the front, if it is shown."""
        return self._plan("front", row, self._lang).box_of(name, row)

    def _plan(self, side: str, row: Row, lang: str) -> Plan:
        deciding, present = self._keys[side]
        key = side, lang, *map(row.get, deciding), *map(bool, map(row.get, present))
        plan = self._plans.get(key)
        if plan is None:
            if len(self._plans) >= _MOST_KEPT:
                self._plans.clear()
            root = self._settler.side(side, row)
            plan = self._plans[key] = Plan(root, self.blank, self._look.typesetter(lang), self._pictures)
        return plan
