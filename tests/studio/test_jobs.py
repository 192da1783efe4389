import base64
import io
import re
import zipfile
from pathlib import Path

import pytest

from generator.api.choices import choices, interface_words
from generator.games.empire.design.codes import code_of
from generator.games.empire.design.recipe import Recipe
from generator.games.empire.studio.painting import Painting, painted_text, read_map
from tests.studio.driving import LOPSIDED
from tests.support import page_texts

MAP = Path("map.yaml")
PAINTING = Painting.of(read_map(LOPSIDED, MAP).board)
SCRIPTS = Path(__file__).parents[2] / "generator" / "studio" / "static" / "js"


def downloaded(studio, answer, name=None):
    printout = answer["printout"]
    status, data = studio.fetch(f"downloads/{printout['id']}/{name or printout['files'][0]}")
    assert status == 200
    return data


def test_an_untouched_map_is_written_back_as_it_was():
    assert painted_text(LOPSIDED, MAP, PAINTING) == LOPSIDED


@pytest.mark.parametrize(
    "change",
    [
        {"grid": [PAINTING.grid[0].replace("...", ".#."), *PAINTING.grid[1:]]},
        {"grid": [row + ".." for row in PAINTING.grid] + ["#" * 22]},
        {"grid": ["A..C", "....", "SS..", "D..B"], "dice": "d4"},
        {"name": 'No: "1" # <b>', "head_start": 7, "dice": "[d4, d8]"},
    ],
)
@pytest.mark.parametrize("more", ["", "players: 2 # us\ndice:\n  - d6\n  - d6\nhead_start: 0\n"])
def test_a_painted_map_keeps_the_comments_and_other_keys_of_its_file(change, more):
    original, painting = LOPSIDED.replace("locked:", more + "locked:"), PAINTING.model_copy(update=change)
    text = painted_text(original, MAP, painting)
    assert read_map(text, MAP).board == painting.board()
    assert read_map(text, MAP).locked == ("starts",)
    assert [comment for comment in re.findall("# .*", original) if comment not in text] == []


def test_a_changed_board_loses_its_code_and_a_renamed_one_does_not():
    coded = LOPSIDED + "code: 1234-ABCD\n"
    for change, code in [({"name": "New"}, "1234-ABCD"), ({"dice": "d8"}, ""), ({"head_start": 2}, "")]:
        assert read_map(painted_text(coded, MAP, PAINTING.model_copy(update=change)), MAP).code == code


def test_the_meter_sharpens_and_ends_with_the_cause(studio):
    with studio.events("meter", text=LOPSIDED, painting=PAINTING.model_dump()) as stream:
        events = list(stream)
    readings = [event["reading"] for event in events if "reading" in event]
    assert len(readings) > 1
    assert [reading["games"] for reading in readings] == sorted({reading["games"] for reading in readings})
    assert [seat[0] for seat in readings[0]["ownership"]] == [100, 0]
    (bias,) = (check for check in events[-2]["assessment"]["checks"] if check["id"] == "side-bias")
    assert (bias["verdict"], bias["lean"]["who"]) == ("fail", 0)
    assert bias["cause"]["features"][0] == {"times": 5, "squares": [[3, 2], [4, 2]]}


def test_a_game_is_played_to_its_end_by_the_rules(studio):
    table = {"painting": {"grid": ["A...", "....", "....", "...B"], "dice": "d4"}, "seat": 1, "first": 0}
    table |= {"style": "greedy", "seed": 3}
    game = studio.ask("play", moves=[], **table)["game"]
    while not game["winners"]:
        move = {"roll": game["roll"], "rectangle": next(iter(game["placements"]), None)}
        game = studio.ask("play", moves=[*game["moves"], move], **table)["game"]
    assert game["scores"] == [sum(m["points"] for m in game["moves"] if m["seat"] == seat) for seat in (0, 1)]
    illegal = [{"roll": [1, 2], "rectangle": [2, 1, 1, 2]}]
    assert "misses-start" in studio.ask("play", moves=illegal, **table)["problems"][0]["cause"]


def test_a_class_set_is_the_command_line_s_own(studio, boardpress, tmp_path):
    answer = studio.ask("class-set", boards=1, level="easy", lang="pl", seed=4)
    assert boardpress("classroom", "--boards", 1, "--level", "easy", "--lang", "pl", "--seed", 4).status == 0
    with zipfile.ZipFile(io.BytesIO(downloaded(studio, answer, "all.zip"))) as archive:
        assert len(archive.namelist()) == 3
        for name in archive.namelist():
            assert archive.read(name) == (tmp_path / "output" / name).read_bytes()


def test_a_board_is_reprinted_from_its_code(studio):
    code = code_of(Recipe(seed=5))
    assert code in page_texts(downloaded(studio, studio.ask("print-codes", codes=[code.lower()])))[0]
    assert studio.ask("print-codes", codes=["1234-5678-9ABC"])["failed"] == "input"


def test_rules_and_deals_come_in_the_chosen_language(studio):
    rules = downloaded(studio, studio.ask("print-rules", game="empire", lang="cs"))
    assert "Říše násobení" in page_texts(rules)[0]
    assert "Muzeum" in studio.ask("deal", players=3, variant="museum", lang="pl")["deal"]["title"]
    assert studio.ask("deal", players=3, variant="solo")["failed"] == "input"


def test_a_translation_goes_out_and_comes_back_into_the_folder(studio):
    (studio.folder / "deck.yaml").write_text("kind: deck\nname: Herbs\nlang: en\ncards: [{title: Mint}]\n")
    asked = {"game": "deck.yaml", "lang": "pl"}
    assert studio.ask("translation-status", **asked)["standing"]["missing"]["count"] > 0
    exported = downloaded(studio, studio.ask("export-translation", format="po", **asked)).decode()
    filled = re.sub(r'msgid "(Mint|Herbs)"\r?\nmsgstr ""', r'msgid "\1"\nmsgstr "Mięta"', exported)
    answer = studio.ask("import-translation", name="pl.po", data=base64.b64encode(filled.encode()).decode())
    assert (answer["changed"] > 0, answer["game"]) == (True, "deck.yaml")
    assert studio.ask("translation-status", **asked)["standing"]["ok"]
    printed = studio.ask("print-file", name="deck.yaml", drafts={}, lang="pl")
    assert "Mięta" in page_texts(downloaded(studio, printed))[0]
    assert sorted(path.name for path in studio.folder.iterdir()) == ["deck.yaml", "translations"]


def test_the_catalogue_has_what_the_scripts_say_and_no_more():
    scripts = "".join(path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.js"))
    keys = interface_words()["en"].keys()
    assert set(re.findall(r'\bt\("([\w.-]+)"', scripts)) - keys == set()
    offered = choices()
    for prefix, name in {
        "level": "levels",
        "style": "styles",
        "variant": "variants",
        "kind": "kinds",
    }.items():
        assert {f"{prefix}.{value}" for value in offered[name]} - keys == set()
    words = set(re.findall(r'["`]([\w-]+)', scripts))
    assert [key for key in keys if key.partition(".")[0] not in words] == []


def test_no_script_turns_text_into_markup():
    for path in SCRIPTS.rglob("*.js"):
        assert not re.search(
            r"innerHTML|outerHTML|AdjacentHTML|document\.write|\beval\(", path.read_text("utf-8")
        )
