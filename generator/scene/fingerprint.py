"""A digest of what a scene shows: equal for scenes that are drawn alike, on any machine and in any run."""

from typing import Any

from generator.core.provenance import digest
from generator.scene.nodes import Bitmap, Face, Picture, Scene, Shape, Word


class Fingerprints:
    """Keep one for a job, so that shared art and words are read once."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}

    def of(self, scene: Scene) -> str:
        return self._described(scene)

    def _described(self, thing: Any) -> str:
        if isinstance(thing, Scene | Word | Bitmap):
            if thing not in self._known:
                self._known[thing] = digest(self._contents(thing))
            return self._known[thing]
        if isinstance(thing, Picture) and not isinstance(photo := thing.bitmap, Bitmap):
            if photo not in self._known:
                self._known[photo] = digest(photo.file.read() + repr(photo.corners).encode())
            return self._known[photo] + repr(thing[1:])
        if isinstance(thing, tuple) and not isinstance(thing, Shape):
            return f"({','.join(map(self._described, thing))})"
        return thing.name if isinstance(thing, Face) else repr(thing)

    def _contents(self, thing: Scene | Word | Bitmap) -> bytes:
        if isinstance(thing, Bitmap):
            return thing.data
        if isinstance(thing, Word):
            return repr((thing.face.name, thing.clusters)).encode()
        return self._described((thing.width, thing.height, thing.nodes, thing.opacity, thing.mask)).encode()
