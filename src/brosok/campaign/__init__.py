"""Campaigns: the journal, and the one way in and out that every door uses. See docs/campaigns.md.

A door settles who is speaking and decides nothing else. Whatever a method of `Campaign` returns for a viewer has
been through that viewer's `View` and is safe to show to them, bar the world in `scope`.
"""

from brosok.campaign.archive import (
    export_campaign,
    export_of,
    export_text,
    import_campaign,
    read_export,
    write_export,
)
from brosok.campaign.campaign import Campaign
from brosok.campaign.fair.audit import Audit, audit
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.roles import GAME_MASTER, SPECTATOR, Permission, Role, Viewer
from brosok.campaign.one_place import OnePlace
from brosok.campaign.replay import PlayedScene, PlayedStep, play_scene
from brosok.campaign.views.overview import Card, FightView, Overview, Waiting
from brosok.campaign.views.places import PlaceTab
from brosok.campaign.views.replies import Delivery, LogEntry, Reply
from brosok.campaign.views.visibility import Wounds

__all__ = [
    "GAME_MASTER", "SPECTATOR", "Audit", "Campaign", "Card", "Delivery", "FightView", "JournalError", "LogEntry",
    "OnePlace", "Overview", "Permission", "PlaceTab", "PlayedScene", "PlayedStep", "Reply", "Role", "Viewer",
    "Waiting", "Wounds", "audit", "export_campaign", "export_of", "export_text", "import_campaign", "play_scene",
    "read_export", "write_export",
]  # fmt: skip
