"""Bringing a campaign's file to the present format. See docs/storage.md."""

from brosok.campaign.journal.copying import JournalFile
from brosok.campaign.journal.database import explained
from brosok.campaign.journal.journal import Journal
from brosok.campaign.model.entries import FORMAT


def upgrade(journal: Journal) -> None:
    """The first step of a transaction that writes. A file of an older format is copied, and then marked.

    What it holds is valid as it stands. The mark keeps an older Brosok from the entries that follow.
    """
    if (found := journal.check_format()) == FORMAT or journal.path is None:
        return
    copy = journal.path.parent / f"format-{found}" / journal.path.name
    draft = copy.with_suffix(".draft")
    with explained(copy), JournalFile(journal.path) as file:  # a connection that is writing cannot be copied
        copy.parent.mkdir(exist_ok=True)
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        file.save_as(draft)
        draft.replace(copy)
    journal.run(f"PRAGMA user_version = {FORMAT}")
