"""Actions: rules that a command can invoke, and the orders that invoke them."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self, TypedDict, Unpack

from brosok.engine.marks import shape_of
from brosok.engine.outlines import Item
from brosok.engine.parameters import Kind, Parameter, parameters_of
from brosok.engine.records import FrozenMap, Record

Cost = int | Callable[[Mapping[str, Any]], int]


@dataclass(frozen=True, eq=False)
class Verb:
    """Something that a table command can say. Its wording is under `verb.ID`, `help.ID` and `example.ID`."""

    id: str
    parameters: tuple[Parameter, ...]
    run: Callable[..., Any]
    has_actor: bool

    @cached_property
    def target(self) -> Parameter | None:
        """The first parameter that takes a character."""
        return next((each for each in self.parameters if each.kind is Kind.CHARACTER), None)

    def call(self, world: Any, arguments: Mapping[str, Any], *leading: object) -> Any:
        """Run the function, with the sheets of this world in place of the names of characters."""
        defaults, characters, positional = self._signature
        values = defaults.copy()
        for name in arguments.keys() & values.keys():
            values[name] = arguments[name]
        for name, many in characters:
            if (value := values[name]) is not None:
                values[name] = [world[each] for each in value] if many else world[value]
        for name, many in positional:
            leading += (*values.pop(name),) if many else (values.pop(name),)
        return self.run(*leading, **values)

    @cached_property
    def _signature(self) -> tuple[dict[str, Any], list[tuple[str, bool]], list[tuple[str, bool]]]:
        """Each parameter's default. Then those that take characters and the positional ones, with their `many`."""
        return (
            {each.name: each.default for each in self.parameters},
            [(each.name, each.many) for each in self.parameters if each.kind is Kind.CHARACTER],
            [(each.name, each.many) for each in self.parameters if each.positional],
        )


class Area(NamedTuple):
    """The lookup that shows whom an action would reach. It is asked with the action's arguments.

    `actor` names its parameter for who acts, and `radii` its fact that lists metres around the target.
    Any headline after its first is a warning.
    """

    lookup: "Lookup"
    actor: str | None = None
    radii: str = "rings"


@dataclass(frozen=True, eq=False)
class Action(Verb):
    """`cost` is in actions of a turn, and may depend on the arguments. A free action needs no turn."""

    rule: str
    cost: Cost
    actor_is_optional: bool = False
    """Declared as `actor: Sheet | None`: the game master may do it in nobody's name."""
    main_attack: bool = False
    """Chats offer it at each enemy."""
    everyday: bool = False
    """Forms offer it first outside a fight."""
    moves: tuple[str, str] | None = None
    """Its options for the two coordinates to go to. Dragging a token on the map fills them."""
    area: Area | None = None
    has_odds: bool = False
    """One of the table's own, of which odds may be asked as they may of any game's."""
    heals: bool = False
    """Forms aim it at the most hurt friend whom it can help."""

    def cost_of(self, arguments: Mapping[str, Any]) -> int:
        return self.cost if isinstance(self.cost, int) else self.cost(arguments)


class Roles(TypedDict, total=False):
    main_attack: bool
    everyday: bool
    moves: tuple[str, str]
    area: Area
    heals: bool


def action(rule: str, *, cost: Cost = 1, **roles: Unpack[Roles]) -> Callable[[Callable[..., Record]], Action]:
    """Declare `def verb(ctx, world, actor, targets…, *, options…) -> World` as an action under a rule's id.

    The signature is the only declaration of its parameters. The game master's own verbs have no `actor`.
    Every refusal must come before the first roll.
    """

    def declare(function: Callable[..., Record]) -> Action:
        actor = inspect.signature(function).parameters.get("actor")
        parameters = parameters_of(function, skip=3 if actor else 2)
        optional = actor is not None and shape_of(actor.annotation).optional
        verb = function.__name__.rstrip("_")
        return Action(verb, parameters, function, bool(actor), rule, cost, optional, **roles)

    return declare


Buttons = Callable[[Any], Iterable[Item]]


@dataclass(frozen=True, eq=False)
class Lookup(Action):
    """A game's own question, such as its case board. Anyone may ask; it draws no die and leaves no entry."""

    buttons: Buttons | None = None
    """For the world that a reader knows: items titled as its headlines are, with items titled as their rows."""
    is_secret: bool = False
    """Its answer is for the game master, so nobody else gets its board."""


def lookup(
    rule: str, *, buttons: Buttons | None = None, secret: bool = False
) -> Callable[[Callable[..., None]], Lookup]:
    """Declare `def verb(ctx, world, …) -> None`, which answers in notes."""

    def declare(function: Callable[..., None]) -> Lookup:
        parameters = parameters_of(function, skip=2)
        return Lookup(
            function.__name__, parameters, function, False, rule, 0, buttons=buttons, is_secret=secret
        )

    return declare


class Order(Record):
    """A verb with its arguments. Characters are given by name; `force` sets the turn order aside."""

    verb: str
    actor: str | None = None
    arguments: FrozenMap[str, Any] = FrozenMap()
    force: bool = False

    names_nobody = ("verb",)

    @classmethod
    def of(cls, verb: str, actor: str | None = None, /, **arguments: object) -> Self:
        return cls(verb=verb, actor=actor, arguments=FrozenMap(arguments))
