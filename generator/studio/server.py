"""Starting and stopping."""

import errno
import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType

import uvicorn

from generator.api.folder import Folder
from generator.core.access import advice_for_missing
from generator.core.errors import InputError, Position
from generator.games.empire.studio.fairness import warm_engine
from generator.studio.guards import Guarded
from generator.studio.routes import routes
from generator.studio.work import Studio

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8642  # a browser remembers the chosen language by port


class Server(uvicorn.Server):
    def __init__(self, path: Path, port: int | None) -> None:
        self.studio = _studio_for(path)
        self.listener = _listening(port)
        port, token = self.listener.getsockname()[1], secrets.token_urlsafe(18)
        self.url = f"http://{_LOOPBACK}:{port}/{token}/"
        config = uvicorn.Config(
            Guarded(routes(self.studio, token), port, token),
            loop="asyncio", http="h11", ws="none", lifespan="off", interface="asgi3", proxy_headers=False,
            log_config=None, log_level="error", access_log=False, server_header=False,
            timeout_graceful_shutdown=3,
        )  # fmt: skip
        super().__init__(config)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.studio.cancel_all()
        super().handle_exit(sig, frame)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A job that is compiling or laying out may be deaf for seconds: do not wait for its last line.
        for connection in list(self.server_state.connections):
            connection.transport.close()
        await super().shutdown(sockets)


def serve(path: Path, port: int | None, *, browser: bool, announce: Callable[[str, Path], None]) -> None:
    """Until Ctrl-C."""
    server = Server(path, port)
    # A translator's file names its game as seen from the working folder.
    os.chdir(server.studio.folder.root)
    with server.listener, suppress(KeyboardInterrupt):
        announce(server.url, server.studio.folder.root)
        threading.Thread(target=warm_engine, daemon=True).start()
        if browser:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.run([server.listener])
    server.studio.wait()


def _studio_for(path: Path) -> Studio:
    if path.is_dir():
        return Studio(Folder(path))
    if not path.exists():
        raise InputError("there is no such file or folder", advice_for_missing(path), Position(str(path)))
    folder = Folder(path.parent)
    folder.place(path.name)
    return Studio(folder, path.name)


def _listening(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listening(0)
        why = (
            "another program is using it"
            if error.errno == errno.EADDRINUSE
            else os.strerror(error.errno or 0)
        )
        advice = "Choose another --port, or leave it out and a free one is found."
        raise InputError(f"cannot use port {port}: {why}", advice) from None
    # Connections inherit this. Without it, each short line of a job waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
