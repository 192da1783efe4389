"""Remakes the pictures in docs/teachers.md."""

from pathlib import Path

from docs.pictures.paper import spread
from generator import CheckOptions, PrintOptions, load, render
from generator.api.checking import validate_with_report
from generator.core.bundled import CONTENT
from generator.games.empire.jobs.blank import blank
from generator.games.empire.jobs.classroom import classroom
from generator.scene.document import Document

HERE = Path(__file__).parent


def pages(outputs):
    return [list(output.pages) for output in outputs if isinstance(output, Document)]


def make() -> None:
    sheets, notes, dice = pages(classroom(PrintOptions(paper_dice=True), boards=15))
    spread(sheets[:1], HERE / "teachers-sheet.png", 1000)
    spread(notes, HERE / "teachers-notes.png", 1300)
    (rules,) = pages(render(load(CONTENT / "empire" / "rules.yaml")))
    spread([*rules, *dice], HERE / "teachers-rules.png", 1300)
    variants = [
        pages(classroom(PrintOptions(play="coop", turns=12), boards=1, level="easy"))[0][0],
        pages(classroom(PrintOptions(ink="saver"), boards=1, players=4))[0][0],
        pages(blank([(20, 20)]))[0][0],
    ]
    spread(variants, HERE / "teachers-options.png", 1500)
    lopsided = load(CONTENT.parent / "tests" / "inputs" / "map-lopsided.yaml")
    _, report = validate_with_report(lopsided, CheckOptions())
    spread(list(report.pages), HERE / "teachers-report.png", 1300)


if __name__ == "__main__":
    make()
