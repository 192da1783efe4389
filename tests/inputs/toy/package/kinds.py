from typing import Literal

from generator.games.toy import MOST_STONES, STONE
from pydantic import Field

from generator.analysis.verdicts import Assessment, Check
from generator.analysis.wording import Wording
from generator.core.errors import SearchFailed, message
from generator.draw.canvas import Canvas
from generator.draw.context import Context
from generator.i18n.catalogue import open_catalogue
from generator.kinds.kind import Fixed, Kind
from generator.scene.document import Document
from generator.spec.model import Definition, parse_model
from generator.spec.theme import bundled_theme


class Pile(Definition):
    kind: Literal["toy-pile"]
    stones: int = Field(ge=1, le=MOST_STONES, description="How many there are.")


def page(text, options):
    context = Context(bundled_theme("themes/plain.yaml"), options, "toy")
    canvas = Canvas(context, options.sheet.width, options.sheet.height)
    canvas.label(text, context.style(8), canvas.box.centre)
    return canvas.scene()


def render(pile, stem, options):
    text = open_catalogue("toy", options)("pile", n=pile.stones, size=options.value(STONE))
    yield Document(stem, [page(text, options)])


def validate(piles, options):
    say = Wording("toy", options)

    def check(stones):
        verdict, key = ("fail", "odd") if stones % 2 else ("pass", "even")
        return Check("even", verdict, say(key, n=stones))

    return [Assessment("Pile", "toy-pile", (check(pile.stones),)) for pile in piles]


def report(piles, assessments, checking, printing):
    return Document("report", [page(found.check("even").message, printing) for found in assessments])


def fix(pile, text, options):
    even = pile.stones + pile.stones % 2
    return Fixed(text.replace(f"stones: {pile.stones}", f"stones: {even}"), [message("toy.added")])


def generate(pile, count, options):
    larger = range(pile.stones - pile.stones % 2 + 2, MOST_STONES + 1, 2)[:count]
    if len(larger) < count:
        raise SearchFailed(message("toy.too-many", count=count))
    return [f"kind: toy-pile\nstones: {stones}\n" for stones in larger]


PILE = Kind(
    summary="A pile of stones.",
    model=Pile,
    load=lambda source: parse_model(Pile, source),
    render=render,
    options=[STONE],
    validate=validate,
    report=report,
    fix=fix,
    generate=generate,
)
