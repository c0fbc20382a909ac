"""Who may do what."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from brosok.campaign.commands.declaring import access_to
from brosok.campaign.commands.formulas import stated_number
from brosok.campaign.commands.locating import names_elsewhere, with_those_elsewhere
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.places import MOVE
from brosok.campaign.model.roles import Permission, Role, Viewer
from brosok.campaign.views.disguise import Disguise
from brosok.campaign.views.homebrew import with_true_figures
from brosok.campaign.views.secrets import without_secrets
from brosok.campaign.views.sight import unmasked
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Kind, Numeral, Parameter, StatedBy, Verb, derived_once
from brosok.engine.homebrew.values import settled
from brosok.errors import Answer, BrosokError
from brosok.language import Command, Scope, Verbs, with_actor, written
from brosok.language.people import People
from brosok.language.scope import ROLL, FrozenVerbs
from brosok.language.who import takes_who
from brosok.wording import Joined, Language

_FOR_ANYONE = (ROLL, "table")
"""The table's own verbs that may be given in a character's name, or in nobody's."""
_EACH_FOR_THEMSELVES = ("declare", "withdraw", "always", "answer", "hold", "spring")
"""Those that several characters may give at once, though they are no actions."""
_OF_THE_TURN = ("next", "delay")


class Forbidden(BrosokError):
    """A verb that is not the speaker's. Its arguments stay unread: even an error in them could tell a secret."""

    def __init__(self, verb: Verb, tx: Transaction) -> None:
        key = "role.only_watches" if tx.viewer.role is Role.SPECTATOR else "role.masters_verb"
        wording, instead = tx.verbs[verb], f"instead.{verb.id}"
        advice = wording(instead) if instead in wording and tx.viewer.role is Role.PLAYER else ""
        super().__init__(Joined((say(key, verb=wording(f"verb.{verb.id}")), advice)))
        self.verb = verb


def permitted_verbs(tx: Transaction) -> Verbs:
    return _permitted(tx.known_verbs, tx.viewer.role, tx.table.allowed)


@derived_once
def _permitted(verbs: Verbs, role: Role, allowed: tuple[Permission, ...]) -> Verbs:
    return FrozenVerbs(each for each in verbs.items() if _may_use(role, each[0], allowed))


def _may_use(role: Role, verb: Verb, allowed: tuple[Permission, ...]) -> bool:
    granted = (Role.PLAYER, *allowed) if role is Role.PLAYER else ()
    return role is Role.GAME_MASTER or access_to(verb) in (Role.SPECTATOR, *granted)


def may_state(viewer: Viewer, parameter: Parameter, allowed: tuple[Permission, ...]) -> bool:
    """Whoever the target is. Of a parameter that is the target's to state, only the game master always may."""
    closed = (StatedBy.TARGET,) if Permission.MOD in allowed else (StatedBy.TARGET, StatedBy.MASTER)
    return viewer.is_master or parameter.stated_by not in closed


def scope_of(tx: Transaction) -> Scope:
    """What the viewer's commands are read against."""
    own = tx.view.characters
    actor = own[0] if own and tx.turn not in (*own, *tx.commanded) else None
    world_for, people = partial(_world_for, tx), partial(people_at, tx)
    known = _with_the_absent(tx, tx.known_world)
    scope = Scope(known, tx.known_verbs, world_for, actor, people=people, worked_out=stated_number)
    return replace(scope, may_use=lambda verb: _may_use(tx.viewer.role, verb, tx.table.allowed))


def people_at(tx: Transaction) -> People:
    master, characters = say.of(Role.GAME_MASTER), tx.in_sight().table.characters_of
    players = {each.name: (each.name, *characters(each)) for each in tx.everyone()}
    language = Language.of("".join(players))
    return {master.say(language): say.spellings(master.key)} | players


def _world_for(tx: Transaction, verb: Verb) -> AnyWorld:
    if not _may_use(tx.viewer.role, verb, tx.table.allowed):
        raise Forbidden(verb, tx)
    world = readable_world(tx, verb, tx.viewer)
    return with_those_elsewhere(tx, world) if verb.id == MOVE else _with_the_absent(tx, world)


def _with_the_absent(tx: Transaction, world: AnyWorld) -> AnyWorld:
    """The whole name of one who is in another place is not short for that of somebody here."""
    names = names_elsewhere(tx)
    return world.but(departed=(*dict.fromkeys((*world.departed, *names)),)) if names else world


def readable_world(tx: Transaction, verb: Verb, viewer: Viewer) -> AnyWorld:
    """What this viewer's arguments to a verb may speak of."""
    known, own = tx.known_to(viewer), editable_world(tx, verb, viewer)
    return own.but(catalogue=known.catalogue) if own else known


def editable_world(tx: Transaction, verb: Verb, editor: Viewer) -> AnyWorld | None:
    """A player who may edit does so in a world of their own characters, where no error can tell of the rest."""
    if editor.is_master or access_to(verb) is not Permission.SET:
        return None
    # An edit that is played again was permitted when it was made, whoever has the character now.
    own = tx.world.cast if tx.is_wound_back else tuple(tx.world[x] for x in tx.table.characters_of(editor))
    catalogue = with_true_figures(tx.known_to(editor).catalogue, tx.world.catalogue)
    world = tx.world.but(scene=tx.world.system.scene(), fight=None, catalogue=catalogue)
    return world.but(cast=tuple(settled(world, without_secrets(tx.world, sheet)) for sheet in own))


