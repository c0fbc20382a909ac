"""Where campaigns are kept. A campaign's name is its file's, and never changes. People know it by its title."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from pathlib import Path

from platformdirs import user_data_path

from brosok.campaign.journal.database import explained
from brosok.campaign.journal.journal import Journal, plain
from brosok.campaign.words import say
from brosok.engine import then_numbered
from brosok.errors import BrosokError

_NAME = re.compile(r"\w([\w -]{0,58}\w)?")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_SUFFIX = ".sqlite"
_LONGEST_STEM = 54
"""It leaves room for a number."""


class Mark(StrEnum):
    """An empty file beside the campaign's, which may be damaged, or open and so immovable on Windows."""

    ARCHIVED = "archived"
    DELETED = "deleted"

    def is_on(self, campaign: Path) -> bool:
        return campaign.with_suffix(f".{self}").exists()

    def put_on(self, campaign: Path) -> None:
        with explained(campaign):
            campaign.with_suffix(f".{self}").touch()

    def take_off(self, campaign: Path) -> None:
        with explained(campaign):
            campaign.with_suffix(f".{self}").unlink(missing_ok=True)


def take_marks_off(campaign: Path) -> None:
    for mark in Mark:
        mark.take_off(campaign)


def home() -> Path:
    return Path(os.environ.get("BROSOK_HOME") or user_data_path("brosok", appauthor=False))


def campaigns_folder() -> Path:
    return home() / "campaigns"


def campaign_path(name: str) -> Path:
    """Letter case does not matter, as on Windows it cannot. A file that was copied in goes by its own name."""
    is_valid = _is_valid(stem := plain(name))
    path = campaigns_folder() / (stem + _SUFFIX)
    if not (is_valid and path.exists()) and (copied := _listed_as(name)):
        return copied
    if not is_valid:
        raise BrosokError(say("campaign.bad_name", name=name))
    return path


def _is_valid(stem: str) -> bool:
    return bool(_NAME.fullmatch(stem) and not _RESERVED_ON_WINDOWS.fullmatch(stem))


def is_free(name: str) -> bool:
    """Whether a new campaign could have it. One in the bin keeps its own."""
    return _is_valid(plain(name)) and not is_a_campaign(name)


def free_name(title: str) -> str:
    """The title itself if that will do, or else its words, numbered if need be."""
    if is_free(title):
        return plain(title)
    words = "".join(each if each.isalnum() else " " for each in plain(title)).split()
    return next(filter(is_free, then_numbered(" ".join(words)[:_LONGEST_STEM].strip() or "campaign")))


def is_a_campaign(name: str) -> bool:
    return _listed_as(name) is not None


def _listed_as(name: str) -> Path | None:
    return next((path for path in campaign_files() if plain(path.stem) == plain(name)), None)


def campaign_files() -> list[Path]:
    """Those in the bin too."""
    return sorted(campaigns_folder().glob(f"*{_SUFFIX}"), key=lambda path: path.stem)


def campaign_names() -> list[str]:
    return [path.stem for path in campaign_files() if not Mark.DELETED.is_on(path)]


@contextmanager
def new_journal(name: str, title: str | None = None) -> Iterator[Journal]:
    """A journal to fill. It takes the campaign's name only once it is whole, so a crash leaves the name free."""
    path = campaign_path(name)
    draft = path.with_name(f"{secrets.token_hex(8)}.draft")
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            raise BrosokError(say("campaign.exists", name=name))
        take_marks_off(path)
        try:
            with Journal(draft) as journal, journal.transaction(writing=True):
                journal.create()
                journal.keep_title(name, title)
                yield journal
            _publish(draft, path, name)
        finally:
            with suppress(OSError):
                draft.unlink()


def _publish(draft: Path, path: Path, name: str) -> None:
    try:
        path.hardlink_to(draft)  # unlike a rename, it cannot replace a campaign made in the meantime
    except FileExistsError:
        raise BrosokError(say("campaign.exists", name=name)) from None
    except OSError:  # a memory stick has no links
        draft.rename(path)
