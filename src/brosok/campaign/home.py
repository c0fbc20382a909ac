"""Where campaigns are kept."""

import os
import re
import unicodedata
from pathlib import Path

from platformdirs import user_data_path

from brosok.campaign.words import say
from brosok.errors import BrosokError

_NAME = re.compile(r"\w([\w -]{0,58}\w)?")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")
_SUFFIX = ".sqlite"


def home() -> Path:
    return Path(os.environ.get("BROSOK_HOME") or user_data_path("brosok", appauthor=False))


def campaign_path(name: str) -> Path:
    """Letter case does not matter, as on Windows it cannot."""
    stem = unicodedata.normalize("NFC", name).strip().lower()
    if not _NAME.fullmatch(stem) or _RESERVED_ON_WINDOWS.fullmatch(stem):
        raise BrosokError(say("campaign.bad_name", name=name))
    return home() / "campaigns" / (stem + _SUFFIX)


def campaign_names() -> list[str]:
    return sorted(path.stem for path in (home() / "campaigns").glob(f"*{_SUFFIX}"))
