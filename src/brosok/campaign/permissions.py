"""Who may do what."""

from brosok.campaign.roles import Permission, Role, Viewer
from brosok.campaign.table import Deed, TableState
from brosok.campaign.verbs import table_verbs
from brosok.campaign.verbs.desk import Desk, MastersQuery, Procedure, is_a_question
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


def read_command(desk: Desk, line: str) -> Command:
    """Read a line as a command that the viewer may give."""
    barred = {
        Verb(verb.id, _UNREAD, _unread, has_actor=False): wording
        for verb, wording in table_verbs(desk.world).items()
        if verb not in desk.verbs
    }
    command = parse(line, desk.world, {**desk.verbs, **barred})
    if command.verb in barred:
        key = "role.only_watches" if desk.viewer.role is Role.SPECTATOR else "role.masters_verb"
        raise BrosokError(say(key, verb=barred[command.verb](f"verb.{command.verb.id}")))
    return command


def require(desk: Desk, permission: Permission) -> None:
    if not desk.viewer.is_master and permission not in desk.table.allowed:
        raise BrosokError(say(f"role.no_{permission}", permission=permission))


def own_character(desk: Desk, named: str | None) -> str:
    """The character that a player speaks for: the one named, the one whose turn it is, or their only one."""
    own, fight = desk.sight.characters, desk.world.fight
    if not own:
        raise BrosokError(say("role.no_character", player=desk.viewer.name))
    if named is not None and named not in own:
        raise BrosokError(say("role.not_yours", name=named, own=own))
    if named is None and fight and fight.turn in own:
        return str(fight.turn)
    if named is None and len(own) > 1:
        raise BrosokError(say("role.which_character", own=own, name=own[0]))
    return named or own[0]


def speaker(desk: Desk) -> str:
    """The character that a command is for, where the game master must always name one."""
    if not desk.viewer.is_master:
        return own_character(desk, desk.actor)
    if desk.actor is None:
        raise BrosokError(say("role.name_the_character"))
    return desk.actor


def permitted_deed(desk: Desk, line: str, command: Command) -> Deed:
    """An action with its actor settled, once it is clear that the viewer may order it."""
    order, verb = command.order, command.verb
    if desk.viewer.is_master:
        actor = with_actor(command, desk.world).actor if verb.id != "roll" else order.actor
        return Deed.of(line, command, actor, desk.viewer)
    if order.force:
        require(desk, Permission.FORCE)
    if "mod" in order.arguments:
        require(desk, Permission.MOD)
    if "react" in order.arguments and order.arguments.get("target") not in desk.sight.characters:
        raise BrosokError(say("role.no_react"))
    fight = desk.world.fight
    if verb.id == "next" and fight and fight.turn not in desk.sight.characters:
        raise BrosokError(say("role.not_your_turn", turn=fight.turn or "—"))
    actor = own_character(desk, order.actor) if verb.has_actor or order.actor else None
    return Deed.of(line, command, actor if verb.has_actor or verb.id == "roll" else None, desk.viewer)
