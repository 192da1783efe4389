"""What cannot be seen on a piece is said once, by name. Sound designs raise nothing."""

import json
import shutil
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageStat

from generator import InputError, InputWarning, PrintOptions, load, render, save
from generator.core.errors import collected_warnings
from generator.draw.page_check.inspector import Inspector, piece_faults
from generator.scene.shapes import rectangle
from tests.support import ROOT, write

INPUTS = ROOT / "tests/inputs/unseen"
FAULTS = {
    "ddark.yaml": [
        "p.csv:2: warning: card `Roll Ż`",
        "`title` of the template `classic` is too faint",
        "#20202a",
    ],
    "dwhite.yaml": ["`text` of the template `classic` is too faint to read: #ffffff on #fcf7ea"],
    "dt2.yaml": ["dt2.yaml:4: warning: card `Fireball Storm`", "`a` (t2.yaml:4) is too faint"],
    "dgr.yaml --ink grey": ["`t` (gr.yaml:5) is too faint to read in grey"],
    "dt3.yaml": ["`b` (t3.yaml:5) is printed over the text `Two` in the part `a` (t3.yaml:4)"],
    "dt4.yaml": ["`a` (t4.yaml:4) is covered by the part `g` (t4.yaml:5); so too on one other card"],
    "dt7.yaml": ["`b` (t7.yaml:5) runs out of its shape"],
    "du3.yaml": ["`a` (u3.yaml:4) lies off the piece", "`x` (u3.yaml:8) is squeezed to nothing"],
    "b1.yaml": [
        "b1.yaml:5: warning: the grid lies over the track",
        "b1.yaml:8: warning: the space `Discard` lies over the space `Draw pile`",
        "the space `Draw pile` lies over the grid",
        "the space `On track` lies over the track",
    ],
    "b4.yaml": ["the grid lies over the track", "the grid lies over the title"],
    "b6.yaml": ["b6.yaml:7: warning: the space `Top` lies over the title", "`Top` lies over the track"],
    "grid-over-title.yaml": ["grid-over-title.yaml:6: warning: the grid lies over the title"],
    "overlapping-spaces.yaml": ["space `2` lies over the space `1`", "space `Deck` lies over the space `2`"],
}


@pytest.fixture
def inputs(boardpress):
    shutil.copytree(INPUTS, ".", dirs_exist_ok=True)


@pytest.mark.parametrize("line", FAULTS)
def test_build_warns_and_validate_fails(line, boardpress, inputs):
    built, judged = boardpress("build", *line.split()), boardpress("validate", *line.split(), "--json")
    assert (built.status, judged.status) == (0, 1)
    assert [said for said in FAULTS[line] if said not in built.err] == []
    checks = {check["id"]: check for check in json.loads(judged.out)["components"][0]["checks"]}
    assert (checks["layout"]["verdict"], checks["page"]["verdict"]) == ("pass", "fail")
    assert checks["page"]["message"] == built.err.replace("warning: ", "").strip()
    assert checks["page"]["value"] == built.err.count("warning: ")


def test_strict_writes_nothing_and_says_each_warning_once(boardpress, inputs):
    outcome = boardpress("build", "green-sea.yaml", "dt4.yaml", "--strict")
    assert (outcome.status, outcome.err.count("is covered by")) == (2, 1)
    assert "nothing was written" in outcome.err and not list(Path().glob("output/*"))
    sound = boardpress("build", "green-sea.yaml", "dgr.yaml", "--strict")
    assert (sound.status, sound.err) == (0, "")


@pytest.mark.parametrize("options", [("--format", "svg"), ("--export", "cards"), ("--export", "tts")])
def test_strict_holds_for_every_export(options, boardpress, inputs):
    outcome = boardpress("build", "dt4.yaml", "--strict", *options)
    assert outcome.status == 2 and "is covered by" in outcome.err and not list(Path().glob("output/*"))


def test_strict_counts_the_warnings_of_reading_and_of_options_but_no_notes(build):
    unused = build("--strict", a_csv="title,text,titel\nOne,Two,Three\n")
    assert (unused.status, unused.err.count("titel")) == (2, 1)
    assert build("--strict", "--dpi", 100, a_csv="title\nOne\n").status == 2
    noted = build("--strict", a_csv="Name,Qty\nOne,2\n")
    assert noted.status == 0 and "note:" in noted.err


