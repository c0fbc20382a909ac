"""Listening, and running the application until it is told to stop."""

import asyncio
import errno
import socket
import sys
from contextlib import ExitStack, suppress

import uvicorn

from brosok.campaign import GAME_MASTER
from brosok.errors import BrosokError
from brosok.hosting.running import Address, announced
from brosok.web.app import create_app
from brosok.web.reach.ways import Served
from brosok.web.settings import Settings
from brosok.web.site import Site
from brosok.web.words import say

USUAL_PORT = 8765
_SPARE_PORTS = 10
_FILES = 8192


class Server(uvicorn.Server):
    """It listens from the moment it is made, so its address can be handed out before it runs."""

    def __init__(self, settings: Settings, port: int | None = None) -> None:
        self._socket = _listening(settings.host, port)
        self._announcement = ExitStack()
        app = create_app(settings)
        self.site: Site = app.state.site
        # An access log would hold the tokens of invitation links.
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=5,
        )
        super().__init__(config)

    @property
    def port(self) -> int:
        return int(self._socket.getsockname()[1])

    @property
    def local_url(self) -> str:
        host = self._socket.getsockname()[0]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"

    def announce(self) -> None:
        """Let `brosok open` find it, for as long as it holds its port."""
        self._announcement.enter_context(announced(Address(self.local_url, self.site.settings.url)))

    def new_host_token(self) -> str:
        """Earlier ones stop working, though the browsers that used them stay signed in."""
        self.site.invitations.expire(None)
        return self.site.invitations.issue(None, GAME_MASTER)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        _allow_many_files()
        await super().serve(sockets or [self._socket])

    async def main_loop(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            served = Served(self.config, *self._socket.getsockname()[:2])
            reaching = tasks.create_task(self.site.reach.keep(served))
            await super().main_loop()
            reaching.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._announcement.close()
        self.site.stop_serving()
        await super().shutdown(sockets)


def _listening(host: str, port: int | None) -> socket.socket:
    """With no port named, the usual one, the next that is free, or any: Windows reserves them by the hundred."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    *preferred, last = [*range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS), 0] if port is None else [port]
    for each in preferred:
        with suppress(OSError):
            return _tuned(socket.create_server((host, each), family=family))
    try:
        return _tuned(socket.create_server((host, last), family=family))
    except (OSError, TypeError, OverflowError) as error:
        taken = getattr(error, "errno", None) == errno.EADDRINUSE
        key = "serve.port_taken" if taken else "serve.cannot_listen"
        raise BrosokError(say(key, host=host, port=last)) from error


def _tuned(listener: socket.socket) -> socket.socket:
    """Connections inherit this. Without it, each response waits 40 ms between its headers and its body."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_files() -> None:
    """Each open page and campaign takes one, and the usual limit may be as low as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, _FILES), hard))
