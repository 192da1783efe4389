"""Who may speak to the server: only this computer's browser, from our own page, knowing the token."""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator.core.errors import message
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


class Guarded:
    """Every address begins with the token, so no cookie is needed, and none leaks to another port."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._token = app, token.encode()
        suffix = "" if port == _HTTP_PORT else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_hardened(event: Message) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(event)

        if refusal := self._refusal(scope):
            await PlainTextResponse(refusal, 403)(scope, receive, send_hardened)
        elif replay := await _capped(scope, receive):
            await self._app(scope, replay, send_hardened)
        else:
            await PlainTextResponse(str(REQUEST_BYTES.refusal()), 413)(scope, receive, send_hardened)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return message("studio.wrong-host")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return message("studio.wrong-origin")
        given = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(given.encode(errors="replace"), self._token):
            return message("studio.wrong-token")
        return None


async def _capped(scope: Scope, receive: Receive) -> Receive | None:
    """Read the body first, counting it: a chunked one declares no length. None if it is too large."""
    if int(Headers(scope=scope).get("content-length", 0)) > REQUEST_BYTES.most:
        return None
    body = bytearray()
    while (event := await receive())["type"] == "http.request":
        body += event.get("body", b"")
        if len(body) > REQUEST_BYTES.most:
            return None
        if not event.get("more_body"):
            event = {"type": "http.request", "body": bytes(body)}
            break
    waiting = [event]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
