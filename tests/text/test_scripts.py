import shutil
import subprocess
import unicodedata

import pytest
import uharfbuzz as hb

from generator.core.bundled import FONTS
from generator.text.families import FAMILIES
from tests.support import inked_box, page_texts, raster
from tests.text.pages import block, clusters, faces, page, pdf_of, seen

EUROPEAN = (
    "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞẞ ĀĂĄĆĈĊČĎĐĒĖĘĚĜĞĠĢĤĦĪĮİĴĶĹĻĽĿŁŃŅŇŊŌŐŒ ŔŘŚŜŞŠȘŢŤȚŦŪŬŮŰŲŴẀẂẄŶỲŸŹŻŽƏ "
    "ΑΆΈΉΊΌΎΏΪΫΣ ЁЂЃЄЅІЇЈЉЊЋЌЎЏҐЙЩЪ"
)
VIETNAMESE = "ẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊĨ ƠỌỎỐỒỔỖỘỚỜỞỠỢƯŨỤỦỨỪỬỮỰỴỶỸ"
SENTENCES = {
    "pl": "Zażółć gęślą jaźń i idź w pole: „3 · 4 = 12”.",
    "cs": "Příliš žluťoučký kůň úpěl ďábelské ódy.",
    "uk": "Ґанок їжака, м’ята і п'ять «єнотів».",
    "en": "The official waffle (a\\b) <b> & AVA 100%",
    "vi": unicodedata.normalize("NFD", "Tiếng Việt rất đẹp"),
    "el": "Ρίξε τα ζάρια, παίκτης.",
    "hi": "क्षत्रिय किताब हिन्दी कर्म।",
    "zh": "掷两个骰子，把点数相乘。",
    "ko": "주사위 두 개를 굴리세요.",
}


def glyph_names(text, lang, file):
    """From left to right, each with where it stands."""
    font = hb.Font(hb.Face(hb.Blob((FONTS / "noto" / file).read_bytes())))
    return [
        (font.glyph_to_string(glyph), x + dx * 0.004, dy)
        for x, _, _, cluster in clusters(block(text, lang).at(0, 0))
        for glyph, dx, dy in cluster.glyphs
    ]


@pytest.mark.parametrize("family", FAMILIES)
def test_accents_print_alike_whether_composed_or_not(family):
    text = f"{EUROPEAN} {VIETNAMESE} {EUROPEAN.lower()} {VIETNAMESE.lower()}"
    forms = [unicodedata.normalize(form, text) for form in ("NFC", "NFD")]
    composed, decomposed = (raster(pdf_of(page(block(form, family=family)))) for form in forms)
    assert composed.tobytes() == decomposed.tobytes()
    assert not any("WenQuanYi" in name for name in faces(forms[1], family=family))


@pytest.mark.parametrize("lang", SENTENCES)
def test_text_copies_out_of_pdfium_as_it_went_in(lang):
    text = SENTENCES[lang]
    assert page_texts(pdf_of(page(block(text, lang)))) == [text]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
@pytest.mark.parametrize("tracking", [0, 0.2])
def test_text_copies_out_of_poppler_as_it_went_in(tracking):
    pdf = pdf_of(*(page(block(text, lang, tracking=tracking)) for lang, text in SENTENCES.items()))
    out = subprocess.run(["pdftotext", "-enc", "UTF-8", "-", "-"], input=pdf, capture_output=True, check=True)
    assert [text.strip() for text in out.stdout.decode().split("\f")[:-1]] == list(SENTENCES.values())


def test_arabic_can_be_searched_despite_its_ligatures():
    assert page_texts(pdf_of(page(block("لا يلعب الأولاد", "ar")))) == ["لا يلعب الأولاد"]


def test_arabic_letters_join_and_run_leftwards():
    names = [name for name, _, _ in glyph_names("سلم", "ar", "NotoSansArabic-Regular.ttf")]
    assert names == ["uniFEE2", "uniFEE0", "uniFEB3"]  # final meem, medial lam, initial seen


def test_an_arabic_word_stays_joined_where_it_turns_bold():
    plain, mixed = (
        [c.glyphs[0][0] for *_, c in clusters(block(t, "ar").at(0, 0))] for t in ("سلم", "**س**لم")
    )
    assert mixed[:2] == plain[:2]


def test_a_hebrew_vowel_sits_under_its_own_letter():
    (lamed, lamed_x, _), (vowel, vowel_x, _), (bet, bet_x, _) = glyph_names(
        "בָל", "he", "NotoSansHebrew-Regular.ttf"
    )
    assert (lamed, vowel, bet) == ("uni05DC", "uni05B8", "uni05D1")
    assert lamed_x < bet_x < vowel_x < bet_x + 2


def test_devanagari_is_reordered_and_joined():
    def names(text):
        return [name for name, _, _ in glyph_names(text, "hi", "NotoSansDevanagari-Regular.ttf")]

    (ka,), (ma,) = names("क"), names("म")
    (vowel, vowel_x, _), (consonant, consonant_x, _) = glyph_names(
        "कि", "hi", "NotoSansDevanagari-Regular.ttf"
    )
    assert consonant == ka != vowel and vowel_x < consonant_x  # typed after, drawn before
    assert len(names("क्ष")) == 1
    assert names("र्म")[0] == ma and len(names("र्म")) == 2  # typed before, drawn as a hook on top


