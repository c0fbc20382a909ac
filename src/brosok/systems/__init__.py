"""The games. Each registers itself under the `brosok.systems` entry point, so one can be its own package."""

from functools import cache
from importlib.metadata import EntryPoints, entry_points
from typing import Any

from brosok.engine import Game

AnySystem = Game[Any, Any, Any]
_GROUP = "brosok.systems"


def system_ids() -> list[str]:
    return sorted(_installed().names)


@cache
def load_system(system_id: str) -> AnySystem:
    """Raises `KeyError` for a game that is not installed."""
    system: AnySystem = _installed()[system_id].load()
    return system


@cache
def _installed() -> EntryPoints:
    """Finding them reads every installed package's metadata, and a campaign asks after each command."""
    return entry_points(group=_GROUP)
