"""A document as a PDF file. Each page is compressed as it comes, and then forgotten."""

from generator.backends.pdf_bookmarks import add_bookmarks
from generator.backends.pdf_objects import PdfObjects, text_string
from generator.backends.pdf_painter import Painter
from generator.core.units import PT
from generator.scene.document import Document


def document_pdf(document: Document, grey: bool) -> bytes:
    objects = PdfObjects(document.title)
    painter = Painter(objects, grey)
    tree = objects.reserve()
    pages = []
    for scene in document.pages:
        width, height = scene.width / PT, scene.height / PT
        in_millimetres = f"{1 / PT:.8f} 0 0 {-1 / PT:.8f} 0 {height:.4f} cm\n"
        data, resources = painter.content(scene.nodes, in_millimetres)
        page = objects.add(
            f"<< /Type /Page /Parent {tree} /MediaBox [0 0 {width:.4f} {height:.4f}]"
            f" {resources} /Contents {objects.add_stream(data)} >>"
        )
        pages.append((page, scene.height))
    painter.finish()
    objects.add(f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(page for page, _ in pages)}] >>", tree)
    bookmarks = add_bookmarks(document.bookmarks, pages, objects)
    show_title = "/DisplayDocTitle true" if document.title else ""
    return objects.finish(
        f"<< /Type /Catalog /Pages {tree} {bookmarks} /Lang {text_string(document.lang.replace('_', '-'))}"
        f" /ViewerPreferences << /PrintScaling /None {show_title} >> >>"
    )
