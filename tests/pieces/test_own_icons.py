"""Icons from a designer's own files, as they come out on paper."""

import os
import unicodedata
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

from generator.api.loading import load
from generator.api.rendering import render
from generator.core.options import PrintOptions
from tests.support import page_texts, raster, write

GREEN, RED, BLUE, BLACK, WHITE = (0, 255, 0), (255, 0, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
BLUE_TEXT = """
    kind: template
    front: [words, mark]
    parts:
      words: {text: $text, size: 40pt, colour: "#0000ff", height: 50%, at: top}
      mark: {icon: $icon, colour: "#ff0000", height: 50%, at: bottom}
"""


def svg(path, inside='<rect width="20" height="10" fill="#0f0"/>'):
    write(path, f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{inside}</svg>')


def png(path, colour):
    """A block in the left half."""
    image = Image.new("RGBA", (200, 100))
    ImageDraw.Draw(image).rectangle((0, 0, 99, 99), colour)
    Path(path).parent.mkdir(exist_ok=True)
    image.save(path)


def patch(outcome, colour):
    """The width and height in pixels of all that has exactly this colour, or None."""
    assert outcome.status == 0, outcome.err
    page = raster(outcome.pdf, dpi=72).convert("RGB")
    return (box := _only(page, colour).getbbox()) and (box[2] - box[0], box[3] - box[1])


def _only(page, colour):
    red, green, blue = ImageChops.difference(page, Image.new("RGB", page.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level < 3))


@pytest.fixture
def card(build):
    def call(text="", icon="", keys="", **files):
        deck = f"kind: deck\ntemplate: t.yaml\n{keys}\n"
        deck += f"cards: [{{text: '{text}', icon: '{icon}'}}]"
        return build(deck_yaml=deck, t_yaml=BLUE_TEXT, **files)

    return call


def test_a_file_in_braces_is_an_icon_of_the_lines_height_in_its_own_shape_and_colour(card):
    svg("art/Big fish.svg")
    outcome = card("{art/Big fish.svg}")
    assert patch(outcome, GREEN) == pytest.approx((88, 44), abs=2)
    assert b"/Image" not in outcome.pdf.read_bytes()


def test_they_repeat(card):
    svg("art/Big fish.svg", '<rect width="20" height="10" fill="#0f0"/>')
    assert patch(card("{Big fish*2}{art/Big fish.svg*1}", keys="icons: art"), GREEN)[1] > 2 * 44


def test_a_translation_keeps_them_or_is_told(boardpress):
    svg("art/Big fish.svg")
    write("d.yaml", "kind: deck\nlang: en\nicons: art\ncards: [{title: 'Eat {Big fish} {art/Big fish.svg}'}]")
    assert boardpress("translate", "export", "d.yaml", "--lang", "pl", "-o", "pl.po").status == 0
    blank = Path("pl.po").read_text(encoding="utf-8")

    def imported(text):
        write("pl.po", blank.replace('.svg}"\nmsgstr ""', f'.svg}}"\nmsgstr "{text}"'))
        return boardpress("translate", "import", "pl.po")

    assert "Ryba.svg}` is no placeholder or icon" in imported("Zjedz {Big fish} {art/Ryba.svg}").err
    assert "`{Big fish}`" in imported("Zjedz {Duża ryba} {art/Big fish.svg}").err
    assert imported("Zjedz {Big fish} {art/Big fish.svg}").err == ""
    outcome = boardpress("build", "d.yaml", "--lang", "pl")
    (outcome.pdf,) = Path("output").glob("*.pdf")
    assert patch(outcome, GREEN)
    assert "Zjedz" in page_texts(outcome.pdf)[0]


def test_a_png_keeps_its_shape_and_colour(card):
    png("icons/fish.png", GREEN)
    assert patch(card("{icons/fish.png}"), GREEN) == pytest.approx((44, 44), abs=2)


@pytest.mark.parametrize(
    ("file", "typed"),
    [
        ("Gold Coin", "gold-coin"),
        ("2_food", "2 food"),
        (unicodedata.normalize("NFD", "Żółw"), "żółw"),
        ("Heart", "heart"),
    ],
)
def test_a_folders_files_are_icons_by_their_stems(card, file, typed):
    svg(f"icons/{file}.svg")
    png(f"icons/{file}.png", RED)
    assert patch(card(f"{{{typed}}}", keys="icons: icons"), GREEN)


@pytest.mark.parametrize("icon", ["fish", "icons/Fish.svg"])
def test_a_templates_icon_part_takes_them(card, icon):
    svg("icons/Fish.svg")
    assert patch(card(icon=icon, keys="icons: icons"), GREEN)[0] > 150


@pytest.mark.parametrize("listed", ["fish.svg", "art", "basic, set.yaml"])
def test_a_theme_or_a_set_gives_a_file_and_ours_stay(card, listed):
    svg("fish.svg")
    svg("art/fish.svg")
    write("set.yaml", "kind: icons\nicons: {fish: art/fish.svg}")
    outcome = card("{fish}{coin}", keys="theme: look.yaml", look_yaml=f"kind: theme\nicons: [{listed}]")
    assert patch(outcome, GREEN)


def test_a_bare_spreadsheet_takes_a_folder_from_anywhere(boardpress):
    svg("art/2 fish.svg")
    write("game/cards.csv", "title,text\nOtter,Eat {2 fish}.")
    outcome = boardpress("build", "game/cards.csv", "--icons", "art")
    outcome.pdf = Path("output/cards.pdf")
    assert patch(outcome, GREEN)


def test_rule_sheets_take_them(build):
    svg("icons/Big Fish.svg")
    outcome = build(r_yaml="kind: rules\ntitle: Otters\nicons: icons\nblocks: ['Eat {Big Fish}.']")
    assert patch(outcome, GREEN)


@pytest.mark.parametrize("paint", ["", 'fill="#231f20"', 'fill="white"', 'style="fill:currentColor"'])
def test_a_stencil_takes_the_colour_of_its_text_or_part(card, paint):
    svg("s.svg", f'<rect width="20" height="10" {paint}/>')
    outcome = card("{s.svg}", "s.svg")
    assert patch(outcome, BLUE) == pytest.approx((88, 44), abs=2)
    assert patch(outcome, RED)[0] > 150


def test_a_black_png_is_a_stencil(card):
    png("s.png", BLACK)
    assert patch(card("{s.png}"), BLUE) == pytest.approx((44, 44), abs=2)


def test_white_on_a_black_square_stays_so(card):
    svg("s.svg", '<path d="M0 0h20v10H0z"/><circle cx="10" cy="5" r="3" fill="#fff"/>')
    assert patch(card("{s.svg}"), BLUE) is None


def test_an_icon_is_written_once_by_whatever_name(build):
    svg("icons/fish.svg")
    png("icons/crab.png", GREEN)

    def objects(text, cards):
        rows = "".join(f"Card {n},{text}\n" for n in range(cards))
        pdf = build("--icons", "icons", c_csv="title,text\n" + rows).pdf.read_bytes()
        return pdf.count(b"/Subtype /Image"), pdf.count(b"/Subtype /Form")

    images, forms = objects("{fish} {crab}", 20)
    assert objects("{fish}{Fish}{icons/fish.svg} {crab}{crab.png}", 20) == (images, forms)
    assert images == objects("{crab}", 1)[0] > 0


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fsh", "`fish`"),
        ("Gold Coinn", "`Gold Coin`"),
        ("fsh.svg", "`icons/fish.svg`"),
        ("fish.png", "`icons/fish.svg`"),
        ("icon/fish.svg", "`icons/fish.svg`"),
    ],
)
def test_a_slip_is_an_error_that_names_the_nearest(build, typed, meant):
    svg("icons/fish.svg")
    svg("icons/Gold Coin.svg")
    outcome = build("--icons", "icons", "--template", "prototype", c_csv=f"title,text\nOtter,Eat {{{typed}}}")
    assert outcome.status == 2
    assert "c.csv" in outcome.err
    assert f"Did you mean {meant}" in outcome.err


