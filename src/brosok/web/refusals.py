"""Refusals that are about the request rather than the game."""

from http import HTTPStatus

from brosok.errors import BrosokError
from brosok.web.words import say
from brosok.wording import Message


class Refusal(BrosokError):
    """Unless it has a `reason`, its wording is under `refusal.` and the status."""

    def __init__(self, status: HTTPStatus, reason: Message | None = None) -> None:
        super().__init__(reason or say(f"refusal.{status.value}"))
        self.status = status
