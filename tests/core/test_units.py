from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.core.units import parse_length, parse_offset


@pytest.mark.parametrize("text", ["63.5", "63,5 mm", "63,5\u00a0mm", " 6.35CM ", "2.5in", '2.5"', "180pt"])
def test_lengths_as_people_type_them(text):
    assert parse_length(text) == pytest.approx(63.5)


@pytest.mark.parametrize(
    "text", ["", "mm", "nan", "inf", "1e9", "1,2,3", "63 px", "9999m", "501cm", "9" * 400]
)
def test_what_is_no_length_is_refused(text):
    with pytest.raises(InputError):
        parse_length(text)


@pytest.mark.parametrize("text", ["1.5,-0.5", "1.5mm, -0.5mm", "1,5;-0,5", "1,5mm,−0,5mm"])
def test_offsets(text):
    assert parse_offset(text) == (1.5, -0.5)


@given(st.text() | st.text("0123456789.,;-+ mcinpt"))
def test_only_our_errors_come_out(text):
    with suppress(InputError):
        assert abs(parse_length(text)) <= 5000
    with suppress(InputError):
        assert len(parse_offset(text)) == 2
