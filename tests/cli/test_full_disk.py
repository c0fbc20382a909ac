"""A command that cannot finish writing leaves the user's files and marks as they were."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from brosok import Campaign
from brosok.campaign import SPECTATOR

FULL = Path("/dev/full")


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.fixture
def folder(brosok, tmp_path):
    brosok("new", "wastes", "--system", "ruins")
    brosok("do", "wastes", "say Night falls.")
    (tmp_path / "saved").mkdir()
    return tmp_path / "saved"


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [("gear.yaml", ["pack", "export", "ruins"], ["--replace"]), ("backup.json", ["export", "wastes"], [])],
)
def test_an_earlier_file_outlives_a_full_disk(brosok, folder, monkeypatch, name, before, after):
    file = folder / name
    assert brosok(*before, file).status == 0
    file.write_bytes(earlier := file.read_bytes() + b"\n")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        assert brosok(*before, file, *after).status == 2
    assert (file.read_bytes(), [*folder.iterdir()]) == (earlier, [file])
    assert brosok(*before, file, *after).status == 0
    assert (file.read_bytes() + b"\n", [*folder.iterdir()]) == (earlier, [file])


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ there")
def test_a_private_backup_behind_a_link_stays_so(brosok, folder):
    real, link = folder / "real.json", folder / "link.json"
    real.touch(0o600)
    link.symlink_to(real)
    assert brosok("export", "wastes", link).status == 0
    assert (link.is_symlink(), real.stat().st_mode & 0o777, b"Night" in real.read_bytes()) == (
        True,
        0o600,
        True,
    )


@pytest.mark.skipif(not FULL.exists(), reason="it needs a device that is always full")
def test_a_post_that_was_not_written_out_is_not_marked(folder):
    words = [sys.executable, "-m", "brosok", "post", "wastes", "--new", "--lang", "en"]
    with FULL.open("wb") as full:
        done = subprocess.run(words, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (2, b"The disk is full: the output is cut short.\n")
    with Campaign.open("wastes") as campaign:
        assert campaign.posted(SPECTATOR) == 0
