"""Capitals stand for Hebrew letters. Every expected order was also given by ICU and by FriBidi."""

import pytest

from generator.text.bidi import classes_of, resolve_levels, visual_order

CONTROLS = {
    "⟨": "\u2068",
    "⟩": "\u2069",
    "«": "\u2067",
    "»": "\u2066",
    "↩": "\u202e",
    "¶": "\u202c",
    "@": "ب",
}
CASES = [
    ("ab CD ef", 0, "ab DC ef"),
    ("AB cd EF", 1, "FE cd BA"),
    ("AB 12.5% CD", 1, "DC 12.5% BA"),
    ("@ 12% @", 1, "@ %12 @"),
    ("A 1-2 B", 1, "B 1-2 A"),
    ("@ 1-2 @", 1, "@ 2-1 @"),
    ("ab CD 12 ef", 0, "ab 12 DC ef"),
    ("AB book(s)", 1, "book(s) BA"),
    ("AB(CD[&ef]!)gh", 1, "gh)!]ef&[DC(BA"),
    ("ab CD(EF) gh", 0, "ab )FE(DC gh"),
    ("AB (cd] EF", 1, "FE ]cd( BA"),
    ("a ⟨BC!⟩ 3", 0, "a !CB 3"),
    ("A ⟨bc!⟩ 3", 1, "3 bc! A"),
    ("a «B »c!⟩ D⟩ e", 0, "a D c! B e"),
    ("a ↩bc¶ d", 0, "a cb d"),
    ("A⟩ b ⟨C", 1, "C b A"),
]


def real(picture):
    return "".join(chr(ord(c) - ord("A") + ord("א")) if c.isupper() else CONTROLS.get(c, c) for c in picture)


def shown(picture, levels):
    return "".join(char for char in visual_order(picture, levels) if char not in "⟨⟩«»↩¶")


@pytest.mark.parametrize(("picture", "base", "expected"), CASES)
def test_order(picture, base, expected):
    text = real(picture)
    assert shown(picture, resolve_levels(text, classes_of(text), base)) == expected


def test_nesting_stops_at_the_deepest_level():
    text = "\u2067\u2066" * 200 + "a" + "\u2069" * 400 + "a"
    levels = resolve_levels(text, classes_of(text), 0)
    assert (max(levels), levels[-1]) == (126, 0)
