import codecs
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError
from generator.spec.decode import decode
from tests.support import INPUTS

TEXT = "title,text\nŻuraw,Získej 2 kredity\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
    ],
)
@pytest.mark.parametrize("named", [None, "windows-1252"])
def test_unicode_is_recognised_however_it_is_saved(data, named):
    assert decode(data, "f", named) == TEXT


EVIDENT = [
    ("Zażółć gęślą jaźń", "cp1250"),
    ("Łukasz Wójcik", "cp1250"),
    ("Jiří Dvořák, Čeněk", "cp1250"),
    ("Größe Übung", "cp1252"),
    ("crème à côté de la fenêtre", "cp1252"),
    ("¿Niño, más?", "cp1252"),
    ("Søren Åge", "cp1252"),
    ("it’s 5€ – or £4", "cp1252"),
    ("Привет мир, это я", "cp1251"),
]


@pytest.mark.parametrize(("text", "page"), EVIDENT)
def test_a_code_page_is_told_by_its_spelling(text, page):
    assert decode(text.encode(page), "f") == text


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("Aurélie est très fière", "cp1252"),
        ("João e Conceição", "cp1252"),
        ("perché così, più città", "cp1252"),
        ("Győző és Űr", "cp1250"),
        ("Ştefan şi Mădălina", "cp1250"),
        ("Đorđe Čačić", "cp1250"),
        ("Vašek, Růžena, Šárka a Jiří", "iso-8859-2"),
        ("Śląsk, mąka i Łódź", "iso-8859-2"),
        ("Zażółć gęślą", "cp852"),
        ("café crème", "cp850"),
        ("café crème", "macintosh"),
        ("ışık, çiçek ve dağ", "cp1254"),
        ("Ąžuolas, ačiū, Eglė", "cp1257"),
        ("Καλημέρα κόσμε", "cp1253"),
        ("שלום עולם", "cp1255"),
        ("مرحبا بالعالم", "cp1256"),
        ("你好世界", "gbk"),
        ("こんにちは世界", "shift_jis"),
    ],
)
def test_no_code_page_is_misread_in_silence(text, page):
    try:
        assert decode(text.encode(page), "f") == text
    except InputError as error:
        assert "--encoding" in str(error)
    assert decode(text.encode(page), "f", page) == text


def test_doubt_shows_the_word_in_each_candidate():
    with pytest.raises(InputError) as error:
        decode("title\nfirst\ncrème\n".encode("cp1252"), "f.csv")
    assert "f.csv:3" in str(error.value)
    assert "`crčme` in windows-1250 or `crème` in windows-1252" in str(error.value)


def test_the_sample_class_list_has_its_polish_letters():
    assert "NazwiskoŁ;ImięŁ" in decode((INPUTS / "class-list.csv").read_bytes(), "f")


def test_one_stray_byte_does_not_turn_utf8_into_a_code_page():
    with pytest.raises(InputError, match="f:2"):
        decode("Żuraw café\n".encode() + b"na\xefve", "f")


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n", b"%PDF-1.4", bytes(range(256)) * 3, b"abc\x00def\n" * 9 + b"."]
)
def test_binary_files_are_refused(data):
    with pytest.raises(InputError, match="not a text file"):
        decode(data, "f")


@pytest.mark.parametrize("name", ["klingon", "hex", "unicode_escape"])
def test_a_name_that_is_no_text_encoding_is_refused(name):
    with pytest.raises(InputError, match="--encoding"):
        decode(b"a", "f", name)


@given(st.binary(max_size=60), st.sampled_from([None, "cp1250", "utf-16", "gbk"]))
def test_any_bytes_give_text_or_our_error(data, encoding):
    with suppress(InputError):
        assert "\r" not in decode(data, "f", encoding)


def test_a_heap_of_accents_is_refused_before_it_is_sorted():
    with pytest.raises(InputError, match="accents"):
        decode(("a" + "\u0301\u0316" * 100_000).encode(), "f")
    assert len(decode(("─" * 500 + "e\u0301" * 500).encode(), "f")) == 1000
