"""Brosok: a referee for homebrew role-playing games played by forum post and in chat."""

from brosok.errors import BrosokError

__all__ = ["BrosokError"]
