from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from generator.backends.write import page_svg
from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.markup import Markup, parse
from generator.core.memo import Memo
from generator.scene.nodes import Scene
from generator.text.typesetter import Typesetter
from tests.text.pages import ICONS, STYLE, clusters, pdf_of

SETTERS = st.sampled_from([Typesetter(lang, icons=ICONS) for lang in ("en", "pl", "ar", "ja")])
PRINTABLE = [*"*\\{}() \n\t<&.w3×=אبل中", "**", "{kelp}", "कि", "e\u0301", "office", "laboratory"]
UNSEEN = [*"\u00ad\u200b\u200f\u202e\u202c\u2066\u2067\u2068\u2069\ufeff"]
AWKWARD = [*"\u200d\u0301\u094d\ufe0f\ufffc\r\u00a0\U000e0100"]


def texts(pieces):
    return st.lists(pieces, max_size=30).map("".join).map(Markup)


@given(SETTERS, texts(st.sampled_from(PRINTABLE + UNSEEN + AWKWARD) | st.characters()), st.floats(-1, 60))
def test_any_text_prints_or_raises_our_own_error(setter, text, side):
    try:
        nodes = setter.label(text, STYLE, 0, 0), setter.fit(text, STYLE, Box(0, 0, side, side), 2)
    except InputError as error:
        assert str(error).encode()
    else:
        assert pdf_of(Scene(60, 60, nodes)).startswith(b"%PDF")
        assert ElementTree.fromstring(page_svg(Scene(60, 60, nodes))).tag.endswith("svg")


@given(SETTERS, texts(st.sampled_from(PRINTABLE + UNSEEN)), st.floats(25, 60))
def test_every_visible_character_is_drawn_once_and_within_the_measure(setter, text, width):
    try:
        node = setter.block(text, STYLE._replace(hyphenate=True), width).at(0, 0)
    except InputError as error:
        assert "too wide" in str(error) or "no icon" in str(error)
        return
    typed = Counter("".join(span.text for span in parse(text) if not span.icon))
    drawn = Counter("".join(cluster.text for *_, cluster in clusters(node)))
    assert set(typed - drawn) <= {*UNSEEN, *" \n\t"} and set(drawn - typed) <= {"-", " "}
    assert all(-1e-3 <= x <= width + 1e-3 - c.advance * 0.004 for x, _, _, c in clusters(node))


def test_threads_that_share_a_typesetter_write_the_same_bytes():
    def build(setter):
        text = Markup("**Gain** 2 {kelp} internationally, نرد 3 × 4 = 12 地图")
        return pdf_of(Scene(60, 60, (setter.fit(text, STYLE, Box(0, 0, 20, 30), 2),)))

    with ThreadPoolExecutor(4) as pool:
        built = set(pool.map(build, [Typesetter(icons=ICONS)] * 16))
    assert built == {build(Typesetter(icons=ICONS))}


def test_a_memo_stays_within_its_bound():
    squares = Memo(lambda number: number * number, most=10)
    assert [squares[number] for number in range(100)][-1] == 99 * 99
    assert len(squares) <= 10
