"""What a PDF holds of a photo."""

import io
import random
import unicodedata
from functools import cache
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageOps, ImageStat

from generator.backends import photos
from generator.backends.pdf import document_pdf
from generator.backends.write import page_png, page_svg
from generator.core.errors import InputError, Position
from generator.core.geometry import Box
from generator.scene.document import Document
from generator.scene.nodes import Group, Picture, Scene, Stamp
from generator.scene.shapes import rectangle
from generator.spec.images.files import ImageFile
from generator.spec.images.photo import read_photo
from tests.support import raster, write

INCH = Box(0, 0, 25.4, 25.4)


@cache
def tones(side=1400):
    patches = Image.frombytes("RGB", (100, 100), random.Random(1).randbytes(30_000))
    return patches.resize((side, side), Image.Resampling.BILINEAR)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, compress_level=0, **options)
    return file.getvalue()


def photo(image, kind="jpeg", **options):
    return read_photo(ImageFile(Path(f"p.{kind}"), Position("d.yaml"), data=saved(image, kind, **options)))


def pdf_of(*pages, dpi=300):
    return document_pdf(Document("", [Scene(60, 60, tuple(nodes)) for nodes in pages]), False, dpi)


def images(pdf, page=0):
    """The width, the height and the filter of each."""
    with pdfium.PdfDocument(pdf) as document:
        found = document[page].get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
        return [(*image.get_px_size(), *image.get_filters()) for image in found]


@pytest.mark.parametrize("kind", ["jpeg", "png"])
@pytest.mark.parametrize("dpi", [300, 600])
def test_a_photo_gets_the_pixels_that_print(kind, dpi):
    ((width, height, compression),) = images(pdf_of([Picture(photo(tones(), kind), INCH)], dpi=dpi))
    assert dpi <= width == height <= 1.5 * dpi and compression == "DCTDecode"


def test_a_small_photo_is_embedded_untouched():
    small = photo(tones(200))
    assert small.file.data in pdf_of([Picture(small, INCH)])


def test_line_art_and_small_pictures_stay_lossless():
    lines = Image.new("RGB", (1400, 1400), "white")
    ImageDraw.Draw(lines).ellipse((100, 100, 1300, 1300), "red", "black", 5)
    nodes = [Picture(photo(lines, "png"), INCH), Picture(photo(tones(200), "bmp"), INCH)]
    assert images(pdf_of(nodes)) == [(600, 600, "FlateDecode"), (200, 200, "FlateDecode")]


def test_one_copy_serves_a_small_use_and_a_later_large_one():
    stamp = Scene(25.4, 25.4, (Picture(photo(tones()), INCH),))
    pdf = pdf_of([Stamp(stamp, (0.2, 0, 0, 0.2, 0, 0))], [Stamp(stamp, (0, 2, -2, 0, 55, 0))])
    assert pdf.count(b"/Subtype /Image") == 1 and 600 <= images(pdf, 1)[0][0] <= 900


@pytest.mark.parametrize("lying", [1, 6, 7])
def test_what_is_cropped_away_is_left_out_and_the_rest_stays_in_place(lying):
    exif = Image.Exif()
    exif[0x0112] = lying
    picture = Picture(photo(tones(), exif=exif, quality=95), Box(0, 0, 50.8, 50.8))
    window = Group((picture,), clip=rectangle(Box(5, 30, 25.4, 12.7)))
    ((width, height, _),) = images(pdf_of([window]))
    assert 300 <= width <= 450 and height == pytest.approx(width / 2, abs=2)
    shown = (100, 600, 608, 854)  # at 20 pixels to the mm
    printed = Image.open(io.BytesIO(page_png(Scene(60, 60, (window,)), 508))).crop(shown)
    meant = ImageOps.exif_transpose(Image.open(io.BytesIO(picture.bitmap.file.data))).resize((1016, 1016))

    def unlike(dx, dy):
        slipped = meant.crop([side + slip for side, slip in zip(shown, (dx, dy, dx, dy), strict=True)])
        return sum(ImageStat.Stat(ImageChops.difference(printed, slipped)).mean)

    assert unlike(0, 0) < min(unlike(2, 0), unlike(-2, 0), unlike(0, 2), unlike(0, -2)) / 1.5


