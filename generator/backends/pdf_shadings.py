"""Gradients, and scenes that are faded or masked as a whole, in a PDF."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from generator.backends.ink import channels
from generator.backends.pdf_objects import ANYWHERE, PdfObjects
from generator.scene.nodes import Gradient, Matrix, Node, Scene

_FORM = "/Type /XObject /Subtype /Form"


def shading(gradient: Gradient, grey: bool) -> str:
    """A gradient in its own coordinates."""
    stops, _, focus = gradient
    grey = grey or all(len(set(channels(colour, False))) == 1 for _, colour in stops)
    marks = [(round(at, 5), _numbers(c / 255 for c in channels(colour, grey))) for at, colour in stops]
    spans = [(start, first, last) for (start, first), (end, last) in pairwise(marks) if end > start]
    blends = [f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 {first} /C1 {last} >>" for _, first, last in spans]
    function = blends[0]
    if len(spans) > 1:
        function = (
            f"<< /FunctionType 3 /Domain [0 1] /Functions [{' '.join(blends)}]"
            f" /Bounds {_numbers(start for start, _, _ in spans[1:])} /Encode [{' 0 1' * len(spans)}] >>"
        )
    shape = f"3 /Coords {_numbers((*focus, 0, 0, 1))}" if focus else "2 /Coords [0 0 1 0]"
    space = "/DeviceGray" if grey else "/DeviceRGB"
    return f"<< /ShadingType {shape} /ColorSpace {space} /Extend [true true] /Function {function} >>"


def stroked_form(path: str, shading: str, matrix: Matrix, objects: PdfObjects) -> str:
    """In a form of its own, since a pattern is placed in its form's coordinates, not in the current ones."""
    pattern = f"<< /PatternType 2 /Shading {shading} /Matrix {_numbers(matrix)} >>"
    entries = f"{_FORM} /BBox {ANYWHERE} /Resources << /Pattern << /P {objects.add(pattern)} >> >>"
    return objects.add_stream(f"/Pattern CS /P SCN {path}S".encode(), entries)


def translucent_form(
    scene: Scene, content: Callable[[Iterable[Node]], tuple[bytes, str]], objects: PdfObjects
) -> str:
    form = f"{_FORM} /BBox {_numbers(scene.box)}"

    def group(nodes: Iterable[Node], space: str = "") -> str:
        data, resources = content(nodes)
        return objects.add_stream(data, f"{form} /Group << /S /Transparency /I true {space} >> {resources}")

    state = f"/ca {scene.opacity:.3f} /CA {scene.opacity:.3f}"
    if scene.mask is not None:
        state += f" /SMask << /S /Luminosity /G {group(scene.mask, '/CS /DeviceGray')} >>"
    resources = f"/ExtGState << /A << {state} >> >> /XObject << /X {group(scene.nodes)} >>"
    return objects.add_stream(b"/A gs /X Do", f"{form} /Resources << {resources} >>")


def _numbers(values: Iterable[float]) -> str:
    return "[" + " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values) + "]"
