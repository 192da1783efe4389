"""An option means the same through every door, and none is dropped in silence."""

from contextlib import closing
from dataclasses import fields
from pathlib import Path

import pypdfium2 as pdfium
import pytest

import generator
from generator import CheckOptions, InputError, InputWarning, PrintOptions
from generator.core.options import PRINT_OPTIONS
from tests.support import INPUTS, page_sizes, raster, write
from tests.text.test_fonts import data_of, font

DECK = INPUTS / "cards.csv"


def test_every_field_of_print_options_is_declared_with_its_default():
    defaults = {
        field.name: field.default for field in fields(PrintOptions) if field.name not in ("progress", "extra")
    }
    assert defaults == {option.name: option.default for option in PRINT_OPTIONS}


def test_the_library_takes_what_people_write():
    typed = PrintOptions(paper="A4", format="SVG", ink="gray", bleed="3 mm", offset="1,-2", fonts=["a.ttf"])
    assert typed == PrintOptions(format="svg", ink="grey", bleed=3, offset=(1, -2), fonts=(Path("a.ttf"),))


@pytest.mark.parametrize(
    "asked",
    [{"format": "jpg"}, {"paper": "b5"}, {"ink": "neon"}, {"duplex": "both"}, {"export": "zip"},
     {"play": "duel"}, {"rules_layout": "scroll"}, {"turns": 0}, {"turns": 2.5}, {"dpi": 0}, {"square": 1},
     {"bleed": float("nan")}, {"offset": (1, 2, 3)}, {"lang": 3}, {"fallback": "no"}],
    ids=str,
)  # fmt: skip
def test_the_library_names_a_bad_option(asked):
    with pytest.raises(InputError, match=f"^{next(iter(asked))}: "):
        PrintOptions(**asked)


def test_a_program_may_pass_what_a_command_line_takes_for_a_slip(boardpress):
    assert (PrintOptions(dpi=2400).dpi, CheckOptions(threads=0).threads) == (2400, None)
    assert "--dpi: 2,400 is out of range" in boardpress("build", DECK, "--dpi", 2400).err


def test_a_flag_a_print_block_and_the_library_refuse_in_the_same_words(boardpress):
    deck = write("deck.yaml", "kind: deck\nname: Herbs\ncards: [{title: Yarrow}]\nprint: {bleed: 2cm}\n")
    with pytest.raises(InputError) as library:
        PrintOptions(bleed=20)
    words = "20 mm is out of range\n  It must be from 0 to 10 mm."
    assert words in str(library.value)
    assert words in boardpress("build", DECK, "--bleed", "2cm").err
    assert f"deck.yaml:4: `bleed`: {words}" in boardpress("build", deck).err


def test_every_bad_flag_is_named_at_once(boardpress):
    outcome = boardpress("build", DECK, "--paper", "leter", "--turns", "many", "--dpi", "9" * 5000)
    assert outcome.status == 2
    assert all(words in outcome.err for words in ("Did you mean `letter`", "--turns: `many`", "--dpi"))


def test_gray_prints_grey(boardpress):
    assert boardpress("build", DECK, "--ink", "Gray").status == 0
    red, green, blue = raster("output/cards.pdf", dpi=30).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_options_travel_with_their_documents(tmp_path):
    def saved(rendered, *given):
        return generator.save(generator.render(generator.load(DECK), rendered), tmp_path, *given)[0]

    assert saved(PrintOptions(format="svg")).suffix == ".svg"
    assert saved(PrintOptions(), PrintOptions(format="png", dpi=10)).suffix == ".png"


@pytest.mark.parametrize(
    ("path", "flags", "named"),
    [
        (DECK, "--lang en --second-lang de", "--second-lang does not apply to `deck`"),
        (DECK, "--turns 10", "--turns does not apply"),
        ("empire/orchard-lane", "--bleed 3mm", "--bleed does not apply to `empire-map`"),
        (DECK, "--dpi 600", "--dpi changes nothing without --format png"),
        (DECK, "--asset-url pictures", "without --export tts"),
    ],
)
def test_an_option_that_does_not_apply_is_named(path, flags, named, boardpress):
    outcome = boardpress("build", path, *flags.split())
    assert outcome.status == 0 and named in outcome.err


def test_an_option_that_one_file_heeds_is_not_named(boardpress):
    assert boardpress("build", DECK, "empire/orchard-lane", "--bleed", "1mm", "--turns", 10).err == ""


def test_the_library_names_such_an_option_too():
    with pytest.warns(InputWarning, match="--paper-dice"):
        list(generator.render(generator.load(DECK), PrintOptions(paper_dice=True)))


def test_validate_uses_fallback_and_paper(boardpress):
    deck = write("deck.yaml", "kind: deck\nname: Herbs\nlang: en\ncards: [{title: Yarrow, count: 12}]\n")
    assert boardpress("validate", deck, "--lang", "pl").status == 2
    assert boardpress("validate", deck, "--lang", "pl", "--fallback").status == 0
    assert "Pages: 2" in boardpress("validate", deck).out
    assert "Pages: 1" in boardpress("validate", deck, "--paper", "a3").out


def test_validate_uses_a_font_of_ones_own(boardpress):
    Path("cuneiform.ttf").write_bytes(data_of(font()))
    deck = INPUTS / "cards-no-glyph.csv"
    assert "--font" in boardpress("validate", deck).err
    assert boardpress("validate", deck, "--font", "cuneiform.ttf").status == 0


def test_a_report_on_several_kinds_keeps_every_bookmark(boardpress):
    def bookmarks(*paths):
        boardpress("validate", *paths, "--games", 2000, "--report", "report.pdf")
        with closing(pdfium.PdfDocument("report.pdf")) as report:
            marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in report.get_toc()]
        return marks, len(page_sizes("report.pdf"))

    map, board = INPUTS / "map-walled-in.yaml", "underwater/01-kelp-forest"
    (first, pages), (second, _), (both, _) = bookmarks(map), bookmarks(board), bookmarks(map, board)
    assert first and second
    assert both == first + [(title, pages + page) for title, page in second]
