import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.api.loading import load
from generator.api.rendering import render
from generator.core.bundled import CONTENT
from generator.core.errors import InputError
from generator.core.options import PrintOptions
from generator.games.empire.model.examples import load_examples
from generator.games.empire.model.rules import GameState
from generator.spec.yaml_reader import parse_yaml, read_yaml
from tests.games.empire.pages.printing import assert_clear_margins, pdf_of
from tests.support import page_texts, type_sizes

HEAD = """kind: empire-examples
examples:
  one:
    grid: |
      A...F
      .....
      .....
      ....B
    moves:
      - {roll: [2, 2], row: 1, column: 1}
      - {roll: [1, 2], row: 3, column: 5}
"""


def loaded(*moves):
    return load_examples(parse_yaml(HEAD + "".join(f"      - {move}\n" for move in moves), Path("x.yaml")))[
        "one"
    ]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("{roll: [1, 2], row: 3, column: 3}", "shares no side"),
        ("{roll: [3, 1], row: 1, column: 3}", "covers an obstacle"),
        ("{roll: [2, 2], row: 2, column: 2}", "covers an earlier rectangle"),
        ("{roll: [1, 3], row: 3, column: 1, refused: off-board}", "leaves the board"),
        ("{roll: [1, 2]}", "must be placed"),
        ("{roll: [1, 2], row: 3, column: 1, refused: no-shared-side}", "but it is legal"),
        ("{roll: [1, 2], row: 3, column: 3, refused: obstacle}", "shares no side"),
        ("{commando: true}", "both `row` and `column`"),
    ],
)
def test_a_picture_that_breaks_a_rule_is_refused_at_its_line(move, cause):
    with pytest.raises(InputError, match=f"x.yaml:12: .*{cause}"):
        loaded(move)


def test_a_refused_move_leaves_the_game_as_it_was():
    example = loaded(
        "{roll: [1, 2], row: 3, column: 3, refused: no-shared-side}", "{roll: [1, 2], row: 3, column: 1}"
    )
    assert [move.seat for move in example.moves] == [0, 1, 0] and len(example.refused) == 1


@given(
    st.lists(
        st.fixed_dictionaries(
            {},
            optional={
                "roll": st.lists(st.integers(0, 3), max_size=3),
                "row": st.integers(0, 6),
                "column": st.integers(1, 6),
                "commando": st.booleans(),
                "refused": st.sampled_from(["taken", "no-commando", "x"]),
            },
        ),
        max_size=3,
    )
)
def test_any_moves_give_a_legal_game_or_our_own_error(moves):
    try:
        example = loaded(*moves)
    except InputError:
        return
    assert len(example.moves) + len(example.refused) == 2 + len(moves)


def test_the_crossed_pictures_of_the_rules_are_illegal_and_the_others_legal():
    examples = load_examples(read_yaml(CONTENT / "empire/examples.yaml"))
    blocks = read_yaml(CONTENT / "empire/rules.yaml").data["blocks"]
    figures = [figure for block in blocks for figure in block.get("figures", [])]
    faults = {}
    for figure in figures:
        example = examples[figure["show"]]
        game = GameState(example.board)
        for move in example.moves:
            game.apply(move.roll, move.rectangle)
        assert bool(example.refused) == (figure.get("mark") == "wrong")
        for move in example.refused:
            faults[figure["show"]] = game.fault(move.rectangle)
    assert faults == {"rival-start": "rival-start", "corner": "no-shared-side", "obstacle": "obstacle"}


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("pl", "letter"), ("cs", "a4")])
def test_the_rules_are_one_page_of_eleven_with_the_engines_sums(boardpress, tmp_path, lang, paper):
    assert boardpress("rules", "empire", "--lang", lang, "--paper", paper).status == 0
    pdf = tmp_path / f"output/empire-rules-{lang}.pdf"
    (text,) = page_texts(pdf)
    assert re.search("8 [×·] 2 [×·] 5 = 80", text) and " 11 " in text and "Cogiteon" in text
    assert text.count("=") == 3  # in captions: a sum inside a rectangle would read as its sides
    assert_clear_margins(pdf)


@pytest.fixture(scope="module")
def full_rules():
    return load(CONTENT / "empire/rules.yaml")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "pl", "cs", "uk", "de", "es", "fr", "ar", "hi", "zh"])
def test_the_rules_are_9_pt_and_only_the_credit_is_under_7(full_rules, lang, paper):
    (document,) = render(full_rules, PrintOptions(lang=lang, paper=paper))
    runs = type_sizes(pdf_of(document))
    assert [text for text, points in runs if points < 7 and "Cogiteon" not in text] == []
    assert max(runs, key=lambda run: len(run[0]))[1] >= 9


def test_a_file_of_examples_prints_each_under_its_name(boardpress, tmp_path):
    path = CONTENT / "empire/examples.yaml"
    assert boardpress("build", path).status == 0
    text = " ".join(page_texts(tmp_path / "output/empire-examples.pdf"))
    assert [name for name in load_examples(read_yaml(path)) if name not in text] == []
