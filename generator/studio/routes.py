"""The server's addresses, all below its token."""

from pathlib import Path, PurePosixPath
from urllib.parse import quote

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles

from generator.api.choices import palette, skyline
from generator.core.bundled import FONTS
from generator.games.empire.studio.painting import Picture
from generator.studio.jobs import JOBS
from generator.studio.work import Studio

_STATIC = Path(__file__).parent / "static"
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_FOR_EVER = {"Cache-Control": "private, max-age=86400, immutable"}
_PIXELS = {"small": 360, "large": 1500}
_GONE = "This is no longer kept. Make it again in the studio."


class _Files(StaticFiles):
    def file_response(self, full_path, stat_result, scope, status_code=200) -> Response:  # type: ignore[no-untyped-def]
        response = super().file_response(full_path, stat_result, scope, status_code)
        response.headers["Content-Type"] = _TYPES.get(Path(full_path).suffix, "text/plain")
        return response

    async def get_response(self, path, scope) -> Response:  # type: ignore[no-untyped-def]
        try:
            return await super().get_response(path, scope)
        except HTTPException as refusal:
            return PlainTextResponse(refusal.detail, refusal.status_code)


def routes(studio: Studio, token: str) -> Router:
    async def job(request: Request) -> Response:
        if request.path_params["name"] not in JOBS:
            return PlainTextResponse("There is no such job.", 404)
        function, model = JOBS[request.path_params["name"]]
        try:
            ask = await run_in_threadpool(model.model_validate_json, await request.body())
        except ValidationError as error:
            return _malformed(error)
        lines = studio.stream(lambda work: function(work, ask))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    def page(request: Request) -> Response:
        key, document, number, size = request.path_params.values()
        try:
            picture = studio.shelf[key].picture(document, number, _PIXELS[size])
        except LookupError:
            return PlainTextResponse(_GONE, 404)
        return Response(picture, media_type="image/png", headers=_FOR_EVER)

    def download(request: Request) -> Response:
        key, name = request.path_params.values()
        try:
            printout = studio.shelf[key]
            data = printout.zipped() if name.endswith(".zip") else printout.files[name]
        except LookupError:
            return PlainTextResponse(_GONE, 404)
        disposition = f"attachment; filename*=UTF-8''{quote(PurePosixPath(name).name, safe='')}"
        return Response(data, 200, {"Content-Disposition": disposition}, "application/octet-stream")

    below_token = [
        Route("/", lambda request: FileResponse(_STATIC / "index.html", media_type="text/html")),
        Route("/palette.css", _palette),
        Route("/skyline.svg", lambda request: Response(skyline(), media_type="image/svg+xml")),
        Route("/board.svg", _board),
        Route("/jobs/{name}", job, methods=["POST"]),
        Route("/pages/{key}/{document:int}/{number:int}/{size}.png", page),
        Route("/downloads/{key}/{name:path}", download),
        Mount("/static", _Files(directory=_STATIC)),
        Mount("/fonts", _Files(directory=FONTS)),
    ]
    return Router([Mount(f"/{token}", routes=below_token)])


def _palette(request: Request) -> Response:
    colours = "".join(f"--{name}:{colour};" for name, colour in palette().items())
    return Response(f":root{{{colours}}}", media_type="text/css")


def _board(request: Request) -> Response:
    try:
        picture = Picture.model_validate_json(request.query_params.get("of", ""))
    except ValidationError as error:
        return _malformed(error)
    return Response(picture.svg(), media_type="image/svg+xml", headers=_FOR_EVER)


def _malformed(error: ValidationError) -> Response:
    faults = (f"{'.'.join(map(str, fault['loc']))[:80]}: {fault['msg']}" for fault in error.errors()[:10])
    return PlainTextResponse("\n".join(faults).encode(errors="replace"), 400)
