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
