import ast
import hashlib
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.games.empire.design import codes
from generator.games.empire.design.codes import board_from_code, code_of, recipe_from_code, tidy_code
from generator.games.empire.design.recipe import LEVELS, MOST_EDITS, SEEDS, Edit, Recipe
from generator.games.empire.model.dice import dice_text
from tests.support import ROOT

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
RELEASED = (ROOT / "tests" / "released" / "board-codes.txt").read_text().strip().split("\n\n")[1:]
CODE = code_of(Recipe(seed=1_000_001, head_start=7))

sides = st.integers(8, 30)
recipes = st.builds(
    Recipe,
    level=st.sampled_from(list(LEVELS)),
    layout=st.sampled_from(["symmetric", "organic"]),
    players=st.integers(2, 4),
    width=sides,
    height=sides,
    seed=st.integers(0, SEEDS - 1),
    head_start=st.sampled_from([0, 5, 125]),
    edits=st.lists(
        st.builds(Edit, st.integers(0, 31), st.integers(0, 63), st.integers(0, 63), st.integers(2, 9)),
        max_size=MOST_EDITS,
    ).map(tuple),
)


@pytest.mark.parametrize("entry", RELEASED, ids=lambda entry: entry[:14])
def test_a_released_code_gives_the_board_that_it_always_gave(entry):
    code, dice, head_start, *grid = entry.split()
    board = board_from_code(code)
    assert (dice_text(board.dice), board.head_start, list(board.grid)) == (dice, int(head_start), grid)


def test_landscapes_use_no_fractions_and_no_borrowed_random_numbers():
    files = list((Path(codes.__file__).parent / "landscape").glob("*.py"))
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes if isinstance(node, ast.Import) for name in node.names}
    assert "math" in imported and not imported & {"random", "numpy"}
    assert not any(isinstance(node, ast.Div) or type(getattr(node, "value", 0)) is float for node in nodes)


@given(recipes)
def test_a_recipe_comes_back_from_its_code(recipe):
    assume(recipe.symmetric or recipe.players == 2)
    code = code_of(recipe)
    assert recipe_from_code(code) == recipe
    assert len(code.replace("-", "")) == 12 + 4 * len(recipe.edits)


@settings(max_examples=60)
@given(recipes)
def test_any_well_formed_code_gives_a_board_or_our_own_error(recipe):
    with suppress(InputError):
        board = board_from_code(code_of(recipe))
        assert (board.width, board.height, board.players) == (recipe.width, recipe.height, recipe.players)


@given(st.text() | st.text(ALPHABET + "- ", min_size=10, max_size=20))
def test_any_text_gives_a_board_or_our_own_error(text):
    with suppress(InputError):
        assert board_from_code(text).players >= 2


def test_a_code_is_forgiven_its_case_spaces_and_lookalikes():
    code = code_of(Recipe(seed=5))
    assert "0" in code
    assert tidy_code(f" {code.lower().replace('-', ' – ').replace('0', 'o').replace('1', 'l')}\n") == code


def test_every_wrong_character_and_every_swap_is_caught():
    code = CODE.replace("-", "")
    slips = {code[:at] + char + code[at + 1 :] for at in range(len(code)) for char in ALPHABET}
    for one, other in combinations(range(len(code)), 2):
        slips.add(code[:one] + code[other] + code[one + 1 : other] + code[one] + code[other + 1 :])
    for slip in slips - {code}:
        with pytest.raises(InputError, match="mistyped"):
            recipe_from_code(slip)


def sealed(body):
    return body + codes._check(body)


def test_a_short_code_and_a_later_version_are_told_apart():
    with pytest.raises(InputError, match="11 characters"):
        board_from_code(CODE[:-1])
    code = sealed("3" + "0" * 9)
    with pytest.raises(InputError, match="later release"):
        board_from_code(code)


def test_many_more_recipes_give_the_boards_that_they_always_gave():
    digest = hashlib.sha256()
    for seed in range(60):
        layout, players = [("symmetric", 2), ("organic", 2), ("symmetric", 3), ("symmetric", 4)][seed % 4]
        size = {"width": 8 + seed * 7 % 23, "height": 8 + seed * 5 % 19}
        recipe = Recipe(
            level=("easy", "standard", "hard")[seed // 20], layout=layout, players=players, seed=seed, **size
        )
        digest.update("\n".join([code_of(recipe), *board_from_code(code_of(recipe)).grid]).encode())
    assert digest.hexdigest()[:16] == "60134ca48a338e9f"