def test_clear_pixels_leave_no_fringe_when_scaled():
    image = Image.new("RGBA", (1400, 1400), (0, 0, 0, 0))
    ImageDraw.Draw(image).ellipse((100, 100, 1300, 1300), "yellow")
    page = Image.open(io.BytesIO(page_png(Scene(25.4, 25.4, (Picture(photo(image, "png"), INCH),)), 100)))
    assert page.getchannel("R").getextrema()[0] > 225 and page.getpixel((50, 50)) == (255, 255, 0)


def test_an_svg_holds_the_scaled_photo():
    large = photo(tones(), quality=95)
    assert len(page_svg(Scene(25.4, 25.4, (Picture(large, INCH),)))) < len(large.file.data) / 3


def test_the_bytes_are_the_same_on_any_number_of_threads(monkeypatch):
    nodes = [Picture(photo(tones(side)), Box(0, 0, 10, 10)) for side in (1400, 200, 600, 300)]
    files = set()
    for threads in (1, 3):
        monkeypatch.setattr(photos, "thread_count", lambda asked, threads=threads: threads)
        files.add(pdf_of(nodes))
    assert len(files) == 1


def test_a_profile_is_applied_to_a_scaled_photo():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    swapped = swapped.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    red = photo(Image.new("RGB", (800, 800), "red"), icc_profile=swapped)
    assert red.thumbnail(50).getpixel((9, 9)) == pytest.approx((0, 0, 255), abs=3)


def test_a_phones_jpeg_with_a_second_picture_behind_it_prints():
    both = photo(tones(600), "mpo", save_all=True, append_images=[tones(200)])
    assert images(pdf_of([Picture(both, INCH)])) == [(300, 300, "DCTDecode")]


def test_a_jpeg_with_a_damaged_table_is_refused_before_it_is_printed():
    data = bytearray(saved(tones(600), "jpeg"))
    data[data.index(b"\xff\xc4") + 5] = 255
    with pytest.raises(InputError, match="damaged"):
        read_photo(ImageFile(Path("p.jpg"), Position("d.yaml"), data=bytes(data)))


def test_every_format_prints_and_none_prints_cut_short(boardpress):
    red = Image.merge(
        "RGB", (Image.new("L", (510, 510), 255), *[tones(510).convert("L").point(lambda v: v // 32)] * 2)
    )
    files = {
        f"p.{kind}": saved(red, kind, speed=10, method=0)
        for kind in ("webp", "gif", "tiff", "bmp", "avif", "png", "jpeg")
    }
    write("d.yaml", "{kind: deck, size: 30, template: picture, cards: c.csv}")
    write("c.csv", "image\n" + "\n".join(files))
    for name, data in files.items():
        Path(name).write_bytes(data)
    assert boardpress("build", "d.yaml").err == ""
    reds = raster("output/d.pdf", dpi=25.4).getchannel("G").point(lambda green: green < 30).histogram()[1]
    assert reds == pytest.approx(len(files) * 30 * 30, rel=0.07)
    for name, data in files.items():
        Path(name).write_bytes(data[: len(data) * 3 // 4])
    refused = boardpress("validate", "d.yaml")
    assert refused.status == 2
    for row, name in enumerate(files, 2):
        (line,) = (line for line in refused.err.splitlines() if f"`{name}`" in line)
        assert f"c.csv:{row}" in line and "card `p`" in line


@pytest.mark.parametrize(("stored", "typed"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_is_found_however_it_is_composed(boardpress, stored, typed):
    table, picture = (unicodedata.normalize(stored, name) for name in ("żółw/é.csv", "żółw/łódź.jpg"))
    write(table, unicodedata.normalize(typed, "title,image\nA,łódź.jpg"))
    Path(picture).write_bytes(saved(tones(600), "jpeg"))
    write("d.yaml", unicodedata.normalize(typed, "{kind: deck, cards: żółw/é.csv}"))
    assert boardpress("build", "d.yaml").status == 0 and len(images(Path("output/d.pdf").read_bytes())) == 1
