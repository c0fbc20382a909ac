"""Who may do what."""

from brosok.campaign.commands.transaction import MastersQuery, Procedure, Transaction, is_a_question
from brosok.campaign.model.roles import Permission, Role, Viewer
from brosok.campaign.model.table import StoredCommand, TableState
from brosok.campaign.verbs import table_verbs
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Line, Verb
from brosok.engine.parameters import parameters_of
from brosok.errors import BrosokError
from brosok.language import Command, Verbs, parse, with_actor

EDITS = ("set", "condition")
_FOR_PLAYERS = ("roll", "next")
_BY_PERMISSION = {"undo": Permission.UNDO} | dict.fromkeys(EDITS, Permission.SET)


def verbs_for(viewer: Viewer, world: AnyWorld, table: TableState) -> Verbs:
    return {verb: wording for verb, wording in table_verbs(world).items() if _may_use(viewer, verb, table)}


def _may_use(viewer: Viewer, verb: Verb, table: TableState) -> bool:
    if viewer.is_master:
        return True
    if is_a_question(verb):
        return not isinstance(verb, MastersQuery)
    if viewer.role is Role.SPECTATOR:
        return False
    is_theirs = (
        verb.has_actor or verb.id in _FOR_PLAYERS or (isinstance(verb, Procedure) and verb.for_players)
    )
    return is_theirs or _BY_PERMISSION.get(verb.id) in table.allowed


def _unread(text: Line = "") -> None:
    """Stands for a verb that is not the viewer's: even an error in its arguments could give something away."""


_UNREAD = parameters_of(_unread, skip=0)


def read_command(tx: Transaction, line: str) -> Command:
    """Read a line as a command that the viewer may give."""
    barred = {
        Verb(verb.id, _UNREAD, _unread, has_actor=False): wording
        for verb, wording in table_verbs(tx.world).items()
        if verb not in tx.verbs
    }
    command = parse(line, tx.world, {**tx.verbs, **barred})
    if command.verb in barred:
        key = "role.only_watches" if tx.viewer.role is Role.SPECTATOR else "role.masters_verb"
        raise BrosokError(say(key, verb=barred[command.verb](f"verb.{command.verb.id}")))
    return command


def require(tx: Transaction, permission: Permission) -> None:
    if not tx.viewer.is_master and permission not in tx.table.allowed:
        raise BrosokError(say(f"role.no_{permission}", permission=permission))


def own_character(tx: Transaction, named: str | None) -> str:
    """The character that a player speaks for: the one named, the one whose turn it is, or their only one."""
    own, fight = tx.view.characters, tx.world.fight
    if not own:
        raise BrosokError(say("role.no_character", player=tx.viewer.name))
    if named is not None and named not in own:
        raise BrosokError(say("role.not_yours", name=named, own=own))
    if named is None and fight and fight.turn in own:
        return str(fight.turn)
    if named is None and len(own) > 1:
        raise BrosokError(say("role.which_character", own=own, name=own[0]))
    return named or own[0]


def speaker(tx: Transaction) -> str:
    """The character that a command is for, where the game master must always name one."""
    if not tx.viewer.is_master:
        return own_character(tx, tx.actor)
    if tx.actor is None:
        raise BrosokError(say("role.name_the_character"))
    return tx.actor


def permitted_deed(tx: Transaction, line: str, command: Command) -> StoredCommand:
    """An action with its actor settled, once it is clear that the viewer may order it."""
    order, verb = command.order, command.verb
    if tx.viewer.is_master:
        actor = with_actor(command, tx.world).actor if verb.id != "roll" else order.actor
        return StoredCommand.of(line, command, actor, tx.viewer)
    if order.force:
        require(tx, Permission.FORCE)
    if "mod" in order.arguments:
        require(tx, Permission.MOD)
    if "react" in order.arguments and order.arguments.get("target") not in tx.view.characters:
        raise BrosokError(say("role.no_react"))
    fight = tx.world.fight
    if verb.id == "next" and fight and fight.turn not in tx.view.characters:
        raise BrosokError(say("role.not_your_turn", turn=fight.turn or "—"))
    actor = own_character(tx, order.actor) if verb.has_actor or order.actor else None
    return StoredCommand.of(line, command, actor if verb.has_actor or verb.id == "roll" else None, tx.viewer)