def require(tx: Transaction, permission: Permission) -> None:
    if not tx.viewer.is_master and permission not in tx.table.allowed:
        raise BrosokError(say(f"role.no_{permission}", permission=permission))


def own_character(tx: Transaction, named: str | None) -> str:
    """The character that a player speaks for: the one named, the one whose turn it is, or their only one."""
    own = tx.view.characters
    if not own:
        raise BrosokError(say("role.no_character", player=tx.viewer.name))
    if named is not None and named not in own:
        raise BrosokError(say("role.not_yours", name=named, own=own))
    if named is None and tx.turn in own:
        return str(tx.turn)
    if named is None and len(own) > 1:
        raise BrosokError(say("role.which_character", own=own, name=own[0]))
    return named or own[0]


def commanded_character(tx: Transaction, named: str | None) -> str:
    """The character that a player gives an order for: their own, or one that their own has taken over."""
    name = named or tx.turn
    if not name or name not in tx.commanded:
        name = own_character(tx, named)
    if name not in tx.commanded:
        refusal = say("role.taken_over", name=name, commander=tx.world.commander_of(name).name)
        raise BrosokError(Disguise.of(tx.world).said(refusal, instead=say("hiding.unexplained")))
    return name


def speaker(tx: Transaction, of_player: Callable[[Transaction, str | None], str] = own_character) -> str:
    """The character that a command is for, where the game master must always name one."""
    if not tx.viewer.is_master:
        return of_player(tx, tx.actor)
    if tx.actor is None:
        raise BrosokError(say("role.name_the_character"))
    return tx.actor


def permitted_action(tx: Transaction, command: Command) -> StoredCommand:
    """An action with its actor settled, once it is clear that the viewer may order it."""
    command = _in_true_names(tx, command)
    order, verb, stored = command.order, command.verb, StoredCommand.of(command, tx.viewer)
    if command.actors or command.targets:
        first, *_ = (permitted_action(tx, each) for each in command.one_by_one())
        return stored.but(actor=None if command.actors else first.actor)
    if tx.viewer.is_master:
        _check_whose_gift(tx, command)
        return stored if verb.id in _FOR_ANYONE else stored.but(actor=with_actor(command, tx.world).actor)
    if order.force:
        require(tx, Permission.FORCE)
    for parameter in verb.parameters:
        if parameter.name in order.arguments and not may_state(tx.viewer, parameter, tx.table.allowed):
            _check_stated(tx, command, parameter)
    if verb.id in _OF_THE_TURN and tx.world.fight:
        if tx.turn not in (*tx.view.characters, *tx.commanded):
            raise BrosokError(say("role.not_your_turn", turn=tx.turn or "—"))
        commanded_character(tx, tx.turn)
    whose = commanded_character if verb.has_actor or verb.id in _OF_THE_TURN else own_character
    actor = whose(tx, order.actor) if verb.has_actor or order.actor else None
    if verb.id in _OF_THE_TURN and tx.world.fight and tx.world.fight.turn != tx.turn:
        return stored.but(actor=tx.turn)  # and not that of the hidden character who truly has the turn
    return stored.but(actor=actor if verb.has_actor or verb.id == ROLL else None)


def check_several_may(tx: Transaction, command: Command) -> None:
    verb = command.verb
    if command.actors and not (verb.has_actor or verb.id in (*_FOR_ANYONE, *_EACH_FOR_THEMSELVES)):
        raise BrosokError(say("together.no_actors", verb=tx.verbs[verb](f"verb.{verb.id}")))


def _in_true_names(tx: Transaction, command: Command) -> Command:
    """Only where a character is due: the same word in the player's own text stays as it is."""
    naming = (
        x.name for x in command.verb.parameters if x.kind in (Kind.CHARACTER, Kind.DISTANCES) or takes_who(x)
    )
    arguments = command.order.arguments
    return command.giving(**{x: unmasked(arguments[x], tx.world, tx.view) for x in naming if x in arguments})


def _check_whose_gift(tx: Transaction, command: Command) -> None:
    """`give` makes a new thing. After a giver's name it may well mean `hand`, which passes on their own."""
    order, hand = command.order, tx.world.system.actions.get("hand")
    if command.verb.id != "give" or hand is None or order.actor in (None, command.target):
        return
    meanings = {"new": replace(command, order=order.but(actor=None))}
    if order.arguments.keys() <= {each.name for each in hand.parameters}:
        meanings = {"own": replace(command, verb=hand, order=order.but(verb=hand.id))} | meanings
    answers = (Answer(say(f"gift.{key}"), written(x, tx.scope, tx.language)) for key, x in meanings.items())
    raise BrosokError(say("gift.own_or_new", name=order.actor), answers)


def _check_stated(tx: Transaction, command: Command, parameter: Parameter) -> None:
    if parameter.stated_by is StatedBy.MASTER:
        key = "role.no_mod" if parameter.numeral is Numeral.SIGNED else "role.masters_option"
        option = tx.verbs[command.verb](f"option.{parameter.name}")
        raise BrosokError(say(key, option=option, permission=Permission.MOD))
    if command.target not in tx.view.characters:
        raise BrosokError(say("role.no_react"))
