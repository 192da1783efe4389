"""Remakes the pictures in docs/teachers.md."""

from pathlib import Path

from docs.pictures.paper import spread
from generator import CheckOptions, PrintOptions, load, render
from generator.api.checking import validate_with_report
from generator.core.bundled import CONTENT
from generator.games.empire.jobs.classroom import classroom
from generator.scene.document import Document

HERE = Path(__file__).parent


def pages(outputs):
    return [list(output.pages) for output in outputs if isinstance(output, Document)]


def make() -> None:
    asked = PrintOptions.of({"paper_dice": True, "worksheet": True})
    files = {output.name: output for output in classroom(asked, boards=12)}
    names = "classroom", "scores", "teacher", "dice", "worksheet", "answers"
    sheets, scores, notes, dice, worksheets, answers = pages(files[name] for name in names)
    spread([sheets[0], scores[0]], HERE / "teachers-sheet.png", 1500)
    spread([worksheets[0], answers[0]], HERE / "worksheets.png", 1300)
    spread(notes[:2], HERE / "teachers-notes.png", 1300)
    (rules,) = pages(render(load(CONTENT / "empire" / "rules.yaml")))
    spread([*rules, *dice], HERE / "teachers-rules.png", 1300)
    variants = [
        pages(classroom(PrintOptions(play="coop", turns=12), boards=1, level="easy"))[0][0],
        pages(classroom(PrintOptions(ink="saver"), boards=1, players=4))[0][0],
        pages(classroom(PrintOptions(lang="uk", second_lang="en"), boards=1, tables=(2, 5, 10)))[0][0],
    ]
    spread(variants, HERE / "teachers-options.png", 1500)
    lopsided = load(CONTENT.parent / "tests" / "inputs" / "map-lopsided.yaml")
    _, report = validate_with_report(lopsided, CheckOptions())
    spread(list(report.pages), HERE / "teachers-report.png", 1300)


if __name__ == "__main__":
    make()
