"""What the environment says about each bot, and the log in which its secrets never appear."""

import logging
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

from brosok.bots.words import say
from brosok.errors import BrosokError
from brosok.wording import Language, Sayable

PLATFORMS = {"telegram": "Telegram", "discord": "Discord", "vk": "VK"}
_LOG = logging.getLogger("brosok.bots")


@dataclass(frozen=True)
class BotSettings:
    platform: str
    environ: Mapping[str, str] = field(repr=False)
    web_url: str | None = None

    def get(self, name: str) -> str:
        """The value of `BROSOK_PLATFORM_NAME`. On Windows, quotes typed around a value become part of it."""
        return self.environ.get(f"BROSOK_{self.platform.upper()}_{name}", "").strip().strip("\"'")

    @property
    def token(self) -> str:
        return self.get("TOKEN")

    @property
    def api(self) -> str:
        return self.get("API").rstrip("/")

    @property
    def proxy(self) -> str:
        return self.get("PROXY") or self.environ.get("BROSOK_PROXY", "").strip()

    @property
    def language(self) -> Language | None:
        return language_named(self.environ.get("BROSOK_LANG", ""))

    def report(self, said: Sayable, error: BaseException | None = None, level: int = logging.WARNING) -> None:
        """Tell whoever runs the bot, in both languages unless they have chosen one."""
        languages = [self.language] if self.language else list(Language)
        lines = [f"{PLATFORMS[self.platform]}: {said.say(language)}" for language in languages]
        text = "\n".join([*lines, *(["".join(traceback.format_exception(error))] if error else [])])
        password = self.proxy.rpartition("@")[0].rpartition(":")[2].lstrip("/")
        for secret in filter(None, (self.token, quote(self.token), password)):
            text = text.replace(secret, "***")
        _LOG.log(level, "%s", text)

    def report_failure(self, error: Exception, otherwise: str = "host.fault") -> None:
        """A refusal explains itself. Any other error is the program's, and comes with its traceback."""
        self.report(*((error.message,) if isinstance(error, BrosokError) else (say(otherwise), error)))


def language_named(locale: str) -> Language | None:
    return next((language for language in Language if locale.lower().startswith(language)), None)


Settings = BotSettings  # as released
