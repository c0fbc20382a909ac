"""What people call a campaign, and finding one by that. Outside the bin, no title is given twice."""

import unicodedata
from contextlib import suppress
from pathlib import Path

from brosok.campaign.journal.backups import Backups
from brosok.campaign.journal.database import JournalError
from brosok.campaign.journal.home import Mark, campaign_files, campaign_path
from brosok.campaign.journal.journal import Journal, plain
from brosok.campaign.words import say
from brosok.engine import then_numbered
from brosok.errors import BrosokError
from brosok.language.matching import hint
from brosok.wording import capitalised

LONGEST_TITLE = 100
_ROOM_FOR_A_NUMBER = 5
_NOT_IN_A_LINE = ("Cc", "Cs", "Zl", "Zp")
"""Unicode's categories of control characters, halves of a pair and line breaks."""


class TitleTaken(BrosokError):
    def __init__(self, name: str, title: str) -> None:
        super().__init__(say("campaign.exists", name=title))
        self.name = name


class InTheBin(BrosokError):
    def __init__(self, file: Path) -> None:
        super().__init__(say("campaign.in_the_bin", name=title_of(file)))


def title_in(journal: Journal, name: str) -> str | None:
    """None if it cannot be read. A campaign that was given no title goes by its name."""
    with suppress(JournalError), journal.transaction(writing=False):
        return journal.title(name) or ""
    return None


def stored_title(file: Path, name: str) -> str | None:
    if not file.exists():  # SQLite would make it
        return None
    with suppress(JournalError), Journal(file) as journal:
        return title_in(journal, name)
    return None


def title_of(file: Path) -> str:
    """If the file is gone or cannot be read, its latest copy tells."""
    if (title := stored_title(file, file.stem)) is None:
        title = next((stored_title(each.path, file.stem) for each in Backups(file).listed()), None)
    return title or capitalised(file.stem)


def titles() -> dict[str, str]:
    """By name, of all that are outside the bin."""
    return {file.stem: title_of(file) for file in campaign_files() if not Mark.DELETED.is_on(file)}


def checked_title(typed: str, *, of: str = "") -> str:
    """For a new campaign, or for the one `of` this name."""
    title = typed.strip()
    if len(title) > LONGEST_TITLE:
        raise BrosokError(say("title.too_long", n=len(title), most=LONGEST_TITLE))
    if title != _in_one_line(title):
        raise BrosokError(say("title.not_a_line"))
    if all(each.isspace() or not each.isprintable() for each in title):
        raise BrosokError(say("title.empty"))
    for name, other in titles().items():
        if name != of and plain(other) == plain(title):
            raise TitleTaken(name, other)
    return title


def free_title(*wishes: str, of: str = "") -> str:
    """The first of these that no other campaign has, or else the first with a number. Each is made to fit."""
    taken = {plain(title) for name, title in titles().items() if name != of}
    fitted = [title for each in wishes if (title := _in_one_line(each)[:LONGEST_TITLE].strip())] or ["1"]
    if free := next((title for title in fitted if plain(title) not in taken), None):
        return free
    numbered = then_numbered(fitted[0][: LONGEST_TITLE - _ROOM_FOR_A_NUMBER])
    return next(title for title in numbered if plain(title) not in taken)


def _in_one_line(text: str) -> str:
    return "".join(" " if unicodedata.category(each) in _NOT_IN_A_LINE else each for each in text)


def name_meant(typed: str) -> str | None:
    """Of the campaign that has this name, this title or this file. If two could be meant, it asks."""
    files = campaign_files()
    if whole := next((file.stem for file in files if plain(file.name) == plain(typed)), None):
        return whole
    named = {file.stem for file in files if plain(file.stem) == plain(typed)}
    known = titles()
    titled = {name for name, title in known.items() if plain(title) == plain(typed)}
    meant = sorted(named & titled or (named & known.keys()) | titled)
    if meant[1:]:
        each = tuple(say("title.in_file", title=known[x], file=campaign_path(x).name) for x in meant)
        raise BrosokError(say("title.ambiguous", text=typed, campaigns=each))
    in_the_bin = (file.stem for file in files if file.stem in named or plain(title_of(file)) == plain(typed))
    return meant[0] if meant else next(in_the_bin, None)


def existing_name(typed: str) -> str:
    if (name := name_meant(typed)) is None:
        raise _missing(typed)
    return name


def existing_path(name: str) -> Path:
    if not (path := campaign_path(name)).exists():
        raise _missing(name)
    if Mark.DELETED.is_on(path):
        raise InTheBin(path)
    return path


def _missing(typed: str) -> BrosokError:
    spellings = {name: (title, name) for name, title in titles().items()}
    advice = hint(typed, spellings, say("campaign.start", name=typed))
    return BrosokError(say("hint.joined", problem=say("campaign.missing", name=typed), hint=advice))
