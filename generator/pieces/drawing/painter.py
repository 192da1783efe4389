from typing import Any

from generator.pieces.templates import painter


class Painter(painter.Painter):  # TEMPORARY
    def __init__(self, *arguments: Any, lang: str = "en", **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._lang = lang
