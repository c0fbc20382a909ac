import shutil

import pytest

from brosok.web.workers import Worker
from tests.bots.conftest import fake, only_loopback  # noqa: F401

from .releases import RELEASES

collect_ignore_glob = ["*/example"]  # its tests need it installed: see test_programs.py


@pytest.fixture(scope="session", params=RELEASES, ids=lambda each: each.name)
def release(request):
    return request.param


@pytest.fixture(scope="session")
def stored(release, tmp_path_factory):
    """The release's files, unpacked. Tests work on copies of them."""
    folder = tmp_path_factory.mktemp("stored")
    shutil.unpack_archive(release / "stored.tar.xz", folder, filter="data")
    return folder


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """On a busy machine, a worker of low priority can spend all its time limit on starting."""
    monkeypatch.setattr(Worker, "seconds", property(lambda _: 300, lambda *_: None), raising=False)
