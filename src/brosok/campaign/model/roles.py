"""Who is at the table."""

import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from brosok.campaign.words import say
from brosok.errors import BrosokError

LONGEST_NAME = 64


class Role(StrEnum):
    GAME_MASTER = "game_master"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Permission(StrEnum):
    """What only the game master may do, unless the campaign allows it to players."""

    DICE = "dice"
    MOD = "mod"
    FORCE = "force"
    SET = "set"
    UNDO = "undo"


@dataclass(frozen=True)
class Viewer:
    """Whoever gives a command or reads a reply. A campaign takes the door's word for who that is.

    Names that differ only in letter case or in ё are one player's, and have one `key`.
    """

    role: Role
    name: str = field(default="", compare=False)
    key: str = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", self.name.casefold().replace("ё", "е"))

    @classmethod
    def player(cls, name: str) -> Self:
        name = " ".join(unicodedata.normalize("NFC", name).split())
        if not 0 < len(name) <= LONGEST_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
            raise BrosokError(say("role.bad_name", most=LONGEST_NAME))
        return cls(Role.PLAYER, name)

    @classmethod
    def called(cls, name: str) -> Self:
        """A player by name, unless the word is `spectator`, `gm` or the like in either language."""
        for role in (Role.GAME_MASTER, Role.SPECTATOR):
            if name.strip().casefold() in say.spellings(say.of(role).key):
                return cls(role)
        return cls.player(name)

    @property
    def is_master(self) -> bool:
        return self.role is Role.GAME_MASTER

    @property
    def has_a_reserved_name(self) -> bool:
        """Whether commands would read the name as nobody, or as the spectators."""
        return self.key in (*say.spellings("role.nobody"), *say.spellings("value.role.spectator"))

    @property
    def tag(self) -> str:
        """A string that tells this viewer from any other."""
        return f"{self.role}:{self.key}" if self.key else self.role.value


GAME_MASTER = Viewer(Role.GAME_MASTER)
SPECTATOR = Viewer(Role.SPECTATOR)


def author(name: str | None) -> Viewer:
    """Stored commands name their player, or nobody if they are the game master's."""
    return GAME_MASTER if name is None else Viewer.player(name)
