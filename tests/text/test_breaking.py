import math
import re
from itertools import pairwise

import pytest

from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.markup import Markup
from generator.scene.nodes import Scene
from generator.text.families import FAMILIES, FontLibrary
from generator.text.requests import recorded_requests
from generator.text.style import TextStyle
from generator.text.typesetter import TextOverflow, Typesetter
from tests.support import inked_box, page_texts
from tests.text.pages import ICONS, STYLE, block, faces, leaves, pdf_of, seen

PROSE = "Draw two cards and keep one of them, then build a tunnel (for free) next to your city."
WIDTHS = range(22, 70, 2)


def every_wrapping(text, lang="en", widths=WIDTHS, **style):
    wrappings = [seen(text, lang, width, **style) for width in widths]
    assert len({tuple(lines) for lines in wrappings}) > 2
    return [line for lines in wrappings for line in lines]


def on_a_page(node):
    return pdf_of(Scene(80, 60, (node,)))


@pytest.mark.parametrize("width", WIDTHS[::4])
def test_lines_are_full_and_lose_nothing(width):
    lines, setter = seen(PROSE, width=width), Typesetter()
    assert " ".join(lines) == PROSE
    for line, following in pairwise(lines):
        assert setter.width(line, STYLE) <= width < setter.width(f"{line} {following.split()[0]}", STYLE)


def test_plain_words_are_set_as_they_would_be_the_long_way():
    for width in WIDTHS:
        quick, long = (block(text, width=width) for text in (PROSE, PROSE + "\u200b"))
        assert [line.width for line in quick.lines] == pytest.approx([line.width for line in long.lines])
        assert quick.height == long.height


def test_a_text_fits_the_width_that_it_measures():
    assert len(block(PROSE, width=Typesetter().width(PROSE, STYLE)).lines) == 1
    assert len(block(PROSE, width=math.inf).lines) == 1


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\v", "\u2028"])
def test_a_newline_breaks_and_a_blank_line_parts_paragraphs(newline):
    text = newline.join([" one", "two\tthree ", " ", "four", ""])
    assert seen(text) == ["one", "two three", "four"]
    first, second, third = block(text).baselines
    assert second - first == pytest.approx(5) and third - second > 6.5


def test_only_markup_is_parsed():
    assert faces("a **b** *c* ***d***") == {
        f"NotoSans-{s}" for s in ("Regular", "Bold", "Italic", "BoldItalic")
    }
    assert faces("*a*", italic=True) == {"NotoSans-Regular"}
    assert faces("*a*", family="Comfortaa") == {"Comfortaa-Regular-Slanted"}
    assert page_texts(on_a_page(Typesetter().label("**b** {kelp}", STYLE, 5, 5))) == ["**b** {kelp}"]


def test_an_icon_keeps_its_number_and_its_punctuation():
    lines = every_wrapping(
        "Pay 2 {kelp}, take ({kelp}) or 13{kelp}. Then gain {kelp} 4 and {kelp} 5 {kelp} more."
    )
    assert not [line for line in lines if re.search(r"(2|13|\(|5|gain @)$|^[,.)4]", line)]


def test_a_row_of_icons_wraps_when_it_must():
    assert seen("{kelp}" * 6, width=20) == ["@@@@", "@@"]


def test_an_unknown_icon_is_named():
    with pytest.raises(InputError, match=r"(?s)no icon `kelb`.*Did you mean `kelp`"):
        block("{kelb}")


def test_a_sum_stays_whole_unless_it_is_wider_than_the_line():
    lines = every_wrapping("Ola rolls and writes 3 × 4 = 12 in it", widths=range(24, 60, 2))
    assert all("3 × 4 = 12" in line for line in lines if "×" in line or "=" in line)
    assert " ".join(seen("3 × 4 = 12", width=12)) == "3 × 4 = 12"


@pytest.mark.parametrize("lang", ["pl", "cs", "pl-PL"])
def test_no_line_ends_in_a_one_letter_word(lang):
    text = "Rzuć i idź w pole z psem, a potem (o ile chcesz) i w las. A teraz **u** nas."
    lone = re.compile(r"(^|[ (])\w$")
    assert not any(map(lone.search, every_wrapping(text, lang)))
    assert any(map(lone.search, every_wrapping(text, "en")))


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("zh", "掷两个骰子，把点数相乘。然后画“长方形”（不能重叠）！"),
        ("ja", "ちょっと待って、「ルール」をチェックしましょう。"),
    ],
)
def test_chinese_and_japanese_break_anywhere_but_at_their_punctuation(lang, text):
    lines = every_wrapping(text, lang, range(17, 60, 4))
    assert not [line for line in lines if line[0] in "，。、”）」！ーょっェッ" or line[-1] in "“（「"]


def test_korean_breaks_between_words():
    text = "주사위 두 개를 굴려 나온 수를 곱하세요"
    assert {word for line in every_wrapping(text, "ko") for word in line.split()} == set(text.split())


def test_breaks_stay_in_place_after_a_character_beyond_16_bits():
    assert seen("𝐀𝐁𝐂 one two", width=10) == ["𝐀𝐁𝐂", "one", "two"]


