"""What every request must pass before any route sees it, and the headers that every response gets."""

from collections.abc import Callable
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from brosok.campaign.archive import LARGEST_EXPORT
from brosok.web.reach.choice import Reach
from brosok.web.refusals import Refusal

LARGEST_BODY = 256 * 1024
LARGEST_UPLOAD = 64 * 1024 * 1024
"""For routes that end in /upload, which read nothing until they know who is asking."""

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
    " font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Guards:
    def __init__(self, app: ASGIApp, reach: Reach, refused: Callable[[Request, Refusal], Response]) -> None:
        self.app, self.reach, self.refused = app, reach, refused

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        room = _room_for(scope["path"])

        async def measured() -> Message:
            nonlocal room
            message = await receive()
            room -= len(message.get("body", b""))
            if room < 0:
                raise HTTPException(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                is_static = scope["path"].startswith("/static/")
                headers.setdefault("Cache-Control", "max-age=600" if is_static else "no-store")
            await send(message)

        fault = self._fault(request)
        await (self.refused(request, Refusal(fault)) if fault else self.app)(scope, measured, with_headers)

    def _fault(self, request: Request) -> HTTPStatus | None:
        if not self.reach.answers_to(request.headers.get("host", "")):
            return HTTPStatus.MISDIRECTED_REQUEST
        if request.method not in ("GET", "HEAD") and self._may_be_forged(request):
            return HTTPStatus.FORBIDDEN
        return None

    def _may_be_forged(self, request: Request) -> bool:
        """Another site can make a browser send our cookies, but cannot make it lie about who is asking."""
        headers = request.headers
        if "sec-fetch-site" in headers:
            return headers["sec-fetch-site"] != "same-origin"
        if origin := headers.get("origin"):
            return origin != self.reach.way.address and origin.partition("://")[2] != headers.get("host")
        return "cookie" in headers and bearer_token(request) is None


def _room_for(path: str) -> int:
    if path == "/upload":  # the host's, who may bring a backup
        return LARGEST_EXPORT + LARGEST_BODY
    return LARGEST_UPLOAD if path.endswith("/upload") else LARGEST_BODY


def bearer_token(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
