"""The backups that the server makes by itself."""

import asyncio

from brosok.campaign.journal.backups import INTERVAL
from brosok.campaign.journal.home import campaigns_folder
from brosok.hosting.backups import back_up_the_rest


async def keep_backing_up() -> None:
    campaigns = campaigns_folder()
    while True:
        await asyncio.to_thread(back_up_the_rest, campaigns)
        await asyncio.sleep(INTERVAL.total_seconds())
