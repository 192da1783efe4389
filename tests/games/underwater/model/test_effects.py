from typing import get_args

import pytest
from pydantic import ValidationError

from generator.core.errors import Position
from generator.core.options import PrintOptions
from generator.games.underwater.model.effects import (
    CONTESTED,
    EVENTS,
    RESOURCES,
    RULES,
    SINGLE,
    Counted,
    Deed,
    Effect,
)
from generator.games.underwater.model.kit import bundled_economy
from generator.games.underwater.model.rates import Appraiser
from generator.games.underwater.model.wording import name_in, sentence
from generator.games.underwater.pages.symbols import symbols
from generator.i18n.catalogue import open_catalogue
from tests.support import ROOT

WORDS = {lang: open_catalogue("underwater", PrintOptions(lang=lang)) for lang in ("en", "cs", "pl", "de")}


def per_metropolis(points):
    return Effect(trigger="end", condition={"count": "metropolis"}, gain={"point": points})


def for_cities(*points):
    return Effect(
        trigger="end", condition={"count": "city", "steps": dict(zip((5, 6, 7), points, strict=True))}
    )


@pytest.mark.parametrize(
    ("single", "double"),
    [
        (
            Effect(gain={"point": 2, "free-upgraded-tunnel": 1}),
            Effect(gain={"point": 4, "free-upgraded-tunnel": 2}),
        ),
        (Effect(gain={"point": 3, "hand-limit": 1}), Effect(gain={"point": 6, "hand-limit": 2})),
        (Effect(gain={"credit": 4, "point": 1}), Effect(gain={"credit": 8, "point": 2})),
        (
            Effect(trigger="production", gain={"steelplast": 1, "card": 2, "credit": 1, "point": 1}),
            Effect(trigger="production", gain={"steelplast": 2, "card": 4, "credit": 2, "point": 2}),
        ),
        (per_metropolis(3), per_metropolis(6)),
        (for_cities(4, 8, 12), for_cities(8, 16, 24)),
    ],
)
def test_the_six_examples_of_doubling(single, double):
    assert single.doubled().model_dump() == double.model_dump()
    assert single in (*bundled_economy().base_game.blue, *bundled_economy().base_game.brown)


def test_a_permanent_effect_is_not_doubled():
    effect = Effect(trigger="city-built", gain={"point": 1, "credit": 1})
    assert effect.doubled() == effect


def test_icons_sentence_and_value_come_from_one_definition():
    effect = Effect(
        trigger="production", condition={"count": "farm", "at_least": 5}, cost={"kelp": 1}, gain={"credit": 5}
    )
    assert [symbol[:2] for symbol in symbols(effect)] == [
        ("farm", "5+"),
        (None, ":"),
        ("kelp", ""),
        ("arrow", ""),
        ("credit", "5"),
    ]
    assert (
        sentence(effect, WORDS["en"])
        == "In each production, you may pay 1 kelp to gain 5 credits if you have at least 5 farms."
    )
    # Only the last production is left, when five farms are usual: three chances in four of 4 points.
    assert Appraiser.at(bundled_economy().rates).effects([effect], era=3) == pytest.approx(3)


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("en", ["Gain 1 credit.", "Gain 2 credits.", "Gain 5 credits.", "Gain 22 credits."]),
        ("cs", ["Získejte 1 kredit.", "Získejte 2 kredity.", "Získejte 5 kreditů.", "Získejte 22 kreditů."]),
        ("pl", ["Zyskaj 1 kredyt.", "Zyskaj 2 kredyty.", "Zyskaj 5 kredytów.", "Zyskaj 22 kredyty."]),
        ("de", ["Erhalte 1 Credit.", "Erhalte 2 Credits.", "Erhalte 5 Credits.", "Erhalte 22 Credits."]),
    ],
)
def test_nouns_agree_with_their_numbers(lang, sentences):
    assert [sentence(Effect(gain={"credit": n}), WORDS[lang]) for n in (1, 2, 5, 22)] == sentences


def test_only_german_has_a_capital_after_a_colon():
    effect = Effect(trigger="action", gain={"kelp": 1}, or_gain={"science": 2})
    assert sentence(effect, WORDS["de"]) == "Aktion: Erhalte 1 Seetang oder 2 Wissenschaft."
    assert sentence(effect, WORDS["cs"]) == "Akce: získejte 1 řasu nebo 2 vědy."


def every_sort_of_effect():
    point = {"point": 1}
    for name in (*RESOURCES, *get_args(Deed)):
        yield from (Effect(gain={name: n}) for n in ((1,) if name in SINGLE else (1, 2, 5)))
    yield from (Effect(trigger="permanent", gain={rule: 1}) for rule in RULES)
    yield from (Effect(trigger=event, gain=point) for event in EVENTS)
    yield from (Effect(condition={"count": count, "most": True}, gain=point) for count in CONTESTED)
    for count in get_args(Counted):
        for way in ({}, {"every": 2}, {"at_least": 1}, {"steps": {2: 3, 5: 6}}):
            yield Effect(condition={"count": count, **way}, gain=point)


@pytest.mark.parametrize("lang", WORDS)
def test_every_effect_has_a_whole_sentence_of_its_own(lang):
    sentences = [sentence(effect, WORDS[lang]) for effect in every_sort_of_effect()]
    assert len(set(sentences)) == len(sentences)
    assert all(text[0].isupper() and text.endswith(".") and "{" not in text for text in sentences)


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        ({}, "needs a `gain`"),
        ({"gain": {"play-card": 2}}, "can only be 1"),
        ({"gain": {"wild-slot": 1}}, "goes with"),
        ({"trigger": "permanent", "gain": {"kelp": 1}}, "goes with"),
        ({"gain": {"kelp": 1}, "condition": {"count": "city", "steps": {1: 1}}}, "points only"),
        ({"gain": {"kelp": 1}, "condition": {"count": "city", "most": True}}, "can count only"),
        ({"gain": {"kelp": 1}, "condition": {"count": "city", "every": 2, "at_least": 1}}, "only one of"),
    ],
)
def test_an_effect_that_makes_no_sense_is_refused(effect, told):
    with pytest.raises(ValidationError, match=told):
        Effect(**effect)


def test_our_names_are_translated_and_others_print_as_typed():
    names = [name_in(name, WORDS["pl"], Position("x.yaml")) for name in ("Anchor", "ANCHOR", "Trench")]
    assert names == ["Kotwica", "ANCHOR", "Trench"]


def test_the_manual_lists_every_word_of_an_effect():
    manual = (ROOT / "docs" / "underwater-model.md").read_text(encoding="utf-8")
    words = (*RESOURCES, *RULES, *EVENTS, *get_args(Deed), *get_args(Counted))
    assert [word for word in words if f"`{word}`" not in manual] == []
