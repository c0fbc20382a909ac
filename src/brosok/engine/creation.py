"""Character creation: what a game that has rules for it offers to the command line, the table and the web."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from brosok.dice import Source
from brosok.engine.character import S
from brosok.wording import Language, Message, Sayable

FORM = "form"
"""The rule that is broken by whatever cannot be read."""
NAME = "name"
"""The rule that no two characters share a name. It holds in every game, and cannot be waived."""
GRANTED = "granted"
"""The rule that a newcomer's sheet has nothing that is the game master's to grant. It holds in every game."""


class Finding(NamedTuple):
    """A broken rule, which bars a character unless it is waived; or with `warning`, only a remark."""

    rule: str
    text: Message
    warning: bool = False


class Budget(NamedTuple):
    """How much of something a sheet has used, beside the least and the most that it may."""

    rule: str
    label: Sayable
    used: int
    least: int
    most: int


class Application(NamedTuple):
    """A sheet's figures as a scene file would give them, and what was found in reading them."""

    name: str
    figures: Mapping[str, Any]
    findings: tuple[Finding, ...] = ()


class Review(NamedTuple, Generic[S]):
    sheet: S
    errors: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    waived: tuple[Finding, ...] = ()
    budgets: tuple[Budget, ...] = ()
    is_checked: bool = True
    """False in a game that has no rules to check a sheet by."""


class Creation(ABC, Generic[S]):
    """The `world` of each method is the game's own `World`. It gives the catalogue and the rulings."""

    rules: ClassVar[tuple[str, ...]]
    """The ids of what may be broken, and so waived. Each has the wording `fault.ID`."""

    @abstractmethod
    def form(self, language: Language) -> str:
        """The blank application, to post."""

    @abstractmethod
    def random(self, source: Source, language: Language) -> str:
        """A filled-in application that breaks no rule in any party."""

    @abstractmethod
    def read(self, world: Any, text: str) -> Application | None:
        """None if the text is no application at all. What cannot be read is a finding, never a guess."""

    def interpret(self, world: Any, sheet: S) -> tuple[S, Iterable[Finding]]:
        """The sheet with its free text understood as in an application, since a builder's is just as free."""
        return sheet, ()

    @abstractmethod
    def equip(self, world: Any, sheet: S) -> S:
        """The sheet with whatever every such character starts with."""

    @abstractmethod
    def findings(self, world: Any, sheet: S, party: Sequence[S]) -> Iterable[Finding]:
        """All that is wrong with an equipped sheet that is to join this party."""

    @abstractmethod
    def budgets(self, sheet: S) -> Iterable[Budget]:
        """The running totals that a builder shows."""
