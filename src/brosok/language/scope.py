"""A command, and what one is read against."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from brosok.engine import AnyWorld, FrozenMap, Order, Verb
from brosok.wording import Wording

ROLL = "roll"
"""The verb that bare dice stand for."""

Verbs = Mapping[Verb, Wording]
"""The verbs on offer, each with the wording that holds its names."""


@dataclass(frozen=True)
class Command:
    """`order.actor` is None if it names nobody. `text` is the line that it was read from, if there was one."""

    verb: Verb
    order: Order
    secret: bool = False
    comment: str = ""
    text: str = field(default="", compare=False)

    @property
    def target(self) -> object:
        return self.verb.target and self.order.arguments.get(self.verb.target.name)

    def giving(self, **arguments: object) -> Self:
        """With these arguments in place of its own of the same names."""
        return replace(self, order=self.order.but(arguments=FrozenMap(self.order.arguments | arguments)))


@dataclass(frozen=True)
class Scope:
    world: AnyWorld
    verbs: Verbs
    world_for: Callable[[Verb], AnyWorld] | None = None
    """The world that a verb's arguments may speak of. It refuses a verb that the speaker may not use."""
    actor: str | None = None
    """Whose action it is, if a command inside another names nobody."""
    mentions: Mapping[str, str] = field(default_factory=dict)
    """The name that each `@handle` of a chat stands for, by the handle in lower case."""

    def of(self, verb: Verb) -> Self:
        return replace(self, world=self.world_for(verb)) if self.world_for else self

    def verb(self, verb_id: str) -> Verb | None:
        return next((verb for verb in self.verbs if verb.id == verb_id), None)


def verbs_of(world: AnyWorld) -> dict[Verb, Wording]:
    return dict.fromkeys(world.system.actions.values(), world.system.say)


def verb_spellings(verbs: Verbs) -> dict[Verb, tuple[str, ...]]:
    return {verb: wording.spellings(f"verb.{verb.id}") for verb, wording in verbs.items()}
