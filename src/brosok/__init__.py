"""Brosok: a referee for homebrew role-playing games played by forum post and in chat."""

from importlib import import_module
from typing import TYPE_CHECKING

from brosok import former_names  # noqa: F401  (first, so that it sees every later import)
from brosok.dice import Distribution, Roll, odds, roll
from brosok.errors import BrosokError
from brosok.wording import Language

if TYPE_CHECKING:
    from brosok.analysis import action_odds, forecast
    from brosok.campaign import Campaign, play_scene
    from brosok.files import Pack, load_scenes

__all__ = [
    "BrosokError", "Campaign", "Distribution", "Language", "Pack", "Roll", "action_odds", "forecast",
    "load_scenes", "odds", "play_scene", "roll",
]  # fmt: skip

_LOADED_ON_USE = {
    "action_odds": "analysis",
    "forecast": "analysis",
    "Campaign": "campaign",
    "play_scene": "campaign",
    "Pack": "files",
    "load_scenes": "files",
}


def __getattr__(name: str) -> object:
    """A program that only rolls dice does not pay for the rest."""
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"brosok.{_LOADED_ON_USE[name]}"), name)
