"""`kind: empire-map`: one board, printed as a sheet to play on, judged, mended and imitated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.analysis.sampling import stage
from generator.analysis.verdicts import Assessment
from generator.core.bundled import CONTENT
from generator.core.options import CheckOptions, PrintOptions
from generator.games.empire.checks import validate_map
from generator.games.empire.model.maps import EmpireMap, MapFile, load_map
from generator.games.empire.pages.map_sheets import map_diagram, map_strings, render_map
from generator.games.empire.sheet_options import SHEET
from generator.kinds.game import lazily
from generator.kinds.kind import Kind
from generator.scene.document import Document


def _validate(maps: Sequence[EmpireMap], options: CheckOptions) -> list[Assessment]:
    return [
        validate_map(map, replace(options, progress=stage(options.progress, index, 1, len(maps))))
        for index, map in enumerate(maps)
    ]


def specimens(options: PrintOptions) -> Iterator[Document]:
    from generator.games.empire.pages import specimens as class_sets
    from generator.games.empire.pages import worksheet
    from generator.games.empire.pages.report import specimens as reports
    from generator.games.empire.pages.rules import specimens as rule_specimens

    yield from class_sets.specimens(options)
    yield from rule_specimens.specimens(options)
    yield from worksheet.specimens(options)
    yield from reports.specimens(options)


MAP = Kind(
    summary="A board of Multiplication Empire, with its rules and tables on the page.",
    model=MapFile,
    load=load_map,
    render=render_map,
    options=SHEET,
    validate=_validate,
    report=lazily(__package__, "pages.report.document:report_document"),
    fix=lazily(__package__, "jobs.designing:fix_map"),
    generate=lazily(__package__, "jobs.designing:maps_like"),
    strings=map_strings,
    diagram=map_diagram,
    examples=CONTENT / "empire" / "maps",
)
