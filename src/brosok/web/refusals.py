"""Refusals that are about the request rather than the game."""

from http import HTTPStatus

from brosok.errors import BrosokError
from brosok.web.words import say


class Refusal(BrosokError):
    """Its wording is under `refusal.` and the status."""

    def __init__(self, status: HTTPStatus) -> None:
        super().__init__(say(f"refusal.{status.value}"))
        self.status = status
