"""One character's turn by the tactics of forecasts, on what they know and as the game master wishes."""

from collections.abc import Collection

from brosok.analysis.sampling import Sampling
from brosok.campaign.commands.acting import tried
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.autoplay import Stance, Wish
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.table import Attempt
from brosok.campaign.views.autoplay import is_over, known_to_character
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Note, Order, Private, actions_of, perform, section
from brosok.engine.homebrew.tactics import tactic
from brosok.errors import BrosokError
from brosok.language.values import characters_in

MOST_ACTIONS = 30
"""In one turn. Only a tactic that goes round in a circle of free actions comes to it."""
MOST_REFUSALS = 3
"""So many other targets are tried for one action."""

_TARGETS_SIDE = "wished"
"""The side that the target of a wish is taken to be on, though it be a friend or a bystander."""


def take_actions(tx: Transaction) -> list[Note]:
    """Those of the present turn, until none is left or a question waits. The notes are for the end of the turn.

    The name is read anew each time, since coming out of hiding may change its number.
    """
    start = tx.world
    for taken in range(MOST_ACTIONS):
        before, fight = tx.world, tx.world.fight
        if not fight or not (name := fight.turn):
            break
        if tx.table.pauses or before[name].is_out or is_over(start, before):
            break
        refusals = _take_an_action(tx, name)
        if tx.world != before or tx.table.pauses:
            continue
        if refusals:
            return section(Private(refusals[0]))
        is_idle = not taken and fight.actions_of(name) >= max(1, _full_turn(before, name))
        return section(before[name].private(say("auto.waits", name=name))) if is_idle else []
    return []


def _full_turn(world: AnyWorld, name: str) -> int:
    return world.system.actions_in_a_turn(world, world[name])


def _take_an_action(tx: Transaction, name: str) -> list[object]:
    """A refusal teaches them what they did not know, and they turn to somebody else. The reasons come back."""
    refusals: list[object] = []
    beyond_reach: set[str] = set()
    wish = tx.table.wishes.get(name, Wish())
    while len(refusals) <= MOST_REFUSALS and (order := intention(tx.world, name, wish, beyond_reach)):
        command = tx.command(order)
        if not (reason := tried(tx, Attempt(command=StoredCommand.of(command)))):
            return []
        refusals.append(say("auto.refused", command=command.text, reason=reason))
        named = {*characters_in(command.verb, order.arguments)} - {name, *beyond_reach}
        if not named:
            break
        beyond_reach |= named
    return refusals


def intention(world: AnyWorld, name: str, wish: Wish, left_alone: Collection[str] = ()) -> Order | None:
    """A wish narrows the world that the tactics look at, so it holds in any game and for any ability."""
    if wish.stance is Stance.WAIT:
        return None
    known = known_to_character(world, name).without(*{wish.spared or name, *left_alone} - {name})
    if (
        wish.target
        and wish.target in known
        and wish.target != name
        and not (target := known[wish.target]).is_out
    ):
        others = {each.name for each in known.enemies_of(known.commander_of(name))} - {name, target.name}
        known = known.without(*others).put(target.but(side=_TARGETS_SIDE))
    order = tactic(known, known[name])
    return _in_place(known, order) if order and wish.stance is Stance.HOLD else order


def _in_place(world: AnyWorld, order: Order) -> Order | None:
    """Instead of advancing they attack from where they stand, if the rules let them. They may back away."""
    verbs = actions_of(world)
    verb = verbs[order.verb]
    if not verb.moves or not order.arguments or order.arguments.get("away"):
        return order
    target = next(iter(characters_in(verb, order.arguments)), None)
    attack = next((each for each in world.system.actions.values() if each.main_attack), None)
    if target is None or attack is None or attack.target is None:
        return None
    aim = {attack.target.name: (target,) if attack.target.many else target}
    instead = Order.of(attack.id, order.actor, **aim)
    try:
        perform(Sampling(world, lambda: 0.5), world, instead)
    except BrosokError:
        return None
    return instead
