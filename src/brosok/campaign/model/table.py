"""What a campaign keeps beside the game's world: who plays whom, and what is waiting for whom."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from brosok.campaign.model.roles import Permission, Viewer
from brosok.campaign.words import say
from brosok.dice import Dice
from brosok.engine import AnyWorld, Distances, FrozenMap, Order, Record, Verb
from brosok.engine.parameters import Kind, Parameter
from brosok.errors import BrosokError
from brosok.language import Command
from brosok.records.plain import frozen

LONGEST_QUOTE = 300


def in_brief(line: str) -> str:
    """A command as the log quotes it. It may be a whole pasted document."""
    line = line.strip()
    start = line.partition("\n")[0][:LONGEST_QUOTE].rstrip()
    return line if start == line else f"{start}…"


class Draw(Record):
    """One die. `by` is the character that rolled it or, failing that, the player."""

    sides: int
    face: int
    by: str | None = None


class StoredCommand(Record):
    """A command as it was understood, so that it means the same when it runs later or again."""

    line: str
    by: str | None
    verb: str
    actor: str | None = None
    arguments: FrozenMap[str, Any] = FrozenMap()
    force: bool = False
    secret: bool = False
    comment: str = ""

    @classmethod
    def of(cls, line: str, command: Command, actor: str | None, by: Viewer) -> Self:
        return cls(
            line=in_brief(line),
            by=by.name or None,
            verb=command.verb.id,
            actor=actor,
            arguments=frozen(command.order.arguments),
            force=command.order.force,
            secret=command.secret,
            comment=command.comment,
        )

    def order(self, verb: Verb, world: AnyWorld) -> Order:
        for name in (self.actor, *self.targets(verb)):
            if name is not None and name not in world:
                raise BrosokError(say("command.no_such_name", text=name))
        stated = (each for each in verb.parameters if each.name in self.arguments)
        arguments = FrozenMap((each.name, _revived(each, self.arguments[each.name])) for each in stated)
        return Order(verb=self.verb, actor=self.actor, arguments=arguments, force=self.force)

    def targets(self, verb: Verb) -> list[str]:
        """Every character that the arguments name."""
        names: list[str] = []
        for each in verb.parameters:
            if each.name in self.arguments and each.kind in (Kind.CHARACTER, Kind.DISTANCES):
                value = self.arguments[each.name]
                names += [value] if isinstance(value, str) else value
        return names


def _revived(parameter: Parameter, stored: Any) -> Any:
    readers: dict[Kind, Any] = {
        Kind.CHOICE: parameter.shape.types[0],
        Kind.DICE: Dice.parse,
        Kind.DISTANCES: Distances,
    }
    if (read := readers.get(parameter.kind)) is None:
        return stored
    return tuple(map(read, stored)) if parameter.many else read(stored)


class Attempt(Record):
    """A deed with the dice drawn and the answers given so far: all that it takes to run it again."""

    stored_as: ClassVar[Mapping[str, str]] = {"command": "deed"}

    command: StoredCommand
    dice: tuple[Draw, ...] = ()
    answers: tuple[str, ...] = ()


class Pause(Record):
    """An attempt that waits for the answer of `who`. `options` maps each id to the key of its wording."""

    attempt: Attempt
    who: str
    question: Any
    options: FrozenMap[str, str]
    since: str


class DeclaredAction(Record):
    """One action of a declared order, and the same action at its fallback target."""

    stored_as: ClassVar[Mapping[str, str]] = {"command": "deed"}

    command: StoredCommand
    fallback: StoredCommand | None = None


class Declaration(Record):
    text: str
    steps: tuple[DeclaredAction, ...]
    secret: bool = False


class TableState(Record):
    owners: FrozenMap[str, str] = FrozenMap()
    """The player of each character that has one."""
    allowed: tuple[Permission, ...] = ()
    deadline: int | None = None
    """Real minutes that a reaction waits."""
    pauses: FrozenMap[str, Pause] = FrozenMap()
    """By the name of the character who must answer."""
    orders: FrozenMap[str, Declaration] = FrozenMap()
    locked: bool = False
    resolving: tuple[str, ...] | None = None
    """While a round by post is being resolved, those whose orders are still to come."""
    shared_rolls: FrozenMap[str, str] = FrozenMap()
    own_rolls: FrozenMap[str, FrozenMap[str, str]] = FrozenMap()
    """By the viewer's tag."""
    applications: FrozenMap[str, str] = FrozenMap()
    """By their players' names, the new characters that wait for the game master's approval."""

    @property
    def in_the_open(self) -> object:
        """The part that everyone at the table can look up."""
        return self.owners, self.allowed, self.deadline, self.locked, self.shared_rolls

    def characters_of(self, viewer: Viewer) -> tuple[str, ...]:
        return tuple(name for name, player in self.owners.items() if Viewer.player(player) == viewer)

    def waits_on(self, attempt: Attempt | None) -> bool:
        return any(pause.attempt == attempt for pause in self.pauses.values())

    def rolls_of(self, viewer: Viewer) -> dict[str, str]:
        """The saved rolls that this viewer can use. Their own come before the table's of the same name."""
        return {**self.shared_rolls, **self.own_rolls.get(viewer.tag, {})}

    def among(self, world: AnyWorld) -> Self:
        """Without what concerns those who have left the scene."""
        gone = [name for name in (*self.owners, *self.pauses, *self.orders) if name not in world]
        return self.but(
            owners=self.owners.without(*gone),
            pauses=self.pauses.without(*gone),
            orders=self.orders.without(*gone),
        )
