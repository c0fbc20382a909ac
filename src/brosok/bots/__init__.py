"""Bots for Telegram, Discord and VK: one chat core, and a thin adapter for each in `platforms`.

An adapter turns what its platform sends into an `Incoming`, and puts that in the stored inbox. `conversation`
answers it with `Outgoing` messages, which the `outbox` takes from the store back to the adapter.
Between commands, `relay` tells the chats what has happened at other doors. See docs/bots.md.
"""

import asyncio
from collections.abc import Mapping
from importlib import import_module

from brosok.bots.settings import PLATFORMS, BotSettings
from brosok.bots.store import upgrade_stores

__all__ = ["run_bots"]


async def run_bots(environ: Mapping[str, str], web_url: str | None = None) -> None:
    """Run every bot whose token is set, until cancelled. A bot that fails says why in the log and stops alone.

    `web_url` is the address of the web table, for the links that players ask for.
    """
    await asyncio.to_thread(upgrade_stores)
    bots = (BotSettings(platform, environ, web_url) for platform in PLATFORMS)
    await asyncio.gather(*(_run(each) for each in bots if each.token), return_exceptions=True)


async def _run(settings: BotSettings) -> None:
    try:
        # A library takes seconds to load, and the web table shares this loop.
        adapter = await asyncio.to_thread(import_module, f"{__name__}.platforms.{settings.platform}")
        await adapter.Adapter(settings).run()
    except Exception as error:
        settings.report_failure(error, "host.stopped")
