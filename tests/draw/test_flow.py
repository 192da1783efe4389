from hypothesis import given
from hypothesis import strategies as st

from generator.core.geometry import Box
from generator.draw.flow import Section, flow
from generator.draw.strips import Strip
from generator.scene.document import Bookmark


@given(st.lists(st.tuples(st.integers(3, 40), st.booleans(), st.booleans()), min_size=1, max_size=30))
def test_strips_stay_on_the_page_and_a_heading_with_what_follows_even_across_sections(parts):
    sections = []
    for index, (height, headed, wide) in enumerate(parts):
        heading = Strip(6, gap=3, keep=True, bookmarks=(Bookmark(f"h{index}", 0),))
        body = Strip(height, gap=2, bookmarks=(Bookmark(f"b{index}", 0),))
        sections += (
            [Section([heading], [0]), Section([body], [0, 50])]
            if wide
            else [Section([heading] * headed + [body], [0, 50])]
        )
    pages = flow(sections, Box(0, 0, 100, 100), 30)
    page_of = {mark.title: number for number, page in enumerate(pages) for mark in page.bookmarks}
    assert all(page.y <= 100 + 1e-6 for page in pages)
    assert all(
        page_of.get(f"h{index}", page_of[f"b{index}"]) == page_of[f"b{index}"] for index in range(len(parts))
    )
