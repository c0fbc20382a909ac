import gc
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """What has been loaded stays to the end, and searching it for garbage again and again slows every test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real data folder or the machine's language."""
    monkeypatch.setenv("BROSOK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BROSOK_LANG", "en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeded_keys(monkeypatch):
    """Each test meets the same dice on every run, and each of its campaigns has keys of its own."""
    source = Random(0)
    seeded = SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
    monkeypatch.setattr("brosok.campaign.fair.keys.secrets", seeded)
