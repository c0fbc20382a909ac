"""Fights: rounds, turns, the actions taken in them, and who joins or leaves."""

from typing import Any, cast

from brosok.engine.actions import Order, action
from brosok.engine.character import Character
from brosok.engine.conditions import Tick, ending_of
from brosok.engine.context import Context
from brosok.engine.records import without
from brosok.engine.words import say
from brosok.engine.world import AnyWorld, Fight
from brosok.errors import BrosokError
from brosok.wording import Joined


def perform(ctx: Context[Any], world: AnyWorld, order: Order) -> AnyWorld:
    """Resolve one action. Play, odds and forecasts all come through here."""
    verb = world.system.actions[order.verb]
    if order.actor is None:
        nobody = (None,) if verb.actor_is_optional else ()
        return cast(AnyWorld, verb.call(world, order.arguments, ctx, world, *nobody))
    actor = world[order.actor]
    if actor.is_out:
        raise BrosokError(say("turn.is_out", name=actor.name))
    paid = _paid(world, actor, verb.cost_of(order.arguments), order.force)
    done: AnyWorld = world.system.after_action(ctx, verb.call(paid, order.arguments, ctx, paid, actor), order)
    if ctx.keeps_notes and done.fight and is_decided(done) and not is_decided(world):
        ctx.headline(say("turn.decided"))
    return done


def _paid(world: AnyWorld, actor: Character, cost: int, force: bool) -> AnyWorld:
    fight = world.fight
    if fight is None or cost == 0:
        return world
    in_hand = max(0, fight.actions_of(actor.name)) if fight.turn == actor.name else 0
    if cost <= in_hand or force:
        return world.but(fight=fight.spending(actor.name, min(cost, in_hand)))
    if fight.turn is None:
        raise BrosokError(say("turn.nobodys_turn"))
    if fight.turn != actor.name:
        raise BrosokError(say("turn.out_of_turn", name=actor.name, turn=fight.turn))
    if in_hand:
        raise BrosokError(say("turn.too_few_actions", name=actor.name, cost=cost, left=in_hand))
    raise BrosokError(say("turn.no_actions", name=actor.name))


def is_decided(world: AnyWorld) -> bool:
    """Whether at most one side is still standing."""
    return len({each.side for each in world.standing()}) < 2


@action("turn")
def fight(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    check_fight_can_start(world)
    return start_fight(ctx, world)


@action("turn")
def next_(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    turn = current_fight(world).turn
    world = _pass_the_turn(ctx, world if turn is None else _close_turn(ctx, world, turn))
    if is_decided(world):
        ctx.headline(say("turn.decided"))
    return world


@action("turn")
def end(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    rounds = current_fight(world).round
    world = world.put(*[_aged(ctx, world, character, Tick.FIGHT_END) for character in world.cast])
    world = world.system.close_fight(ctx, world).but(fight=None)
    ctx.headline(say("turn.fight_over", rounds=rounds))
    return world


def current_fight(world: AnyWorld) -> Fight:
    if world.fight is None:
        raise BrosokError(say("turn.no_fight"))
    return world.fight


def check_fight_can_start(world: AnyWorld) -> None:
    if world.fight is not None:
        raise BrosokError(say("turn.fight_is_on"))
    if not any(world.standing()):
        raise BrosokError(say("turn.nobody_to_fight"))


def start_fight(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    """Open the first round and its first turn. A game with its own `fight` verb ends it with this."""
    return _pass_the_turn(ctx, world.but(fight=Fight()))


def joined(ctx: Context[Any], world: AnyWorld, newcomer: Character) -> AnyWorld:
    """The order is fixed for the round, so a newcomer to a fight acts from the next one."""
    world = world.but(cast=(*world.cast, newcomer))
    return world if world.fight is None else world.system.join_fight(ctx, world)


def left(world: AnyWorld, name: str) -> AnyWorld:
    """If it was the leaver's turn, it stays empty until `next`: nobody else's turn begins by surprise."""
    world = world.but(cast=tuple(character for character in world.cast if character.name != name))
    if (fight := world.fight) is None:
        return world
    return world.but(
        fight=fight.but(
            order=without(fight.order, name),
            turn=None if fight.turn == name else fight.turn,
            waiting=without(fight.waiting, name),
            reacted=without(fight.reacted, name),
            actions=fight.actions.without(name),
            initiative=fight.initiative.without(name),
        )
    )


def _pass_the_turn(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    """Go on until it is the turn of someone who can act."""
    while any(world.standing()):
        fight = current_fight(world)
        if not fight.waiting:
            world = _open_round(ctx, world)
            continue
        name = fight.waiting[0]
        world = world.but(fight=fight.but(turn=name, waiting=fight.waiting[1:]))
        if world[name].is_out:
            continue
        world = _open_turn(ctx, world, name)
        character = world[name]
        hindrances = [condition for condition in world.system.skip_a_turn if character.has(condition)]
        if character.is_out:
            ctx.headline(say("turn.falls", name=name))
        elif hindrances:
            ctx.headline(say("turn.skipped", name=name, why=tuple(map(world.system.say.of, hindrances))))
            world = world.put(character.losing(*hindrances))
        else:
            ctx.headline(say("turn.begins", name=name))
            return world
        world = _close_turn(ctx, world, name)
    return world.but(fight=current_fight(world).but(turn=None, waiting=()))


def _open_round(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    fight = current_fight(world)
    if fight.round:
        world = world.put(*[_aged(ctx, world, character, Tick.ROUND_END) for character in world.cast])
    world = world.but(fight=fight.but(round=fight.round + 1, turn=None, reacted=()))
    world, order = world.system.open_round(ctx, world)
    ctx.headline(say("turn.round", round=fight.round + 1, order=Joined(order, " → ") if order else "—"))
    return world.but(fight=current_fight(world).but(order=order, waiting=order))


def _open_turn(ctx: Context[Any], world: AnyWorld, name: str) -> AnyWorld:
    fight = current_fight(world)
    unspent = max(0, fight.actions_of(name))
    world = world.but(fight=fight.spending(name, unspent - world.system.actions_per_turn))
    world = world.system.open_turn(ctx, world, world[name])
    return world.put(_aged(ctx, world, world[name], Tick.TURN_START))


def _close_turn(ctx: Context[Any], world: AnyWorld, name: str) -> AnyWorld:
    world = world.system.close_turn(ctx, world, world[name])
    return world.put(_aged(ctx, world, world[name], Tick.TURN_END))


def _aged(ctx: Context[Any], world: AnyWorld, character: Character, tick: Tick) -> Character:
    if not character.conditions:
        return character
    durations = world.system.durations(world.rulings)
    conditions = character.conditions
    for condition, age in character.conditions.items():
        if (lasts := durations.get(condition)) is None:
            continue
        if lasts.tick is tick and age + 1 < lasts.count:
            conditions = conditions.put(condition, age + 1)
        elif lasts.tick is tick or (tick is Tick.FIGHT_END and lasts.tick is Tick.ROUND_END):
            conditions = conditions.without(condition)
            ctx.note(ending_of(world.system.say, condition), label=character.name)
    return character.but(conditions=conditions)
