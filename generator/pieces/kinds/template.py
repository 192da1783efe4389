"""`kind: template`. Built alone, it prints its `sample` rows, or one with each field's name."""

from collections.abc import Iterator
from dataclasses import replace

from generator.core.errors import InputError
from generator.core.options import PIECES, PrintOptions
from generator.kinds.kind import Kind
from generator.pieces.kinds.sets import render_set
from generator.pieces.model.model import DeckFile
from generator.pieces.model.sets import set_from
from generator.pieces.templates.loading import Template, load_template
from generator.pieces.templates.model import TemplateFile
from generator.scene.document import Output
from generator.spec.tables.table import column_key


def _render(template: Template, stem: str, options: PrintOptions) -> Iterator[Output]:
    columns = template.columns["front"]
    named = {name: name for name in columns.printed if name not in columns.deciding}
    lacking = [name for name in template.file.required if column_key(name) not in named]
    if lacking and not template.file.sample:
        advice = "List some under `sample:`, or build a deck that names this template."
        raise InputError(f"to be shown, this template needs rows with `{lacking[0]}`", advice)
    source = replace(template.source, data={"sample": template.file.sample or [named or {"count": "1"}]})
    file = DeckFile.model_construct(
        kind="deck", cards=[], size=template.file.drawn_for, back="yes" if template.file.back else "no"
    )
    return render_set(set_from(file, source, "sample", template), stem, options)


KIND = Kind(
    summary="The design of a card, tile or token.",
    model=TemplateFile,
    load=load_template,
    render=_render,
    options=PIECES,
    accessory=True,
)