def test_the_library_warns_or_with_strict_raises(inputs):
    with pytest.warns(InputWarning, match="is covered by"):
        assert save(render(load("dt4.yaml")), "loose")
    with pytest.raises(InputError, match="is covered by"):
        save(render(load("dt4.yaml"), PrintOptions(strict=True)), "strict")
    with pytest.raises(InputError, match="is covered by"):
        save(render(load("dt4.yaml")), "strict", PrintOptions(strict=True))
    with pytest.warns(InputWarning):
        doubtful = load(write("a.csv", "title,text,titel\nOne,Two,Three\n"))
    with pytest.raises(InputError, match="titel"):
        save(render(doubtful, PrintOptions(strict=True)), "strict")
    assert not list(Path().glob("strict/*"))


def template(parts, front=None, **more):
    return json.dumps({"kind": "template", "front": front or list(parts), "parts": parts, **more}, indent=1)


def deck(*cards, kind="deck", **more):
    rows = "cards" if kind == "deck" else kind
    return json.dumps({"kind": kind, "template": "t.yaml", rows: cards, **more}, indent=1)


def picture(width, height, upper="#ffffff", lower=None):
    image, file = Image.new("RGBA", (width, height), upper), BytesIO()
    image.paste(lower or upper, (0, height // 2, width, height))
    image.save(file, "png")
    return file.getvalue()


TITLE = {"text": "$title", "align": "centre"}
TOP = TITLE | {"at": "top", "height": 20}
ICON = {"icon": "sword", "width": 10, "height": 10}
DESIGNS = {
    "an icon half off": ({"a": ICON | {"x": 58, "y": 5}, "t": TITLE}, "lies partly off"),
    "a large icon running off": ({"a": ICON | {"x": 40, "y": 60, "width": 50, "height": 50}, "t": TOP}, ""),
    "an icon under a fill": ({"a": ICON, "g": {"fill": "white"}, "t": TOP}, "is hidden by the part `g`"),
    "an icon on the text": ({"t": TITLE, "a": ICON | {"icon": "heart"}}, "is covered by the part `a`"),
    "a fill off the card": ({"g": {"fill": "red", "x": 70, "y": 0, "width": 5}, "t": TITLE}, "lies off"),
    "a hair of a rule": ({"g": {"fill": "red", "height": 0.1}, "t": TOP}, ""),
    "a digit in a circle's corner": (
        {
            "t": {
                "text": "$cost",
                "shape": "circle",
                "fill": "yellow",
                "width": 20,
                "height": 20,
                "valign": "top",
            }
        },
        "runs out of its shape",
    ),
    "a shape that is not drawn": ({"t": {"text": "$title", "shape": "circle", "valign": "top"}}, ""),
    "text on a night sky": (
        {"g": {"scenery": "forest", "colour": "black"}, "t": TOP | {"at": "bottom"}},
        "faint",
    ),
    "text on a pale pattern": ({"g": {"pattern": "rays", "colour": "red 20%"}, "t": TITLE}, ""),
    "text on a dark pattern": ({"g": {"pattern": "rays"}, "t": TOP | {"height": 40}}, "is too faint"),
    "two rooms that overlap where no text falls": (
        {"t": TITLE | {"valign": "top"}, "u": {"text": "$cost"}},
        "",
    ),
}


@pytest.mark.parametrize("design", DESIGNS)
def test_designs(design, build):
    parts, said = DESIGNS[design]
    card = {"title": "Harbour master of the north", "cost": "3"}
    used = {name: cell for name, cell in card.items() if f"${name}" in json.dumps(parts)}
    outcome = build(d_yaml=deck(used), t_yaml=template(parts))
    assert outcome.status == 0 and (said in outcome.err if said else not outcome.err), outcome.err


def test_a_fault_is_said_once_with_the_count_of_the_cards_that_have_it(build):
    parts = {"t": {"text": "$title", "size": 12}, "g": {"fill": "red", "at": "end", "width": 25}}
    rows = "".join(f"{'A very long title indeed' if n % 5 == 2 else 'Short'} {n}\n" for n in range(500))
    outcome = build(
        d_yaml="kind: deck\ntemplate: t.yaml\ncards: c.csv", c_csv=f"title\n{rows}", t_yaml=template(parts)
    )
    assert outcome.err.count("warning") == 1
    assert "c.csv:4: warning: card `A very long title indeed 2`" in outcome.err
    assert "so too on 99 other cards" in outcome.err


def test_backs_and_the_edges_of_round_pieces(build):
    parts = {"t": TITLE | {"valign": "top", "align": "start"}, "b": {"text": "Back", "colour": "white"}}
    outcome = build(d_yaml=deck({"title": "Coin"}, kind="tokens"), t_yaml=template(parts, ["t"], back=["b"]))
    assert "token `Coin`: the text `Coin` in the part `t`" in outcome.err and "is cut off" in outcome.err
    assert "the text `Back` in the part `b`" in outcome.err


def test_each_card_is_read_against_its_own_picture(build):
    art = {
        "day_png": picture(630, 880, "#ffffff", "#101010"),
        "night_png": picture(630, 880, "#101010", "#ffffff"),
    }
    cards = [{"title": name, "image": f"{name}.png"} for name in ("day", "night", "day")]
    outcome = build(d_yaml=deck(*cards), t_yaml=template({"i": {"image": "$image"}, "t": TOP}), **art)
    assert outcome.err.count("warning") == 1 and "card `night`" in outcome.err and "other" not in outcome.err


@pytest.mark.parametrize(("upper", "covers"), [("#ffffff00", False), ("#ffffffff", True)])
def test_a_frame_covers_text_only_where_it_is_opaque(upper, covers, build):
    parts = {"t": TOP, "i": {"image": "frame.png"}}
    frame = picture(630, 880, upper, "#ff0000ff")
    outcome = build(d_yaml=deck({"title": "One"}), t_yaml=template(parts), frame_png=frame)
    assert ("is covered by the part `i`" in outcome.err) == covers == bool(outcome.err)


@pytest.mark.parametrize(
    ("size", "more", "said"),
    [
        ((1200, 600), {}, "crops 50% of its picture, from the sides"),
        ((600, 1000), {}, "crops 40% of its picture, from the top"),
        ((600, 880), {}, ""),
        ((1200, 600), {"fit": "contain"}, ""),
    ],
)
def test_crops(size, more, said, build):
    parts = {"t": TOP, "i": {"image": "$image", "width": 40, "height": 40, **more}}
    outcome = build(
        d_yaml=deck({"title": "A", "image": "a.png"}), t_yaml=template(parts), a_png=picture(*size)
    )
    assert said in outcome.err if said else not outcome.err


def test_a_drawing_is_cropped_as_a_photo_is_and_bleed_is_no_crop(build):
    wide = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10"><circle r="90" fill="red"/></svg>'
    assert "crops" in build(a_csv="title,image\nWide,a.svg\n", a_svg=wide).err
    tokens = "kind: tokens\nsize: 15mm\ntemplate: picture\nart_bleed: 3mm\ntokens: [{image: a.png}]"
    assert build("--bleed", "1mm", d_yaml=tokens, a_png=picture(420, 420)).err == ""


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("spaces: [{x: 20, y: 40, size: 30}, {x: 50, y: 40, size: 30}]", ""),
        ("spaces: [{x: 20, y: 40, size: 30, shape: circle}, {x: 42, y: 62, size: 30, shape: circle}]", ""),
        ("spaces: [{x: 20, y: 40, size: 90}, {x: 25, y: 45, size: 20}]", ""),
        ("spaces: [{x: 25, y: 45, size: 20}, {x: 20, y: 40, size: 90}]", "space 2 lies over space 1"),
        ("spaces: [{x: 20, y: 40, size: 30}, {x: 20, y: 40, size: 30}]", "space 2 lies over space 1"),
        ("spaces: [{title: Zone, x: 20, y: 40, size: 90}, {x: 50, y: 70, size: 30}]", "`Zone` is covered"),
        ("track: 40\ngrid: {shape: hexagon, columns: 9, rows: 6, labels: true}", ""),
        ("title: ''\ngrid: {columns: 10, rows: 7, cell: 20}", ""),
    ],
)
def test_boards(keys, said, build):
    outcome = build(b_yaml=f"kind: board\nname: Moor\nsize: 200 x 150 mm\n{keys}")
    assert outcome.status == 0 and (said in outcome.err if said else not outcome.err), outcome.err


