from collections import Counter
from random import Random

import pytest

from generator.core.errors import InputError, collected_warnings
from generator.games.empire.pupils.pupil import Needs, Pupil
from generator.games.empire.pupils.seating import seat

LEVELS = ["easy", "standard", "hard"]


def seated(*pupils, players=2, usual=Needs()):  # noqa: B008
    with collected_warnings() as heard:
        boards = seat(pupils, players, usual)
    return {" v ".join(map("+".join, board.teams)): board[1:] for board in boards}, [
        one.cause for one in heard
    ]


def pupils(names, *needs, **more):
    return [Pupil(name, *needs, **more) for name in names]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_plain_list_is_seated_in_its_order_and_the_last_pupils_form_the_teams(players):
    for count in range(players, 34):
        names = [f"Pupil {number}" for number in range(count)]
        teams = [team for board in seat(pupils(names), players, Needs()) for team in board.teams]
        odd = count % players
        assert [name for team in teams for name in team] == names
        assert list(map(len, teams)) == [1] * (count - 2 * odd) + [2] * odd
    with pytest.raises(InputError):
        seat(pupils("ABC"[: players - 1]), players, Needs())


def test_the_command_chooses_what_the_list_does_not():
    usual = Needs("hard", (6, 7), "de", True)
    boards, _ = seated(*pupils("AB"), *pupils("CD", "easy", (2,), "pl", False), usual=usual)
    assert boards == {"A v B": ("hard", (6, 7), ("de",), True), "C v D": ("easy", (2,), ("pl",), False)}


def test_level_comes_before_print_and_print_before_language():
    boards, heard = seated(
        Pupil("A", "easy", large=True), Pupil("B", large=True), Pupil("C"), Pupil("D", lang="uk"),
        Pupil("E", lang="uk", large=True), Pupil("F", "easy", lang="ar"), Pupil("G"), Pupil("H", lang="uk"),
    )  # fmt: skip
    assert (list(boards), heard) == (["A v F", "B v E", "C v G", "D v H"], [])
    assert boards["B v E"] == ("standard", None, ("en", "uk"), True)


def test_an_odd_pupil_joins_their_own_level_and_leaves_partners_alone():
    boards, heard = seated(*pupils("ABC", "easy"), *pupils("DEFG"), Pupil("H", partners=("G",)))
    assert (list(boards), heard) == (["A v B+C", "D v E+F", "G v H"], [])


def test_named_partners_are_left_alone_even_if_the_odd_pupil_has_their_tables():
    pair = Pupil("A", tables=(6, 7), partners=("B",)), Pupil("B", tables=(6, 7))
    boards, _ = seated(*pair, Pupil("C", tables=(6, 7)), *pupils("DE"))
    assert "A v B" in boards


def test_two_languages_include_that_of_the_class_or_the_teacher_is_told():
    lone = Pupil("A", lang="uk", large=True), Pupil("B", lang="zh")
    boards, heard = seated(*lone, *pupils("CD"))
    assert ([board[2] for board in boards.values()], heard) == ([("uk", "en"), ("zh", "en")], [])
    assert seated(*lone)[1] == ["the sheet for A and B is in Ukrainian and Chinese, with no English"]


def test_a_team_is_chosen_so_that_its_board_has_two_languages():
    langs = ["en", "en", "uk", "ar", "pl"]
    boards, _ = seated(*(Pupil(name, lang=lang) for name, lang in zip("ABCDE", langs, strict=True)))
    assert sorted(len(board[2]) for board in boards.values()) == [2, 2]


@pytest.mark.parametrize(
    ("lone", "warning"),
    [
        (Pupil("Z", "hard"), "Z plays at the level standard instead of hard, to share a board with C"),
        (Pupil("Z", "easy"), "C plays at the level easy instead of standard, to share a board with Z"),
        (Pupil("Z", tables=(6, 7, 8)), "Z plays with the times tables 1 to 6 instead of 6, 7, 8"),
        (Pupil("Z", tables=(2, 5, 10)), "C plays with the times tables 2, 5, 10 instead of 1 to 6"),
        (Pupil("Z", "hard", partners=("A",)), "Z plays at the level standard instead of hard"),
    ],
)
def test_those_who_differ_get_the_easier_game_and_are_named(lone, warning):
    _, (heard,) = seated(*pupils("ABC"), lone)
    assert heard.startswith(warning)


