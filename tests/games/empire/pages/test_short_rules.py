import math
import re
from dataclasses import replace
from functools import cache

import pytest

from generator.core.geometry import Box
from generator.core.markup import Markup, plain
from generator.core.options import PrintOptions
from generator.games.empire.model.board import Board
from generator.games.empire.model.dice import die
from generator.games.empire.model.goals import as_played
from generator.games.empire.model.handout import Handout
from generator.games.empire.model.ordinary_dice import roll_table
from generator.games.empire.pages.edition import Editions
from generator.games.empire.pages.rules.panel import ShortRules
from generator.games.empire.pages.rules.roll_guide import table_scene
from generator.games.empire.pages.rules.texts import Setup, rule_texts
from generator.scene.document import Document
from generator.scene.nodes import Glyphs, Scene, Shape
from generator.scene.shapes import placed
from generator.text.icons import InlineIcon
from tests.games.empire.pages.printing import pdf_of
from tests.support import inked_box, page_texts, type_sizes

LANGUAGES = ["en", "pl", "cs", "uk", "de", "es", "fr", "ar", "hi", "zh"]
BOARD = Board(("A..FF.", "4.5...", "......", ".....B"), head_start=4)
FOUR = Board(("A..B", "....", "....", "D..C"))
TABLES = replace(BOARD, dice=((2, 5, 10), die(6)))
PAGE_WIDTH, MARGIN = 196, 10


@cache
def editions(**asked):
    return Editions(PrintOptions(**asked))


def panel(board=BOARD, langs=("en",), large=False, named=False, rematch=False, **asked):
    edition = editions(**asked).of(Handout(board, langs=langs, large=large))
    return ShortRules(edition, as_played(board, asked.get("play", "versus")), named, rematch)


def printed(rules, width=PAGE_WIDTH):
    """At its least height, with white paper round it."""
    scene = rules.scene(width, rules.heights(width).least)
    page = Scene(width + 2 * MARGIN, scene.height + 2 * MARGIN, (placed(scene, MARGIN, MARGIN),))
    return pdf_of(Document("rules", [page]))


def text_of(*board, **asked):
    return page_texts(printed(panel(*board, **asked)))[0]


def assert_sizes(pdf, rules, label):
    runs = type_sizes(pdf)
    assert min(points for _, points in runs) >= label
    assert [text for text, points in runs if points < rules and any(map(str.isalpha, text))] == []


def test_all_eleven_rules_are_numbered_and_say_what_children_get_wrong():
    says = [
        "The younger player picks a colour and goes first", "first rectangle covers your start",
        "Write the area inside", "If a roll fits, you must draw it",
        "or part of a side, with one of yours. A corner is not enough", "You may build beside them",
        "circle it. Two whole fields? Multiply by both", "Decide before you roll", "roll again",
        "Tick a lost turn. Lose three in a row and you stop. Others play on",
        "any head start. The highest total wins. Equal totals are a draw",
    ]  # fmt: skip
    pattern = r"\D*".join(
        rf"{number} \D*?(?:1\? \D*)?{re.escape(rule)}" for number, rule in enumerate(says, 1)
    )
    assert re.search(pattern, text_of().replace("Write 1;", ""))


@pytest.mark.parametrize(
    ("asked", "said", "unsaid"),
    [
        ({"named": True}, ["younger player goes first", "by your name"], ["picks"]),
        ({"board": FOUR}, ["youngest player takes Red and goes first"], ["picks", "Bonus", "head start"]),
        ({"board": FOUR, "named": True}, ["Red goes first"], ["young"]),
        ({"rematch": True, "named": True}, ["swap colours", "The same colour begins"], ["young"]),
        ({"play": "solo"}, ["You play alone", "stars"], ["Take turns", "Others", "other starts", "wins"]),
        ({"play": "coop"}, ["You are a team", "totals together"], ["young", "wins", "head start"]),
        ({"turns": 9}, ["You have 9 turns. Tick off each, even a lost one"], ["No such dice"]),
        ({"board": TABLES}, ["First number: roll, then", "Second number: the number"], ["Double 1", "again"]),
        (
            {"board": replace(BOARD, dice=(die(8), die(8)))},
            ["row, then for the column", "means roll again"],
            [],
        ),
        ({"board": replace(BOARD, dice=(die(6), (7,)))}, ["always 7"], ["No such dice"]),
    ],
)
def test_it_says_what_holds_for_this_game_and_nothing_else(asked, said, unsaid):
    text = text_of(**asked)
    assert [phrase for phrase in said if phrase not in text] == []
    assert [phrase for phrase in unsaid if phrase in text] == []


