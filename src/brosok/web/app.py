"""The application: its routes, behind its guards."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from brosok.errors import BrosokError
from brosok.web import manual
from brosok.web.backups import keep_backing_up
from brosok.web.guards import Guards
from brosok.web.pages import refused
from brosok.web.refusals import Refusal
from brosok.web.routes import ROUTERS
from brosok.web.settings import Settings
from brosok.web.site import Site
from brosok.web.words import say

# The registry of some Windows machines calls these plain text, which a browser would then refuse to use.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


def create_app(settings: Settings) -> FastAPI:
    site = Site(settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [*map(asyncio.create_task, (site.live.watch(), keep_backing_up()))]
        yield
        for each in chores:
            each.cancel()
        site.close()

    app = FastAPI(
        title="Brosok",
        summary="The commands and views of a table, as the holder of an invitation may use them.",
        version=version("brosok"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers=dict.fromkeys((BrosokError, HTTPException, RequestValidationError), _explain),
    )
    app.state.site = site
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guards, reach=site.reach, refused=refused)
    for router in ROUTERS:
        app.include_router(router)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount(manual.IMAGES, StaticFiles(directory=manual.FOLDER / "images"))
    app.mount("/static", StaticFiles(packages=[("brosok.web", "static")]))
    return app


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case BrosokError():
            return refused(request, error)
        case RequestValidationError():
            fields = tuple(".".join(map(str, each["loc"])) for each in error.errors()[:5])
            return refused(request, BrosokError(say("refusal.fields", fields=fields)))
        case HTTPException(status_code=status) if f"refusal.{status}" in say:
            return refused(request, Refusal(HTTPStatus(status)))
    return refused(request, Refusal(HTTPStatus.BAD_REQUEST))
