import pytest

from generator.analysis.verdicts import Assessment, Check, phrase
from generator.analysis.wording import Code, Listed, Percent, Quoted, Rounded, Wording
from generator.core.errors import collected_warnings
from generator.core.options import CheckOptions, PrintOptions
from tests.support import write

VALUES = Listed([Rounded(2), Percent(0.125, 1), Quoted(phrase("sheet.player.a"))])
CURE = phrase("report.cure", setting=Code("head_start: 6"))


def wording(lang=None, **printing):
    return Wording("empire", CheckOptions(lang=lang, printing=PrintOptions(**printing)))


@pytest.mark.parametrize(
    ("lang", "text"),
    [(None, "2.0, 12.5% and “Red”"), ("pl", "2,0, 12,5% i „Czerwony”"), ("it", "2.0, 12.5% and “Red”")],
)
def test_values_take_the_language_of_the_sentence(lang, text):
    with collected_warnings() as warnings:
        assert wording(lang).text(VALUES) == text
    assert len(warnings) == (1 if lang == "it" else 0)


def test_what_is_to_be_typed_can_be_copied_from_a_terminal_and_is_not_parted_on_a_page():
    assert "write `head_start: 6` in" in wording().text(CURE)
    assert "write **head_start:\u00a06** in" in wording().markup(CURE)


def test_chinese_sentences_have_no_space_between_them():
    twice = [phrase("check.cure.too-large")] * 2
    assert wording().text(*twice) == "The head start is too large. The head start is too large."
    assert wording("zh").text(*twice) == "让分太多。让分太多。"


def test_what_a_translation_lacks_is_said_in_english_quietly(tmp_path):
    write(tmp_path / "empire" / "it.yaml", "kind: catalogue\nstrings: {sheet.player.a: Rosso}\n")
    italian = wording("it", translations=tmp_path)
    with collected_warnings() as warnings:
        assert [italian("sheet.player.a"), italian("sheet.player.b")] == ["Rosso", "Blue"]
    assert warnings == []


def test_titles_and_extras_are_only_in_the_detailed_json():
    check = Check("size", "pass", "Fine.", title="Size", extra={"needle": 3})
    assessment = Assessment("one", "toy", (check,), extra={"games": 10})
    brief, detailed = assessment.as_json(), assessment.as_json(detailed=True)
    assert detailed == {
        **brief,
        "games": 10,
        "checks": [{**brief["checks"][0], "title": "Size", "needle": 3}],
    }
    assert not {"games", "title", "needle"} & {*brief, *brief["checks"][0]}