@pytest.mark.parametrize(
    ("row", "dice", "told"),
    [("2....3.", 6, True), ("2.....3", 6, False), ("2....3.", 4, False), ("2.#..3.", 6, False)],
)
def test_two_fields_are_told_of_where_one_rectangle_can_cover_them(row, dice, told):
    grid = ("A......", row, ".......", "......B")
    for rows in (grid, tuple(map("".join, zip(*grid, strict=True)))):
        assert Setup.of(Board(rows, (die(dice), die(dice))), PrintOptions()).two_fields == told


def test_the_order_of_play_is_by_colour_and_reads_from_the_right_in_arabic():
    places = {}
    for lang in ("en", "ar"):
        context = editions().context(lang)
        rule = rule_texts(context.words, Setup.of(FOUR, context.options))[3]
        (line,) = context.setter.block(rule, context.style("body"), math.inf).lines
        runs = sorted(line.runs, key=lambda run: run[0])
        places[lang] = [run.text for _, run in runs if isinstance(run, InlineIcon)]
    assert re.search("Red, +Blue, +Green,? and +Purple", text_of(FOUR))
    assert len(places["en"]) == 4 and places["ar"] == places["en"][::-1]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_keeps_its_sizes_in_the_room_that_an_a4_page_has(lang):
    assert panel(BOARD, (lang,)).heights(PAGE_WIDTH).least <= 58
    with_guide = panel(TABLES, (lang,))
    assert with_guide.heights(PAGE_WIDTH).least <= 70
    assert_sizes(printed(with_guide), 9, 7)


@pytest.mark.parametrize("width", [70, PAGE_WIDTH])
@pytest.mark.parametrize("dice", [((1,), (1,)), ((20,), (1,)), ((19, 20), (19, 20)), (die(20), die(7))])
def test_the_oddest_dice_keep_their_sizes_and_stay_inside_the_panel(dice, width):
    rules = panel(replace(BOARD, dice=dice))
    pdf = printed(rules, width)
    assert_sizes(pdf, 9, 7)
    assert Box(MARGIN, MARGIN, width, rules.heights(width).least).contains(inked_box(pdf, dpi=100), slack=0.6)


def test_large_print_is_14_pt_throughout_and_fits_a_page():
    rules = panel(replace(BOARD, dice=(die(8), die(8))), ("de",), large=True)
    assert rules.heights(PAGE_WIDTH).least <= 245
    assert_sizes(printed(rules), 14, 14)


def test_two_languages_each_have_every_rule_and_share_the_example():
    rules = panel(langs=("uk", "en"))
    pdf = printed(rules)
    assert rules.heights(PAGE_WIDTH).least <= 105
    assert_sizes(pdf, 9, 7)
    text = page_texts(pdf)[0]
    for context in rules.edition.contexts:
        for rule in rule_texts(context.words, Setup.of(BOARD, context.options)):
            assert "".join(plain(Markup(rule.replace("{commando}", ""))).split()) in text.replace(" ", "")
    assert text.count("= 6") == 1


@pytest.mark.parametrize("play", ["versus", "solo"])
@pytest.mark.parametrize("dice", [((6, 7, 8), (6, 7, 8)), ((2, 5, 10), die(6)), ((11, 20), (3, 12))])
def test_the_example_rolls_the_boards_own_dice_and_takes_its_own_bonus(dice, play):
    text = text_of(replace(BOARD, dice=dice), play=play)
    *rolls, bonus = [tuple(map(int, found)) for found in re.findall(r"(\d+) × (\d+) = +(\d+)", text)]
    assert len(rolls) == 2 and all(a in dice[0] and b in dice[1] and a * b == area for a, b, area in rolls)
    assert bonus == (rolls[1][2], 4, rolls[1][2] * 4)
    assert text.count("×") == 3  # so none is written in a rectangle


@pytest.mark.parametrize("lang", ["en", "ar"])
def test_the_guides_pips_stand_over_the_numbers_that_they_mean(lang):
    nodes = table_scene(editions().context(lang), roll_table((2, 5, 10)), 2.5).nodes
    ink = editions().context(lang).colour("ink")
    dice = [node.outline for node in nodes if isinstance(node, Shape) and node.paint.fill == ink]
    numbers = [node for node in nodes if isinstance(node, Glyphs)]
    meant = {}
    for outline in dice:
        pips = [values[0] for verb, values in outline if verb == outline[0][0]]
        nearest = min(numbers, key=lambda number: abs(number.x + 1 - sum(pips) / len(pips)))
        meant[len(pips)] = "".join(word.text for word in nearest.words)
    assert meant == {1: "2", 2: "2", 3: "5", 4: "5", 5: "10", 6: "10"}


def test_boards_with_the_same_rules_share_a_panel():
    other = replace(BOARD, grid=BOARD.grid[::-1], head_start=9, name="Other")
    assert len({panel(), panel(other)}) == 1 and panel() != panel(rematch=True)
