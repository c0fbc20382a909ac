from pathlib import Path

import pytest

from brosok import load_scenes


@pytest.fixture(scope="session")
def duel_file():
    return str(Path(__file__).with_name("duel.yaml"))


@pytest.fixture(scope="session")
def duel(duel_file):
    return load_scenes(duel_file)[0].world
