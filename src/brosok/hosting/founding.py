"""Starting a campaign, at any door. Those who were let in to an earlier one of its name are shut out first."""

from collections.abc import Iterable

from brosok.campaign import GAME_MASTER, Campaign, import_campaign
from brosok.campaign.fair.audit import Export, check_export
from brosok.campaign.journal.home import campaign_path, free_name, is_free
from brosok.campaign.journal.titles import checked_title
from brosok.engine import AnyWorld
from brosok.files import Step
from brosok.hosting.access import UNKNOWN, AccessFile


def found(title: str, world: AnyWorld, steps: Iterable[Step] = ()) -> Campaign:
    """A new campaign, open, that has played these steps of a scene."""
    name = free_name(checked_title(title))
    _vacate(name)
    campaign = Campaign.create(name, world, title)
    for step in steps:
        campaign.do(step.do, step.dice)
    return campaign


def restore(title: str, export: Export, *, named_on_purpose: bool, former_name: str = "") -> Campaign:
    """A backup keeps the links and seats that its campaign had under its name: the `former_name`, if that is free.

    Links to a campaign whose identity is `UNKNOWN` are kept too, but only if someone chose the name.
    """
    checked_title(title)
    name = former_name if is_free(former_name) else free_name(title)
    # Any other will be refused, and must cost nobody their link.
    match export.get("viewer"), next(iter(check_export(export)["entries"]), None):
        case GAME_MASTER.tag, {"hash": str(identity)} if identity.isalnum():
            _vacate(name, identity, *([UNKNOWN] if named_on_purpose else []))
    return import_campaign(export, name, title)


def _vacate(name: str, *keeping: str) -> None:
    if not (path := campaign_path(name)).exists():
        with AccessFile() as access:
            access.shut_out(path.stem, *keeping)
