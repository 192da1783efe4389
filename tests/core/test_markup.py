import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.markup import Markup, Span, escape, join, parse, plain

TRICKY = st.text("*\\{}ab 1\n") | st.text()


def test_styles_and_icons():
    assert parse(Markup("a **b *c*** {kelp}")) == [
        Span("a "),
        Span("b ", bold=True),
        Span("c", bold=True, italic=True),
        Span(" "),
        Span("kelp", icon=True),
    ]


@pytest.mark.parametrize(
    "text", ["2 * 3 * 4", "2*3*4", "a *lone star", "<b>&amp;", "{ 1, 2 }", "{3}", "C:\\dice", "*a\n\nb*"]
)
def test_what_is_not_markup_prints_as_typed(text):
    assert parse(Markup(text)) == [Span(text)]


def test_plain_text_is_never_parsed():
    assert parse("**a** {b}") == [Span("**a** {b}")]
    assert parse(join(Markup("**a**"), "*b*", separator=" ")) == [Span("a", bold=True), Span(" *b*")]


@given(TRICKY)
def test_escaped_text_comes_back(text):
    assert plain(escape(text)) == text


@given(TRICKY)
def test_parsing_loses_nothing_but_markup(text):
    drop = str.maketrans("", "", "*\\{}")
    assert plain(Markup(text)).translate(drop) == text.translate(drop)


@pytest.mark.parametrize(
    "text",
    [
        *("Power */*", "1+*/1+*", "*/*+1", "*,*,*", "(*) and (*)", "Draw 1*.\n*Not in solo"),
        *("2*(X+1), then 3*(Y+2)", "(a+b)*(c+d)*2", "2*X+3*Y", "X*Y*2", "ATK*2, DEF*3", "ATK*DEF or HP*MP"),
        *("攻击*2，防御*3", "2*（X+1），3*（Y+2）", "٢*(س+١) ثم ٣*(ص+٢)"),
    ],
)
def test_products_and_footnotes_keep_their_stars(text):
    assert parse(Markup(text)) == [Span(text)]


@pytest.mark.parametrize(
    ("text", "italic"),
    [
        ("*Gain 2*(X+1) gold*", "Gain 2*(X+1) gold"),
        ("un*believ*able", "believ"),
        ("*(once)*", "(once)"),
        ("*Gain 1*{coin}", "Gain 1"),
        ("获得*2*分", "2"),
        ("*获得*2分", "获得"),
        ("و*اسحب* بطاقة", "اسحب"),
    ],
)
def test_italics_beside_signs_and_in_other_scripts(text, italic):
    assert [span.text for span in parse(Markup(text)) if span.italic] == [italic]
