"""Remakes the picture in docs/scripts.md."""

from pathlib import Path

from generator.backends.write import page_png
from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.scene.nodes import Node, Paint, Scene, Shape
from generator.scene.shapes import rectangle
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

SAMPLES = (
    ("pl", "Polish", "Rzuć **dwiema kostkami** i pomnóż liczby: 3 · 4 = 12 (tuzin)."),
    ("uk", "Ukrainian", "Кинь **два кубики** й перемнож числа: 3 · 4 = 12 (дюжина)."),
    ("el", "Greek", "Ρίξε **δύο ζάρια** και πολλαπλασίασε: 3 × 4 = 12."),
    ("vi", "Vietnamese", "Gieo **hai con xúc xắc** rồi nhân hai số: 3 × 4 = 12 (một tá)."),
    ("ar", "Arabic", "ارمِ **النردين** واضرب العددين: 3 × 4 = 12 (اثنا عشر)."),
    ("he", "Hebrew", "הטילו **שתי קוביות** וכפלו את המספרים: 3 × 4 = 12 (תריסר)."),
    ("hi", "Hindi", "**दो पासे** फेंकिए और संख्याओं को गुणा कीजिए: 3 × 4 = 12।"),
    ("zh", "Chinese", "掷**两个骰子**，把点数相乘：3 × 4 = 12（一打）。"),
    ("ko", "Korean", "**주사위 두 개**를 굴려 나온 수를 곱하세요: 3 × 4 = 12."),
)


def make() -> None:
    page = Box(0, 0, 210, 76)
    cells = [cell for row in page.inset(2).rows([1] * 3, 3) for cell in row.columns([1] * 3, 3)]
    nodes: list[Node] = []
    for cell, (lang, name, text) in zip(cells, SAMPLES, strict=True):
        heading, body = cell.inset(3, 2.5).cut_top(4, 0.5)
        nodes += [
            Shape(rectangle(cell, 2), Paint("#eef3f5")),
            Typesetter().fit(name, TextStyle(size=2.8, bold=True, colour="#1c5d78"), heading),
            Typesetter(lang).fit(Markup(text), TextStyle(size=3.6, colour="#1e2a32"), body, valign="middle"),
        ]
    Path(__file__).with_name("scripts.png").write_bytes(page_png(Scene(*page[2:], tuple(nodes)), 150))


if __name__ == "__main__":
    make()
