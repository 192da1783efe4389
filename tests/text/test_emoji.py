import subprocess
import sys

import pytest

from generator.core.errors import InputError
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter
from tests.support import page_texts, write

SETTER = Typesetter()
SEQUENCES = "🔥\ufe0f 🫠 👍🏽 👨‍👩‍👧‍👦 🏃🏽‍♀️ 👩🏾‍🚀 🏴‍☠️ 1️⃣ 🇵🇱"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def words(text, width=500, **style):
    lines = SETTER.block(text, TextStyle(**style), width).lines
    return [word for line in lines for word in line.words]


def drawn(text, **style):
    clusters = [(word.face.name, cluster) for word in words(text, **style) for cluster in word.clusters]
    return [(face, glyph) for face, cluster in clusters for glyph, _, _ in cluster.glyphs]


@pytest.mark.parametrize("sequence", [*SEQUENCES.split(), SCOTLAND])
def test_a_sequence_is_one_picture_and_keeps_its_text(sequence):
    (word,) = words(sequence)
    glyphs = [glyph for cluster in word.clusters for glyph, _, _ in cluster.glyphs]
    assert len([glyph for glyph in glyphs if word.face.outline(glyph)]) == 1
    assert "".join(cluster.text for cluster in word.clusters) == sequence


def test_a_line_never_ends_within_a_sequence():
    lines = SETTER.block("👩🏾‍🚀" * 3, TextStyle(size=4), 8).lines
    assert [line.reading for line in lines] == ["👩🏾‍🚀"] * 3


def test_symbols_keep_to_the_text_fonts():
    faces = {face for face, _ in drawn("1 # * © ♥ ★ → ⚔ ☠ ⚡ ♠ ⚀ ① ➜ ✓ ⚔\ufe0f")}
    assert all(face.startswith("NotoSans") for face in faces)


def test_bold_does_not_clog_them():
    assert drawn("🐉🦄", bold=True) == drawn("🐉🦄")


@pytest.mark.parametrize("text", ["\U0001faff", "🐉\u200d\U0001faff"])
def test_an_emoji_that_no_font_has_is_refused(text):
    with pytest.raises(InputError, match="no font has"):
        words(text)


def test_the_fonts_are_opened_only_when_needed():
    script = """if True:
        import sys
        from generator.text.style import TextStyle
        from generator.text.typesetter import Typesetter
        sys.addaudithook(lambda event, of: event == "open" and "Emoji" in str(of[0]) and print("opened"))
        for text in ("Żółw ♥ ⚔ 一", "🐉"):
            Typesetter().width(text, TextStyle())
            print("set")
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "set",
        "opened",
        "set",
    ]


def test_they_can_be_found_in_a_card_and_a_rule_sheet(boardpress):
    text = "Gain 🐉 🦄 👍🏽 🇵🇱"
    write("c.csv", f"title,text\nOtter,{text}")
    write("r.yaml", f"kind: rules\ntitle: Otters\nblocks: [{text}]")
    assert boardpress("build", "c.csv", "r.yaml").status == 0
    for name in "cr":
        assert text.replace(" ", "") in "".join(page_texts(f"output/{name}.pdf")[0].split())