def test_braces_that_name_no_picture_print(build):
    table = r"title,text" "\n" r"Otter,{2 or more} {2*3} \{a.svg} {see **p. 2**}"
    outcome = build(c_csv=table)
    assert (outcome.status, outcome.err) == (0, "")
    assert "{2 or more} {2*3} {a.svg} {see p. 2}" in " ".join(page_texts(outcome.pdf)[0].split())
    svg("icons/fish.svg")
    assert "`{2 or more}` names no icon" in build("--icons", "icons", c_csv=table).err


@pytest.mark.parametrize(("text", "keys"), [("{../s.svg}", ""), ("{s}", "icons: .."), ("{s}", "icons: in")])
def test_nothing_is_read_outside_the_folder(boardpress, text, keys):
    svg("s.svg")
    write("game/d.yaml", f"kind: deck\n{keys}\ncards: [{{title: '{text}'}}]")
    os.mkdir("game/in")
    os.symlink(Path("s.svg").resolve(), "game/in/s.svg")
    outcome = boardpress("build", "game/d.yaml")
    assert outcome.status == 2
    assert "outside" in outcome.err


def test_an_icon_is_among_the_files_that_are_watched(boardpress):
    svg("art/deep/fish.svg")
    write("c.csv", "title\n{art/deep/fish.svg}")
    (deck,) = load("c.csv")
    for document in render([deck], PrintOptions()):
        list(document.pages)
    assert Path("art/deep/fish.svg").resolve() in deck.reads


def test_pseudo_translation_leaves_their_names(build):
    svg("icons/Big Fish.svg")
    png("crab.png", RED)
    outcome = build("--icons", "icons", "--lang", "qps", c_csv="title,text\nOtter,Eat {Big Fish} {crab.png}")
    assert patch(outcome, GREEN)
    assert patch(outcome, RED)