def test_a_box_and_a_rule_sheet(build):
    pale = "kind: theme\npalette: {ink: '#f4f4f4'}"
    rules = "kind: rules\ntitle: Moor\ntheme: t.yaml\nblocks: [{text: Take a card.}]"
    assert "page 1: the text `Take a card.` is too faint" in build(r_yaml=rules, t_yaml=pale).err
    faces = template({"t": TITLE | {"colour": "white"}}, back=["t"])
    assert "is too faint" in build(b_yaml="kind: box\ncards: 40\ntemplate: t.yaml", t_yaml=faces).err


def random_part(random):
    box = {key: random.randint(*span) for key, span in (("x", (0, 25)), ("y", (0, 60)))}
    box |= {"width": random.randint(25, 38), "height": random.randint(12, 28)}
    colours = ["white", "ink", "yellow", "blue", "ink 20%"]
    shape = {"fill": random.choice(colours), "shape": random.choice(["rectangle", "circle", "diamond"])}
    text = {"text": random.choice(["$title", "$text"]), "colour": random.choice(colours)}
    text["align"] = random.choice(["start", "centre"])
    return box | random.choice([shape, text, text | shape, {"scenery": "any"}, shape | {"opacity": 0.5}])


def test_the_short_cuts_of_a_deck_find_what_a_full_check_of_each_card_does(boardpress, monkeypatch):
    random, quick, verdicts = Random(3), Inspector.faults, []

    def both(inspector, piece):
        faults = quick(inspector, piece)
        assert sorted(map(repr, faults)) == sorted(
            map(repr, piece_faults(piece, rectangle(piece.box), False))
        )
        verdicts.append(bool(faults))
        return faults

    monkeypatch.setattr(Inspector, "faults", both)
    write(
        "d.yaml",
        deck(*({"title": "Oak " * (1 + n % 4), "text": "Draw a card. " * (1 + n % 3)} for n in range(6))),
    )
    footer = {"text": "$title $text", "at": "bottom", "height": 8}
    for _ in range(30):
        write("t.yaml", template({f"p{n}": random_part(random) for n in range(3)} | {"t": footer}))
        with collected_warnings():
            assert all(list(document.pages) for document in render(load("d.yaml")))
    assert min(verdicts.count(True), verdicts.count(False)) > 30


