"""The bin. A campaign in it keeps its file, name, backups, links and seats, and no door opens it."""

from glob import escape
from pathlib import Path

from brosok.campaign import Campaign
from brosok.campaign.journal.backups import Backups
from brosok.campaign.journal.home import Mark, take_marks_off
from brosok.campaign.journal.titles import free_title, title_of
from brosok.campaign.restoring import identity_in
from brosok.campaign.words import say
from brosok.errors import BrosokError
from brosok.hosting.access import AccessFile


def bring_back(file: Path) -> None:
    """With a number in its title, if another campaign has taken that meanwhile."""
    title = title_of(file)
    free = free_title(title, of=file.stem)
    Mark.DELETED.take_off(file)
    if free != title and identity_in(file):
        with Campaign.open(file.stem) as campaign:
            campaign.rename(free)


def erase(file: Path) -> None:
    """All that is left of a campaign that is in the bin or whose file is gone. An earlier one's copies stay."""
    title = title_of(file)
    if file.exists() and not Mark.DELETED.is_on(file):
        raise BrosokError(say("title.not_in_the_bin", name=title))
    listed = Backups(file).listed()
    identity = identity_in(file) or next((each.identity for each in listed), "")
    copies = [each.path for each in listed if each.is_of(identity)]
    beside = (file.with_name(f"{file.name}-journal"), file.with_suffix(".history"))
    for each in (file, *beside, *file.parent.glob(f"format-*/{escape(file.name)}"), *copies):
        try:
            each.unlink(missing_ok=True)
        except OSError as error:
            raise BrosokError(
                say("title.in_use", name=title, file=str(each), cause=error.strerror)
            ) from error
    take_marks_off(file)
    with AccessFile() as access:
        access.shut_out(file.stem)
