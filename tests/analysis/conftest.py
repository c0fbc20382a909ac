from itertools import count
from pathlib import Path

import pytest

from brosok import load_scenes


@pytest.fixture(scope="session")
def duel_file():
    return str(Path(__file__).with_name("duel.yaml"))


@pytest.fixture(scope="session")
def duel(duel_file):
    return load_scenes(duel_file)[0].world


@pytest.fixture
def ticking(monkeypatch):
    """A clock that moves on 5 ms at each reading, so that time limits do not depend on the machine."""
    ticks = count()
    for module in ("simulator", "workers", "balancing"):
        monkeypatch.setattr(f"brosok.analysis.{module}.monotonic", lambda: next(ticks) / 200)