@pytest.mark.parametrize(
    ("lang", "word", "width", "lines"),
    [
        ("en", "multiplication", 18, ["multipli-", "cation"]),
        ("pl", "prostokątami", 17, ["prosto-", "kątami"]),
        ("cs", "obdélníkem", 17, ["obdélní-", "kem"]),
    ],
)
def test_hyphenation_follows_the_language(lang, word, width, lines):
    assert seen(word, lang, width) == lines


def test_a_word_that_could_go_on_the_next_line_is_divided_only_if_asked():
    assert seen("a multiplication", width=27) == ["a", "multiplication"]
    assert seen("a multiplication", width=27, hyphenate=True) == ["a multiplica-", "tion"]


def test_a_soft_hyphen_shows_only_at_a_break():
    assert seen("multi\u00adplication") == ["multiplication"]
    assert seen("a multi\u00adplication", width=27) == ["a multi-", "plication"]


def test_fit_hyphenates_before_it_shrinks():
    fitted = Typesetter().fitted("a multiplication by", STYLE, 27, 10, min_size=2)
    assert (fitted.style.size, len(fitted.lines)) == (4, 2)


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_fit_shrinks_no_more_than_it_must_and_stays_in_its_box(valign):
    setter, box = Typesetter(), Box(10, 10, 40, 14)
    node = setter.fit(PROSE, STYLE, box, 2, valign)
    (size,) = {run.size for run in leaves(node)}
    assert 2 < size < 4 and box.contains(inked_box(on_a_page(node)), slack=0.2)
    with pytest.raises(TextOverflow):
        setter.fit(PROSE, STYLE, box, size + 0.1)


def test_overflow_says_by_how_much():
    with pytest.raises(TextOverflow, match=r"5\.0 mm too tall .*takes 3 lines, and there is room for 2"):
        Typesetter().fit("a\nb\nc", STYLE._replace(size=5), Box(0, 0, 40, 10), min_size=4)


@pytest.mark.parametrize("letters", ["x", "ab\u00ad", "ب"])
def test_one_very_long_word_is_an_overflow(letters):
    with pytest.raises(TextOverflow, match="mm too wide") as error:
        Typesetter().fit(letters * (20_000 // len(letters)), STYLE, Box(0, 0, 50, 50), min_size=2)
    assert len(str(error.value)) < 250


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="over the limit of 100,000"):
        block("a " * 50_001)


@pytest.mark.parametrize(("anchor", "share"), [("left", 0), ("centre", 0.5), ("right", 1)])
@pytest.mark.parametrize("family", ["Noto Sans", "Vollkorn"])
def test_a_label_is_anchored_at_the_middle_of_its_capitals(anchor, share, family):
    ink = inked_box(
        on_a_page(Typesetter().label("HEH", STYLE._replace(family=family), 40, 30, anchor)), dpi=254
    )
    assert ink.x + share * ink.width == pytest.approx(40, abs=0.5)
    assert ink.centre[1] == pytest.approx(30, abs=0.1)


def test_a_block_can_be_split_between_columns():
    whole = block(PROSE, width=30)
    assert [whole.lines_within(height) for height in (4.9, 5, 14.9, 500)] == [0, 1, 2, len(whole.lines)]
    head, tail = whole.part(0, 2), whole.part(2)
    assert head.height + tail.height == pytest.approx(whole.height)
    assert " ".join(page_texts(on_a_page(part.at(5, 5)))[0] for part in (head, tail)) == PROSE


def test_requests_are_recorded_with_their_room():
    setter = Typesetter(icons=ICONS)
    with recorded_requests() as heard:
        setter.fit(Markup("a"), STYLE, Box(0, 0, 20, 10), 2)
        setter.block("b", STYLE, 30)
        setter.label("c", STYLE, 0, 0)
    setter.label("d", STYLE, 0, 0)
    assert [(r.text, r.width, r.height) for r in heard] == [("a", 20, 10), ("b", 30, None), ("c", None, None)]


def test_a_lines_words_are_given_from_left_to_right():
    (line,) = Typesetter().block("אב גד", TextStyle(), 100).lines
    assert [word.text for word in line.words] == ["גד", " ", "אב"]


@pytest.mark.parametrize("short_by", [0, 0.5e-6, 2e-6, 5e-6])
def test_a_measure_a_hair_narrower_than_the_line_is_no_overflow(short_by):
    setter, style = Typesetter(), TextStyle(size=4)
    width = setter.width("two words", style) - short_by
    assert len(setter.block("two words", style, width).lines) in (1, 2)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("tracking", [0, 0.05])
def test_a_long_number_is_set_as_if_it_were_shaped_whole(family, tracking):
    setter, style = Typesetter(), TextStyle(family=family, bold=True, tracking=tracking)
    font = FontLibrary().main(family, True, False)
    for number in map(str, range(1000, 100_000, 97)):
        (word,) = setter.block(number, style, 100).lines[0].words
        whole = font.shape(number, 0, len(number), "en", tracking)
        assert (word.clusters, word.width) == (whole.clusters, whole.width)
