"""The latest printouts of each screen, kept for their previews and downloads. Older ones are forgotten."""

import secrets
import threading
from collections import defaultdict, deque
from typing import Any

from generator.api.printouts import Printout

_KEPT_A_SCREEN = 3  # the one on show, the one that is replacing it, and one in another tab


class Shelf:
    def __init__(self) -> None:
        self._kept: dict[str, deque[tuple[str, Printout]]] = defaultdict(lambda: deque(maxlen=_KEPT_A_SCREEN))
        self._lock = threading.Lock()

    def put(self, screen: str, printout: Printout) -> dict[str, Any]:
        """Gives the event that tells the page of it."""
        key = secrets.token_hex(8)
        with self._lock:
            self._kept[screen].append((key, printout))
        documents = [
            {
                "name": shown.name,
                "pages": shown.pages,
                "sizes": [(scene.width, scene.height) for scene in shown.scenes],
            }
            for shown in printout.documents
        ]
        return {"printout": {"id": key, "documents": documents, "files": list(printout.files)}}

    def __getitem__(self, key: str) -> Printout:
        with self._lock:
            return dict(pair for kept in self._kept.values() for pair in kept)[key]
