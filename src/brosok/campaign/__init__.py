"""Campaigns: the journal, and the one way in and out that every door uses.

A door settles who is speaking (`GAME_MASTER`, `Viewer.player(name)` or `SPECTATOR`) and decides nothing else.
Whatever these methods of `Campaign` return has been through that viewer's `View` and is safe to show to them:

    read(line, viewer)                   a typed line -> `Command`
    run(command, dice, by=viewer, key=…) a `Command` or an `Order` -> `Reply`; a refusal raises `BrosokError`
    do(line, dice, by=viewer, key=…)     both in one
    refusal(error, viewer)               that error as a `Reply`
    state(viewer)                        `Overview`: cards, the fight, waiting reactions, declared orders
    log(viewer, after, limit)            `LogEntry`s, numbered from 1 with no gaps
    cursor(viewer)                       the last such number
    verbs(viewer), completions(…)        what they may type
    known_world(viewer)                  the world as they imagine it, to draw choices from

These are for the door itself:

    revision                             grows with every change; poll it, then compare `state` and `cursor`
    deliveries(after)                    `Delivery`s: each entry's public report and who may read more
    expire()                             settles overdue reactions; call it now and then
    players(), world                     everyone at the table; the world with all its secrets
    posted(viewer), mark_posted(…)       where that viewer's last forum post ended

`export_campaign` and `export_text` make an export; `export_of`, `audit` and `import_campaign` take one back.

All else is a command, such as `Order.of("answer", "Name", choice="dodge")`. Notes become text in `brosok.render`.
See docs/campaigns.md.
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
from brosok.campaign.replay import PlayedScene, PlayedStep, play_scene
from brosok.campaign.views.overview import Card, FightView, Overview, Waiting
from brosok.campaign.views.replies import Delivery, LogEntry, Reply
from brosok.campaign.views.visibility import Wounds

__all__ = [
    "GAME_MASTER", "SPECTATOR", "Audit", "Campaign", "Card", "Delivery", "FightView", "JournalError", "LogEntry",
    "Overview", "Permission", "PlayedScene", "PlayedStep", "Reply", "Role", "Viewer", "Waiting", "Wounds", "audit",
    "export_campaign", "export_of", "export_text", "import_campaign", "play_scene", "read_export", "write_export",
]  # fmt: skip
