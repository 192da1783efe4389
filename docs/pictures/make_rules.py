"""Remakes the pictures in docs/rule-sheets.md and docs/translators.md."""

import io
import re
import tempfile
from pathlib import Path

from PIL import Image

from generator.api.rule_sheets import rule_sheet
from generator.backends.write import page_png
from generator.core.options import PrintOptions

HERE = Path(__file__).parent
GAP = 14


def pages(game: str | Path, dpi: int, **options) -> list[Image.Image]:
    scenes = rule_sheet(game, PrintOptions(**options)).pages
    return [Image.open(io.BytesIO(page_png(scene, dpi))).convert("RGB") for scene in scenes]


def top(page: Image.Image, share: float) -> Image.Image:
    return page.crop((0, 0, page.width, int(page.height * share)))


def save(name: str, images: list[Image.Image]) -> None:
    size = sum(image.width + GAP for image in images) + GAP, max(image.height for image in images) + 2 * GAP
    table, x = Image.new("RGB", size, "#dfe5e8"), GAP
    for image in images:
        table.paste(image, (x, (size[1] - image.height) // 2))
        x += image.width + GAP
    table.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / name, optimize=True)


def make() -> None:
    save("rules-layouts.png", [pages("empire", 68)[0], pages("empire", 68, rules_layout="booklet")[1]])
    manual = (HERE.parent / "rule-sheets.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        for name, opening in (("herbs.csv", '```csv title="herbs.csv"'), ("market.yaml", "# market.yaml")):
            example = re.search(rf"{opening}\n(.*?)```", manual, re.DOTALL)[1]
            Path(folder, name).write_text(example, encoding="utf-8")
        save("rules-own.png", [top(pages(Path(folder, "market.yaml"), 110)[0], 0.55)])
    save("rules-side-by-side.png", [top(pages("empire", 110, second_lang="pl")[0], 0.524)])


if __name__ == "__main__":
    make()
