"""Starting a campaign."""

from collections.abc import Callable

from brosok.campaign import Campaign
from brosok.campaign.journal.home import campaign_path
from brosok.engine.names import then_numbered
from brosok.files import Scene
from brosok.hosting.invitations import Invitations

_LONGEST_STEM = 54


def found(invitations: Invitations, name: str, create: Callable[[str], Campaign]) -> str:
    """Make it, and say what it is called. Those invited to an earlier campaign of that name are not let in."""
    path = campaign_path(name)
    if not path.exists():
        invitations.revoke(*invitations.issued(name))
    create(name).close()
    return path.stem


def staged(scene: Scene) -> Callable[[str], Campaign]:
    """A way to create a campaign that has played this scene's steps."""

    def create(name: str) -> Campaign:
        campaign = Campaign.create(name, scene.world)
        for step in scene.steps:
            campaign.do(step.do, step.dice)
        return campaign

    return create


def free_name(title: str) -> str:
    """Any title as a name that no campaign has."""
    words = "".join(each if each.isalnum() else " " for each in title).split()
    stem = " ".join(words)[:_LONGEST_STEM].strip() or "1"
    return next(name for name in then_numbered(stem) if not campaign_path(name).exists())
