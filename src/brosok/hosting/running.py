"""Where the table of this BROSOK_HOME is running, if it is.

An address is believed only while its server holds a lock, which the system frees however the server ends.
So the host's link never goes to another program that has since taken the port.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from brosok.campaign.journal.database import explained
from brosok.campaign.journal.home import home


@dataclass(frozen=True)
class Address:
    local: str
    outside: str | None


@contextmanager
def sole_starter() -> Iterator[Address | None]:
    """The table that is running. No other starts meanwhile, so two quick double-clicks make one table."""
    with ExitStack() as held:
        with explained(_folder()):
            _folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(_folder() / "starting.lock"))
            running = _running()
        yield running


@contextmanager
def announced(address: Address) -> Iterator[None]:
    """For a sole starter who found no table, and is already listening."""
    with _serving():
        _address_file().write_text(json.dumps(asdict(address)))
        yield


def _running() -> Address | None:
    try:
        with _serving():
            return None
    except Timeout:
        return Address(**json.loads(_address_file().read_text()))


def _serving() -> FileLock:
    return FileLock(_folder() / "serving.lock", timeout=0)


def _address_file() -> Path:
    return _folder() / "address.json"


def _folder() -> Path:
    return home() / "running"
