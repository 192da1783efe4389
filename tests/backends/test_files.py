import os
import shutil
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pypdfium2 as pdfium
import pytest
from PIL import Image

from generator.backends.write import encode, page_png, page_svg
from generator.core import limits
from generator.core.errors import InputError
from generator.core.geometry import Box
from generator.core.options import PrintOptions
from generator.core.provenance import is_marked
from generator.scene.document import Bookmark, Document
from generator.scene.nodes import Picture, Scene, Stamp
from tests.backends.test_pixels import PICTURES, filled
from tests.support import ROOT, page_sizes, page_texts
from tests.text.pages import block, page, pdf_of

BLANK = Scene(63, 88, ())
TITLE = "Żółw (1) \\ <&> \x01"


def sampler():
    text = block("Żółw *a* **b** {kelp} نرد किताब 地图", width=50)
    scene = Scene(63, 88, (*PICTURES, filled(0, 9, 5, 5, opacity=0.4), text.at(5, 20)))
    marks = [Bookmark("Żółw", 0), Bookmark("b", 0, 20, 2), Bookmark("c", 1, 0, 1), Bookmark("d", 1)]
    return Document("a", [scene, BLANK], TITLE, "pl", marks)


def files(document, **options):
    return dict(encode(document, PrintOptions(**options)))


def test_file_names():
    assert list(files(Document("x/a", [BLANK] * 2))) == ["x/a.pdf"]
    assert list(files(Document("a", iter([BLANK])), format="svg")) == ["a.svg"]
    assert list(files(Document("a", iter([BLANK] * 2), format="png", dpi=20))) == ["a-01.png", "a-02.png"]
    names = list(files(Document("a", iter([BLANK] * 101)), format="svg"))
    assert names == sorted(names) and names[0] == "a-001.svg"


@pytest.mark.parametrize("ending", ["pdf", "svg", "png"])
def test_files_are_known_as_ours(ending, tmp_path):
    for name, data in files(replace(sampler(), title="long " * 999), format=ending, dpi=50).items():
        (tmp_path / name).write_bytes(data)
        assert is_marked(tmp_path / name)


@pytest.mark.skipif(not (shutil.which("qpdf") and shutil.which("pdffonts")), reason="needs qpdf and Poppler")
def test_the_pdf_is_sound_and_embeds_every_font(tmp_path):
    path = tmp_path / "a.pdf"
    path.write_bytes(files(sampler())["a.pdf"])
    subprocess.run(["qpdf", "--check", path], check=True, capture_output=True)
    fonts = subprocess.run(["pdffonts", path], check=True, capture_output=True, text=True).stdout.splitlines()
    assert [line.split()[-5:-2] for line in fonts[2:]] == [["yes"] * 3] * 6
    assert path.stat().st_size < 20_000


def test_title_language_size_and_bookmarks():
    pdf = files(sampler())["a.pdf"]
    assert page_sizes(pdf) == [pytest.approx((63, 88), abs=0.001)] * 2
    assert b"/Lang <FEFF0070006c>" in pdf
    with closing(pdfium.PdfDocument(pdf)) as document:
        assert document.get_metadata_value("Title") == TITLE
        assert not pdfium.raw.FPDF_VIEWERREF_GetPrintScaling(document)
        marks = [(mark.get_title(), mark.level, mark.get_dest().get_index()) for mark in document.get_toc()]
    assert marks == [("Żółw", 0, 0), ("b", 1, 0), ("c", 1, 1), ("d", 0, 1)]


def test_repeated_art_is_written_once_and_a_jpeg_as_it_is():
    jpeg = PICTURES[0].bitmap
    card = Scene(9, 9, (Picture(jpeg, Box(0, 0, 5, 5)), block("Back").at(0, 0)))
    sheet = Scene(63, 88, (Stamp(card), Stamp(card), Picture(jpeg, Box(9, 9, 5, 5))))
    pdf, svg = pdf_of(sheet, sheet, sheet), page_svg(sheet)
    assert (pdf.count(jpeg.data), pdf.count(b"/Subtype /Form")) == (1, 1)
    assert (svg.count(b"base64"), svg.count(b"Back")) == (1, 1)


def test_codes_that_look_like_brackets_or_newlines_survive():
    text = "".join(map(chr, range(0x4E00, 0x4F10)))
    assert page_texts(pdf_of(page(block(text, "zh"))))[0].replace(" ", "") == text


def test_pages_are_forgotten_as_they_are_written():
    made = []

    def pages():
        for number in range(8):
            assert sum(card() is not None for card in made) <= 2
            card = page(block(f"Card {number}"))
            made.append(weakref.ref(card))
            yield Scene(63, 88, (Stamp(card),))

    assert page_texts(files(Document("a", pages()))["a.pdf"]) == [f"Card {number}" for number in range(8)]


def test_too_many_pages_or_none(monkeypatch):
    monkeypatch.setattr(limits, "PAGES", limits.PAGES._replace(most=3))
    with pytest.raises(InputError, match="limit of 3 pages"):
        files(Document("a", [BLANK] * 4))
    with pytest.raises(InputError, match="nothing to print"):
        files(Document("a", []))


def test_a_png_has_its_exact_size_and_its_dpi():
    with Image.open(BytesIO(page_png(Scene(63.5, 88.9, ()), 300))) as image:
        assert image.size == (750, 1050)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    with pytest.raises(InputError, match=r"(?s)over the limit.*--dpi 202 or less"):
        page_png(Scene(1000, 1000, ()), 300)


def test_pngs_can_be_made_on_several_threads():
    scene = next(iter(sampler().pages))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: page_png(scene, 60), range(12))) == {page_png(scene, 60)}


def test_svg_keeps_its_text_as_text_in_reading_order():
    lines = ["<script>&\"'", "אב 3 × 4 = 12 גד", "Pay 2 {kelp} now"]
    root = ElementTree.fromstring(page_svg(page(block("\n".join(lines))), title=TITLE, lang="he"))
    labels = [element.get("aria-label") for element in root.iter() if element.get("aria-label")]
    assert labels == [*lines[:2], "Pay 2 kelp now"]
    assert root.find("{*}title").text == TITLE.replace("\x01", " ")


def test_the_same_bytes_in_another_process():
    script = (
        "import sys; from tests.backends.test_files import files, sampler\n"
        "for ending in ('pdf', 'svg', 'png'):\n"
        "    sys.stdout.buffer.write(b''.join(files(sampler(), format=ending, dpi=50).values()))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7", "SOURCE_DATE_EPOCH": "1"}
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=True
    )
    here = [files(sampler(), format=ending, dpi=50) for ending in ("pdf", "svg", "png")]
    assert run.stdout == b"".join(data for made in here for data in made.values())
