"""Who may speak to the server: only this computer's browser, from our own page, knowing the token."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator.core.limits import REQUEST_BYTES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_HTTP_PORT = 80


class _TooLarge(Exception):
    pass


class Guarded:
    """Every address begins with the token, so no cookie is needed, and none leaks to another port."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {name + f":{port}" * (port != _HTTP_PORT) for name in ("127.0.0.1", "localhost")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        try:
            refusal = self._refusal(scope)
            app = PlainTextResponse(refusal, 403) if refusal else self._app
            await app(scope, receive if refusal else await _capped(scope, receive), send_hardened)
        except _TooLarge:
            await PlainTextResponse(str(REQUEST_BYTES.refusal()), 413)(scope, receive, send_hardened)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return "The studio answers only at 127.0.0.1."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The studio answers only its own page."
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), self._token):
            return "Open the whole address that `boardpress studio` printed. It is new at every start."
        return None


async def _capped(scope: Scope, receive: Receive) -> Receive:
    """Read the body first, counting it: a chunked one declares no length."""
    if int(Headers(scope=scope).get("content-length", 0)) > REQUEST_BYTES.most:
        raise _TooLarge
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > REQUEST_BYTES.most:
            raise _TooLarge
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    waiting = [message]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