@pytest.mark.parametrize(("lang", "word"), [("ar", "نرد"), ("he", "לוח")])
@pytest.mark.parametrize(
    "kept",
    [
        "3 × 4 = 12",
        "(2 + 3) × 4 = 20",
        "7 − 2",
        "3 · 4 = 12",
        "24×20",
        "3 × __ = 12",
        "+3",
        "×2",
        "Ola Nowak",
    ],
)
def test_sums_and_latin_names_read_left_to_right(lang, word, kept):
    assert seen(f"{word} {kept} {word}.", lang) == [f".{word[::-1]} {kept} {word[::-1]}"]


def test_a_dot_between_items_is_not_a_sum():
    assert seen("לוח 3 · 20 דקות", "he") == ["תוקד 20 · 3 חול"]


def test_brackets_face_what_they_hold():
    def glyphs(text, lang):
        return [cluster.glyphs[0][0] for *_, cluster in clusters(block(text, lang).at(0, 0))]

    opening, closing = glyphs("()", "en")
    for text in ("(אב) גד", "(3 × 4 = 12) גד", "(ab) גד"):
        drawn = glyphs(text, "he")
        assert (drawn[3], drawn[-1]) == (opening, closing)
    assert seen("גד book(s)", "he")[0].endswith("דג")


def test_isolates_are_honoured_and_never_drawn():
    assert seen("אב \u2068C++\u2069 גד", "he") == ["דג C++ בא"]
    assert seen("אב C++ גד", "he") == ["דג ++C בא"]
    assert seen("אב \u20683\u2069 × \u20684\u2069\u200f", "he") == ["3 × 4 בא"]
    assert seen("Player \u2068אב\u2069 3 points") == ["Player בא 3 points"]


def test_the_first_words_of_a_right_to_left_text_are_on_its_first_line():
    assert seen("אחד שתיים שלוש ארבע", "he", width=24) == ["םייתש דחא", "עברא שולש"]


@pytest.mark.parametrize(
    ("text", "lang", "align", "side"),
    [
        ("نرد", "ar", "start", "right"),
        ("نرد", "ar", "end", "left"),
        ("نرد", "ar", "left", "left"),
        ("نرد", "en", "start", "right"),
        ("Dice", "ar", "start", "right"),
        ("Dice", "en", "start", "left"),
    ],
)
def test_a_line_starts_on_its_own_side(text, lang, align, side):
    ink = inked_box(pdf_of(page(block(text, lang, 60, align=align))))
    assert ink.right == pytest.approx(65, abs=0.8) if side == "right" else ink.x == pytest.approx(5, abs=0.8)


def test_a_latin_word_does_not_turn_an_arabic_sentence_round():
    assert seen("Ola אב גד.", "he") == [".דג בא Ola"]
    assert seen("אב wins the game.") == ["בא wins the game."]


@pytest.mark.parametrize(("lang", "text"), [("ar", "جٍ عٍ يٍ\nأُ أٌ لَّ"), ("hi", "ट्टू ह्रु ड्डू\nर्कीं र्थिं र्कैं")])
def test_tall_scripts_neither_collide_nor_leave_their_block(lang, text):
    whole = block(text, lang, leading=1)
    first, second = (inked_box(pdf_of(page(whole.part(n, n + 1))), dpi=254) for n in (0, 1))
    own = [whole.part(n, n + 1).baselines[0] for n in (0, 1)]
    assert first.bottom - own[0] + whole.baselines[0] <= second.y - own[1] + whole.baselines[1] + 0.1
    ink = inked_box(pdf_of(page(whole)), dpi=254)
    assert ink.y > 4.85 and ink.bottom < 5.15 + whole.height


@pytest.mark.parametrize("text", ["مرحبا", "किताब"])
def test_joined_scripts_take_no_tracking_and_no_slant(text):
    assert block(text, tracking=0.2).width == block(text).width
    assert faces(text, italic=True) == faces(text)
    assert block("word", tracking=0.2).width == pytest.approx(block("word").width + 4 * 0.8)


def test_bold_chinese_is_darker_and_no_wider():
    regular, bold = (block("地图", "zh", 10, bold=weight) for weight in (False, True))
    regular_ink, bold_ink = (
        sum(255 - g for g in raster(pdf_of(page(b)), dpi=300).tobytes()) for b in (regular, bold)
    )
    assert bold_ink > 1.2 * regular_ink
    assert bold.width == regular.width


def test_a_greek_word_is_in_one_font():
    assert faces("παράλληλα", family="Andika") == {"NotoSans-Regular"}


def test_symbols_of_games_need_no_chinese_font():
    assert not any("WenQuanYi" in name for name in faces("→ ← ↔ ≤ ≥ ≠ − ± ½ ♠ ♥ ♦ ♣ ★ ✓ ✗ ● □ ▲ ⚀ ⚅ ① € №"))
