"""`kind: box`: a tuck box, sized to a deck."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from pydantic import Field

from generator.core.errors import InputError
from generator.core.suggest import quoted
from generator.pieces.model.model import DeckFile, PrintedFile
from generator.pieces.model.printed import Printed, printed
from generator.pieces.model.sets import PieceSet, load_set
from generator.pieces.model.sizes import SIZES, PieceSize
from generator.pieces.templates.loading import Template, named_template
from generator.spec.images.files import ImageFile, find_image
from generator.spec.model import Length, Text, parse_model
from generator.spec.source import Source
from generator.spec.yaml_reader import YAML_SUFFIXES, read_yaml

_LEAST_DEPTH = 6  # two folds closer than this are hard to make
_LEAST_SIDE = 25


class BoxFile(PrintedFile):
    kind: Literal["box"] = Field(description="What the file describes.")
    deck: str | None = Field(None, description="The deck that it holds: its YAML file or its spreadsheet.")
    cards: int | None = Field(None, ge=1, le=1000, description="How many cards. By default, the deck's.")
    size: PieceSize | None = Field(None, description="The cards' size. By default the deck's, or poker.")
    thickness: Length = Field(0.32, gt=0, le=5, description="Of one card. In a sleeve it is about 0.6 mm.")
    clearance: Length = Field(1.5, ge=0, le=20, description="Room added to the width, height and depth.")
    template: str = Field("box", description="The design of its front and back.")
    colour: str = Field("", description="Its colour.")
    image: str | None = Field(None, description="A picture for its front.")
    scenery: str = Field("", description="A landscape for its front, such as forest or sea.")
    subtitle: Text = Field("", description="A line below the name.")
    text: Text = Field("", description="Words for its back.")


@dataclass(frozen=True)
class TuckBox:
    about: Printed
    file: BoxFile
    source: Source
    template: Template
    image: ImageFile | None
    cards: int
    size: tuple[float, float, float]  # width, height and depth, between the folds


def load_box(source: Source) -> TuckBox:
    file = parse_model(BoxFile, source)
    deck = _deck(file.deck, source) if file.deck else None
    cards = file.cards or (deck and sum(item.copies for item in deck.items))
    if not cards:
        advice = "Name its deck, as `deck: herbs.yaml`, or write `cards: 54`."
        raise InputError("the box does not say what it holds", advice, source.at())
    width, height = file.size.pair if file.size else deck.size if deck else SIZES["poker"]
    depth = max(cards * file.thickness + file.clearance, _LEAST_DEPTH)
    if min(width, height) < _LEAST_SIDE:
        advice = f"A tuck box needs cards of at least {_LEAST_SIDE} mm each way."
        raise InputError("the cards are too small for a box that folds", advice, source.at("size"))
    if depth > 3 * min(width, height):
        advice = "Divide the cards among several boxes, with `cards:`."
        raise InputError(f"{cards} cards make a pile {depth:.0f} mm high", advice, source.at("deck"))
    about = printed(file, source)
    if deck:
        borrowed = {"name": ("name", "where"), "theme": ("theme",), "lang": ("lang", "lang_where")}
        names = (name for key in borrowed if key not in source.data for name in borrowed[key])
        about = replace(about, **{name: getattr(deck.about, name) for name in names})
    return TuckBox(
        about,
        file,
        source,
        named_template(source, file.template, "template"),
        find_image(file.image, source.access, source.at("image")) if file.image else None,
        cards,
        (width + file.clearance, height + file.clearance, depth),
    )


def _deck(name: str, source: Source) -> PieceSet:
    # The deck is a definition in its own right: building their folder must print both.
    access, where = source.access.aside(), source.at("deck")
    path = access.locate(name, Path(where.file).parent, where)
    if path.suffix.lower() in YAML_SUFFIXES:
        deck = read_yaml(path, access, source.encoding)
    else:
        deck = Source(path, {"kind": "deck", "cards": path.name}, access, source.encoding)
    if deck.data.get("kind") != "deck":
        raise InputError(f"{quoted(name)} is not a deck", "Name a `kind: deck` file.", source.at("deck"))
    return load_set(parse_model(DeckFile, deck), deck, "cards")