def test_two_pairs_of_partners_face_each_other_on_a_board_for_four():
    boards, _ = seated(Pupil("A", partners=("C",)), Pupil("B", partners=("D",)), *pupils("CD"), players=4)
    assert list(boards) == ["A v C v B v D"]


def test_a_pupil_alone_in_a_group_joins_another_with_a_warning():
    boards, (heard,) = seated(*pupils("AB", group="1"), Pupil("C", group="2"), *pupils("DE", group="3"))
    assert list(boards) == ["A v B+C", "D v E"] and heard.startswith("A, B and C share a board")


def test_groups_give_way_before_a_pupil_loses_their_language():
    first = [Pupil(name, lang=lang, group="1") for name, lang in zip("ABC", ["en", "uk", "ar"], strict=True)]
    boards, (heard,) = seated(*first, *pupils("DEF", group="2"))
    assert len(boards) == 3 and "different groups" in heard


def test_a_pupil_whose_language_no_board_can_hold_is_named():
    boards, (heard,) = seated(Pupil("A", lang="uk"), Pupil("B", lang="ar"), Pupil("C"))
    assert boards["A v B+C"][2] == ("uk", "en")
    assert heard.startswith("B gets Ukrainian and English instead of Arabic")


def test_more_partners_than_a_board_holds_are_refused():
    with pytest.raises(InputError, match="A, B, C, D and E would be left to one board for 2"):
        seated(Pupil("A", partners=tuple("BCDE")), *pupils("BCDE"))


def random_class(chance, players):
    def rarely(*values):
        return chance.choice(values) if chance.random() < 0.25 else None

    count = chance.randint(players * 3, 30 if players == 2 else 16)
    groups = chance.choice(["1", "1", "12"])
    found = [
        Pupil(
            f"P{n}", chance.choice(LEVELS), rarely((2, 5, 10), (6, 7, 8)), rarely("uk", "ar"), rarely(True),
            group=groups[n % len(groups)],
        )
        for n in range(count)
    ]  # fmt: skip
    for n in range(0, chance.choice([0, 4, 8]), 4):
        if n + 2 < count:
            # Partners in two other languages could leave no seat for those who read the usual one.
            found[n] = found[n]._replace(partners=(f"P{n + 2}",), lang=None)
    return found


@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_class_is_seated_soundly(players):
    for seed in range(25):
        class_ = {pupil.name: pupil for pupil in random_class(Random(seed), players)}
        with collected_warnings() as heard:
            boards = seat(list(class_.values()), players, Needs())
        assert Counter(name for board in boards for team in board.teams for name in team) == Counter(
            list(class_)
        )
        for board in boards:
            assert len(board.teams) == players and {len(team) for team in board.teams} <= {1, 2}
            seats = {name: at for at, team in enumerate(board.teams) for name in team}
            needs = {name: class_[name].needs(Needs()) for name in seats}
            assert set(board.langs) == {need.lang for need in needs.values()} and len(board.langs) <= 2
            assert board.large == any(need.large for need in needs.values())
            across = any("different groups" in one.cause and board.teams[0][0] in one.cause for one in heard)
            assert across or len({class_[name].group for name in seats}) == 1
            for name, need in needs.items():
                assert LEVELS.index(board.level) <= LEVELS.index(need.level)
                is_warned = any(one.cause.startswith(f"{name} plays") for one in heard)
                assert is_warned == ((board.level, board.tables) != (need.level, need.tables))
                assert all(seats[partner] != seats[name] for partner in class_[name].partners)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nobody_moves_from_a_level_and_tables_that_fill_a_board(players):
    for seed in range(25):
        chance = Random(seed)
        games = chance.sample([(level, tables) for level in LEVELS for tables in (None, (2, 5))], 3)
        asked = [game for game in games for _ in range(chance.randint(players, 7))]
        chance.shuffle(asked)
        class_ = [
            Pupil(str(n), *game, chance.choice(["en", "uk"]), chance.random() < 0.2)
            for n, game in enumerate(asked)
        ]
        for board in seat(class_, players, Needs()):
            assert {asked[int(name)] for team in board.teams for name in team} == {
                (board.level, board.tables)
            }
