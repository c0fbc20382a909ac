import pytest

from brosok.files.scenes import read_scenes


@pytest.fixture
def world_of():
    """The world of a scene, given without its `system` line."""
    return lambda source: read_scenes(f"system: hammer\n{source}")[0].world
