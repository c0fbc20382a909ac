import io
import json
from typing import NamedTuple

import pytest

from brosok.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def brosok(capsys, monkeypatch):
    """Run the command in this process, with `typed` as its input."""

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return Ran(main([str(word) for word in words]), *capsys.readouterr())

    return run
