"""The kinds of verb that a table has beside its game's actions, and who may use a verb."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pkgutil import resolve_name

from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.roles import Permission, Role
from brosok.engine import Action, AnyWorld, Lookup, Note, Verb, action, parameters_of
from brosok.language import Command

Access = Role | Permission
"""The least role that may use a verb, or the permission with which a player may."""


@dataclass(frozen=True, eq=False)
class Procedure(Verb):
    """It works on the campaign itself, and writes its own entries."""

    access: Access

    def run_for_each(self, tx: Transaction, command: Command) -> None:
        """Once, or once for each of the command's several actors or targets."""
        for each in command.one_by_one():
            tx.actor, tx.secret, tx.comment = each.order.actor, command.secret, command.comment
            self.call(tx.world, each.order.arguments, tx)


class Query(Procedure):
    """It only answers with notes. It holds no lock, so to read the journal it opens a transaction of its own."""


@dataclass(frozen=True, eq=False)
class TableAction(Action):
    """It changes only the world, and so can be run again after an amendment."""

    access: Access = Role.GAME_MASTER

    def __reduce__(self) -> tuple[Callable[[str], object], tuple[str]]:
        """Its odds may be asked of another process. It has taken its function's name, and so goes by that."""
        return resolve_name, (f"{self.run.__module__}:{self.run.__name__}",)


def query(function: Callable[..., Iterable[Note]], access: Access = Role.SPECTATOR) -> Query:
    """Declare `def verb(tx, …) -> notes`."""
    return Query(function.__name__.rstrip("_"), parameters_of(function, skip=1), function, False, access)


def masters_query(function: Callable[..., Iterable[Note]]) -> Query:
    return query(function, Role.GAME_MASTER)


def players_query(function: Callable[..., Iterable[Note]]) -> Query:
    return query(function, Role.PLAYER)


def procedure(access: Access = Role.GAME_MASTER) -> Callable[[Callable[..., None]], Procedure]:
    """Declare `def verb(tx, …)`."""
    return lambda run: Procedure(run.__name__.rstrip("_"), parameters_of(run, skip=1), run, False, access)


def table_action(
    access: Access = Role.GAME_MASTER, *, has_odds: bool = False
) -> Callable[[Callable[..., AnyWorld]], TableAction]:
    """Declare `def verb(ctx, world, …) -> World`."""
    return lambda run: TableAction(**vars(replace(action("table")(run), has_odds=has_odds)), access=access)


def is_a_question(verb: Verb) -> bool:
    """Whether it only answers: the table's query, or a game's lookup."""
    return isinstance(verb, Query | Lookup)


def access_to(verb: Verb) -> Access:
    if isinstance(verb, Procedure | TableAction):
        return verb.access
    if isinstance(verb, Lookup):
        return Role.SPECTATOR
    return Role.PLAYER if verb.has_actor or verb.id == "next" else Role.GAME_MASTER
