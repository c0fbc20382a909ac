"""Reactions: who may react and how, what it costs, and the rolls."""

from functools import partial

from brosok.engine import D100, Bonus, Catalogue, Record, Throw, at_least, intended_reaction, verdict
from brosok.errors import BrosokError
from brosok.systems.silence.rules.attack_roll import attack_bonuses
from brosok.systems.silence.rules.checks import attribute_bonuses
from brosok.systems.silence.rules.hands import sound_arms
from brosok.systems.silence.rules.turn import ACTIONS_PER_TURN
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute, Condition, Effect, Reaction, Skill
from brosok.systems.silence.words import say
from brosok.wording import Message


class Threat(Record):
    """A kind of attack: the rule that words its question, and the reactions that it allows."""

    rule: str
    reactions: tuple[Reaction, ...]
    free: bool = False


BLOW = Threat(
    rule="strike",
    reactions=(Reaction.DODGE, Reaction.COUNTER, Reaction.COUNTER_TRIP, Reaction.COUNTER_DISARM),
)
POINT_BLANK = Threat(rule="point_blank", reactions=(Reaction.BLOCK, Reaction.COUNTER_DISARM))
GRENADE = Threat(rule="grenade", reactions=(Reaction.COVER, Reaction.THROW_BACK), free=True)
UNAVOIDABLE = Threat(rule="turn", reactions=())

_NEEDING_NO_HANDS = (Reaction.DODGE, Reaction.COVER, Reaction.ASK)
_WITH_EFFECT = {
    (Reaction.COUNTER, Effect.TRIP): Reaction.COUNTER_TRIP,
    (Reaction.COUNTER, Effect.DISARM): Reaction.COUNTER_DISARM,
    (Reaction.BLOCK, Effect.DISARM): Reaction.COUNTER_DISARM,
}
_LEAVES_THE_ATTACKER = {Reaction.COUNTER_TRIP: Condition.PRONE, Reaction.COUNTER_DISARM: Condition.DISARMED}


def intended(
    world: World, target: Sheet, threat: Threat, stated: Reaction | None, effect: Effect | None = None
) -> Reaction:
    if stated is Reaction.NONE:
        return stated
    wish = intended_reaction(stated, target.reaction, partial(_obstacle, world, target, threat))
    if stated and effect and (stated, effect) not in _WITH_EFFECT:
        raise BrosokError(say("turn.wrong_effect", reaction=stated, effect=effect))
    return _WITH_EFFECT.get((wish, effect), wish) if wish and effect else wish or Reaction.NONE


def _obstacle(world: World, target: Sheet, threat: Threat, reaction: Reaction) -> Message | None:
    if target.is_object:
        return say("sheet.is_an_object", name=target.name)
    if not threat.reactions:
        return say("turn.no_reaction")
    if reaction not in (*threat.reactions, Reaction.ASK):
        return say("turn.wrong_reaction", reaction=reaction, possible=tuple(map(say.of, threat.reactions)))
    if not _has_hands_for(target, reaction):
        return say("turn.no_hands", name=target.name, reaction=reaction)
    can_pay = threat.free or world.fight is None or world.fight.actions_of(target.name) > -ACTIONS_PER_TURN
    return None if can_pay else say("turn.nothing_to_borrow", name=target.name)


def _has_hands_for(target: Sheet, reaction: Reaction) -> bool:
    return reaction in _NEEDING_NO_HANDS or sound_arms(target) > 0


def decided(ctx: Context, attacker: Sheet, target: Sheet, threat: Threat, wish: Reaction) -> Reaction:
    if wish is not Reaction.ASK:
        return wish
    if not (possible := [each for each in threat.reactions if _has_hands_for(target, each)]):
        return Reaction.NONE
    question = say(f"{threat.rule}.question", attacker=attacker.name, name=target.name)
    return ctx.choose(target, question, (Reaction.NONE, *possible))


def bonuses_to(catalogue: Catalogue, target: Sheet, reaction: Reaction) -> tuple[Bonus, ...]:
    """Fighting back is a melee attack roll; getting away is an agility roll."""
    if reaction in (Reaction.DODGE, Reaction.COVER, Reaction.THROW_BACK):
        return attribute_bonuses(catalogue, target, Attribute.AGILITY)
    return attack_bonuses(catalogue, target, Skill.MELEE)


def succeeds(ctx: Context, target: Sheet, reaction: Reaction, needed: int, against: object) -> bool:
    bonuses = bonuses_to(ctx.catalogue, target, reaction)
    throw = Throw(say(f"turn.reaction.{reaction}"), D100, bonuses, target, against)
    return ctx.test(throw, at_least(needed), verdict=verdict)


def exceeds(ctx: Context, target: Sheet, reaction: Reaction, attacker: Sheet, attack_total: int) -> bool:
    against = attacker.private(say("turn.must_exceed", total=attack_total))
    return succeeds(ctx, target, reaction, attack_total + 1, against)


def foiled(ctx: Context, attacker: Sheet, reaction: Reaction) -> Sheet:
    """The attacker after a successful reaction, which may have tripped or disarmed them."""
    if (condition := _LEAVES_THE_ATTACKER.get(reaction)) is None:
        return attacker
    ctx.note(say("turn.gained", condition=condition), label=attacker.name)
    return attacker.gaining(condition)


def paid_for(world: World, name: str, threat: Threat) -> World:
    """A rolled reaction loses any aim and costs one action, unspent or borrowed from the next turn."""
    world = world.put(world[name].but(aim=0))
    return world if threat.free or world.fight is None else world.but(fight=world.fight.spending(name, 1))
