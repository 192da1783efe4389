"""Small pages of text, and what is on them."""

from generator.backends.write import encode
from generator.core.markup import Markup
from generator.core.options import PrintOptions
from generator.scene.document import Document
from generator.scene.nodes import EM, Glyphs, Group, Paint, Scene, Shape, Stamp
from generator.scene.shapes import circle
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

STYLE = TextStyle(size=4)
ICONS = {"kelp": Scene(10, 10, (Shape(circle((5, 5), 5), Paint("#008000")),))}


def block(text, lang="en", width=180, **style):
    return Typesetter(lang, icons=ICONS).block(Markup(text), STYLE._replace(**style), width)


def page(text_block):
    return Scene(text_block.measure + 10, text_block.height + 10, (text_block.at(5, 5),))


def pdf_of(*pages, ink="colour", **details):
    ((_, data),) = encode(Document("test", pages, **details), PrintOptions(ink=ink))
    return data


def leaves(node):
    return [leaf for child in node.nodes for leaf in leaves(child)] if isinstance(node, Group) else [node]


def clusters(node):
    """(x, baseline, face, cluster) of everything drawn, in mm."""
    for run in leaves(node):
        if isinstance(run, Glyphs):
            x = run.x
            for word in run.words:
                for cluster in word.clusters:
                    yield x, run.y, word.face, cluster
                    x += cluster.advance * run.size / EM


def seen(text, lang="en", width=180, **style):
    """The lines from top to bottom, each as its characters stand from left to right. An icon is `@`."""
    whole = block(text, lang, width, **style)
    lines = []
    for number in range(len(whole.lines)):
        node = whole.part(number, number + 1).at(0, 0)
        marks = [(x, cluster.text) for x, _, _, cluster in clusters(node)]
        marks += [(leaf.matrix[4], "@") for leaf in leaves(node) if isinstance(leaf, Stamp)]
        lines.append("".join(text for _, text in sorted(marks)))
    return lines


def faces(text, lang="en", **style):
    drawn = clusters(block(text, lang, **style).at(0, 0))
    return {face.name for _, _, face, cluster in drawn if cluster.text != " "}