def test_terrains_have_their_own_colours_and_lightness(build):
    def seen(scenery):
        outcome = build(
            "--export",
            "cards",
            "--format",
            "png",
            "--dpi",
            60,
            t_yaml=f"kind: tiles\nshape: hexagon\ntiles: [{{scenery: {scenery}}}]",
        )
        (file,) = Path("output").rglob("*.*g")
        with Image.open(file) as image:
            middle = image.convert("RGB").crop(
                [round(side * share) for share in (0.3, 0.7) for side in image.size]
            )
        assert not outcome.err
        shutil.rmtree("output")
        return ImageStat.Stat(middle).mean, ImageStat.Stat(middle.convert("L")).mean[0]

    (sea, mid), (desert, light), (forest, dark) = map(seen, ("sea", "desert", "forest"))
    assert [colour.index(max(colour)) for colour in (desert, forest, sea)] == [0, 1, 2]
    assert dark + 25 < mid < light - 25


def test_validate_and_strict_check_the_pages_of_a_game(boardpress, monkeypatch):
    def page_check():
        outcome = boardpress("validate", "empire/twin-valleys", "--games", 50, "--json")
        return json.loads(outcome.out)["components"][0]["checks"][-1]

    assert {"id": "page", "verdict": "pass"}.items() <= page_check().items()
    monkeypatch.setattr("generator.draw.page_check.text.needed", lambda size: 1000)  # so all is too faint
    assert page_check()["verdict"] == "fail"
    assert boardpress("build", "empire/twin-valleys", "--strict").status == 2
