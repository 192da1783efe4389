from generator.core.options import PrintOptions  # TEMPORARY: the whole file
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.spec.theme import bundled_theme

__all__ = ["Canvas", "Press"]

Canvas.press = property(lambda self: self.context)  # type: ignore[attr-defined]
Context.look = property(lambda self: self)  # type: ignore[attr-defined]


class Press(Context):
    @classmethod
    def of(cls, options: PrintOptions) -> "Press":
        return cls(bundled_theme("empire/theme.yaml"), options, "empire")
