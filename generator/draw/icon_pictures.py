"""A picture file as an icon. Plain black or plain white on nothing is a stencil, and takes any colour."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from generator.core.geometry import Box
from generator.scene.nodes import Bitmap, Colour, Group, Node, Picture, Scene, Shape, Stamp
from generator.spec.images.files import ImageFile

if TYPE_CHECKING:
    from PIL.Image import Image

    from generator.spec.images.photo import Photo

_SIDE = 42  # mm
_BLACK = "#000000"
_DARKEST_LIGHT, _LIGHTEST_DARK = 0xF5, 0x38  # of a channel: drawing programs' black is often #231f20 or #333
_MOST_TINGE = 12  # between a colour's channels: a very dark blue is a choice
_SOLID = 128  # of 255: the colours of fainter pixels are not to be trusted
_GLANCE, _STENCIL = 96, 800  # pixels on the longer side


class IconPicture:
    """Each look of it is one Scene, so that a file holds it once."""

    def __init__(self, image: ImageFile, fonts: tuple[Path, ...]) -> None:
        self._image, self._fonts = image, fonts
        self._scenes: dict[Colour, Scene] = {}

    def scene(self, colour: Colour) -> Scene:
        if not self._follows_colour:
            return self._as_drawn
        if colour not in self._scenes:
            self._scenes[colour] = self._in_colour(colour)
        return self._scenes[colour]

    @cached_property
    def _follows_colour(self) -> bool:
        if self._image.drawing:
            return self._asks_for_colour or _is_stencil(set(_colours(self._as_drawn.nodes)))
        return _is_pixel_stencil(self._photo.thumbnail(_GLANCE))

    @cached_property
    def _asks_for_colour(self) -> bool:
        elements = self._image.drawing.root.iter() if self._image.drawing else ()
        return any("currentcolor" in value.lower() for each in elements for value in each.attrib.values())

    @cached_property
    def _photo(self) -> "Photo":
        from generator.spec.images.photo import read_photo

        return read_photo(self._image)

    @cached_property
    def _as_drawn(self) -> Scene:
        return self._drawn(_BLACK)

    def _drawn(self, current: Colour) -> Scene:
        if self._image.drawing:
            from generator.draw.drawings.scenes import drawing_scene

            return drawing_scene(self._image.drawing, current, _SIDE, self._fonts)
        photo = self._photo
        scale = _SIDE / max(photo.width, photo.height)
        box = Box(0, 0, photo.width * scale, photo.height * scale)
        return Scene(box.width, box.height, (Picture(photo, box),))

    def _in_colour(self, colour: Colour) -> Scene:
        scene = self._as_drawn
        if not self._image.drawing:
            return replace(scene, nodes=(Picture(_inked(self._photo, colour), scene.box),))
        return self._drawn(colour) if self._asks_for_colour else _recoloured(scene, colour)


def _colours(nodes: tuple[Node, ...]) -> Iterator[Colour | None]:
    """None stands for what has many."""
    for node in nodes:
        if isinstance(node, Shape) and not node.paint.gradient:
            yield from filter(None, (node.paint.fill, node.paint.stroke))
        elif isinstance(node, Group | Stamp):
            yield from _colours(node.nodes if isinstance(node, Group) else node.scene.nodes)
        else:
            yield None


def _is_stencil(colours: set[Colour | None]) -> bool:
    return None not in colours and _are_plain([bytes.fromhex(each[1:]) for each in colours if each])


def _is_pixel_stencil(image: "Image") -> bool:
    if image.mode != "RGBA":
        return False
    pixels = image.tobytes()
    solid = [pixels[at : at + 3] for at in range(0, len(pixels), 4) if pixels[at + 3] >= _SOLID]
    return len(solid) < image.width * image.height and _are_plain(solid)


def _are_plain(colours: list[bytes]) -> bool:
    """All black, or all white."""
    if not colours or any(max(each) - min(each) > _MOST_TINGE for each in colours):
        return False
    return max(map(max, colours)) <= _LIGHTEST_DARK or min(map(min, colours)) >= _DARKEST_LIGHT


def _recoloured(scene: Scene, colour: Colour) -> Scene:
    scenes: dict[Scene, Scene] = {}  # what the drawing repeats stays one

    def whole(old: Scene) -> Scene:
        if old not in scenes:
            scenes[old] = replace(old, nodes=tuple(map(part, old.nodes)))
        return scenes[old]

    def part(node: Node) -> Node:
        if isinstance(node, Shape):
            fill, stroke = node.paint.fill and colour, node.paint.stroke and colour
            return node._replace(paint=node.paint._replace(fill=fill, stroke=stroke))
        if isinstance(node, Group):
            return node._replace(nodes=tuple(map(part, node.nodes)))
        return node._replace(scene=whole(node.scene)) if isinstance(node, Stamp) else node

    return whole(scene)


def _inked(photo: "Photo", colour: Colour) -> Bitmap:
    from PIL import Image

    alpha = photo.thumbnail(_STENCIL).getchannel("A")
    image, file = Image.new("RGB", alpha.size, colour), BytesIO()
    image.putalpha(alpha)
    image.save(file, "PNG")
    return Bitmap(file.getvalue(), "png", *image.size)
