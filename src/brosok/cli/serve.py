"""`brosok serve`."""

import asyncio
import os
import sys
import threading
import webbrowser

from brosok.bots import run_bots
from brosok.cli.console import Console
from brosok.cli.options import Options, whole_number
from brosok.cli.words import say
from brosok.web.server import Server
from brosok.web.settings import Settings, is_loopback, public_url


def serve(options: Options, words: list[str], console: Console) -> int:
    options.add("--host", default=Settings.host)
    options.add("--port", read=whole_number)
    options.add("--url", read=public_url, default=os.environ.get("BROSOK_URL") or None)
    options.add("--no-browser", action="store_true")
    options.add("--sign-out", action="store_true")
    given = options.read(words)

    server = Server(Settings(given.host, given.url, console.language), given.port)
    if given.sign_out:
        server.site.invitations.revoke(*server.site.invitations.issued(None))
    path = f"/join/{server.new_host_token()}"
    console.say(say("serve.running", link=(given.url or server.local_url) + path))
    if not given.url:
        console.say(say("serve.only_here" if is_loopback(given.host) else "serve.unencrypted"))
    sys.stdout.flush()
    if not given.no_browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=(server.local_url + path,), daemon=True).start()
    asyncio.run(_with_bots(server, server.site.settings.shared(server.local_url)))
    return 0


async def _with_bots(server: Server, web_url: str) -> None:
    bots = asyncio.create_task(run_bots(os.environ, web_url=web_url))
    try:
        await server.serve()
    finally:
        bots.cancel()


def _has_a_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    graphical = sys.platform in ("win32", "darwin") or bool(
        {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    )
    return graphical and sys.stdout.isatty()
