"""The tree of bookmarks that a PDF reader shows beside the pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from generator.backends.pdf_objects import PdfObjects, text_string
from generator.core.units import PT
from generator.scene.document import Bookmark


@dataclass
class _Entry:
    reference: str
    level: float
    source: str
    children: "list[_Entry]" = field(default_factory=list)


def add_bookmarks(
    bookmarks: Iterable[Bookmark], pages: Sequence[tuple[str, float]], objects: PdfObjects
) -> str:
    """`pages` holds the reference and the height of each. Returns what to add to the catalog."""
    marks = list(bookmarks)
    if not marks:
        return ""
    root = _Entry(objects.reserve(), float("-inf"), "/Type /Outlines")
    ancestors = [root]
    for mark in marks:
        while ancestors[-1].level >= mark.level:
            ancestors.pop()
        page, height = pages[mark.page]
        target = f"/Dest [{page} /XYZ null {(height - mark.y) / PT:.2f} null]"
        source = f"/Title {text_string(mark.title)} {target} /Parent {ancestors[-1].reference}"
        entry = _Entry(objects.reserve(), mark.level, source)
        ancestors[-1].children.append(entry)
        ancestors.append(entry)
    _write(root, objects)
    return f"/Outlines {root.reference}"


def _write(entry: _Entry, objects: PdfObjects) -> int:
    """Returns the number of entries that it has written."""
    children = entry.children
    for before, after in pairwise(children):
        before.source += f" /Next {after.reference}"
        after.source += f" /Prev {before.reference}"
    below = sum(_write(child, objects) for child in children)
    if children:
        entry.source += f" /First {children[0].reference} /Last {children[-1].reference} /Count {below}"
    objects.add(f"<< {entry.source} >>", entry.reference)
    return below + 1
