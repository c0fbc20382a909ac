"""Reading minds and planting thoughts. It is a state secret, so spectators are told nothing."""

from collections.abc import Sequence
from typing import Unpack

from brosok.engine import D100, Audience, Metres, Order, Side, Throw, action, actions_of, verdict
from brosok.engine.durations import Timer, Unit
from brosok.engine.effects import NO_HOMEBREW
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import Effect, Gear
from brosok.systems.hammer.rules.chances import Contest, comes_in, guarded, passes
from brosok.systems.hammer.rules.gear import carried
from brosok.systems.hammer.rules.modifiers import DISTRACTION, Slot, Terms, contest_of, modified
from brosok.systems.hammer.sheet import ONSET, Condition, Psi, Sheet, Skill
from brosok.systems.hammer.state import Book, Context, World
from brosok.systems.hammer.words import say
from brosok.wording import Joined, Message

RANGE = {Psi.BETA: 50, Psi.ALPHA: 100}
EFFECTIVENESS = {Psi.BETA: 10, Psi.ALPHA: 20}
SEDATION = 10
PSIONICS_IN_A_HUNDRED = 1
BETAS_IN_A_HUNDRED = 95


@action("psionics")
def psi(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *others: Sheet,
    effect: Effect,
    distance: Metres | None = None,
    distracted: bool = False,
    halt: bool = False,
    **terms: Unpack[Terms],
) -> World:
    """Naming several targets works through a relay. A suggestion to `halt` costs its target some turns."""
    if (gift := actor.psi) is None:
        raise BrosokError(say("psionics.no_gift", name=actor.name))
    targets = list({each.name: each for each in (target, *others)}.values())
    relay = _relay(ctx, actor, effect) if len(targets) > 1 else None
    for each in targets:
        if why_not := obstacle(actor, each, distance, RANGE[gift]):
            raise BrosokError(why_not)
    if halt and not (effect is Effect.SUGGEST and can_halt(world)):
        raise BrosokError(say("psionics.no_halt" if world.rulings.halted_turns else "psionics.halt_is_off"))

    actor = actor.losing(Condition.DISTRACTED)
    effort = _effort(ctx, actor, gift, effect, terms)
    effort = effort.with_penalty(say.of(Condition.DISTRACTED), DISTRACTION, when=distracted)
    # Doubling the difficulty gives the same chance as halving the effectiveness, and keeps it whole.
    effort = effort.with_penalty(say("field.relay"), when=relay is not None)

    with ctx.in_confidence(Audience.PLAYERS if actor.side == Side.PARTY else Audience.OWNER, actor.name):
        works = relay is None or passes(
            ctx, say("psionics.relay_label"), Contest(effectiveness=relay.reliability)
        )
        reached = [each.name for each in targets if works and _reaches(ctx, effort, each)]
        actor = _tired(ctx, actor.gaining(Condition.DISTRACTED) if distracted else actor)
        world = world.put(*[_halted(ctx, world[name]) for name in reached if halt])
        chance = guarded(_resisted(ctx, effort, target).chance, target)
        ctx.result(chance=chance, success=bool(reached), reached=tuple(reached))
        ctx.headline(
            say("psionics.outcome", name=actor.name, effect=effect, outcomes=_outcomes(targets, reached))
        )
    return world.put(actor)


def can_halt(world: World) -> bool:
    return world.fight is not None and world.rulings.halted_turns > 0


def chance_to_suggest(world: World, actor: Sheet, gift: Psi, target: Sheet) -> int:
    """For the tactics, in percent."""
    effort = _effort(world, actor.losing(Condition.DISTRACTED), gift, Effect.SUGGEST, {})
    return _resisted(world, effort, target).chance


def _effort(ctx: Book, actor: Sheet, gift: Psi, effect: Effect, terms: Terms) -> Contest:
    effort = contest_of(ctx, actor, None, terms, effectiveness=EFFECTIVENESS[gift])
    return modified(ctx, actor, Slot.PSI, effort, effect, gift)


def _halted(ctx: Context, target: Sheet) -> Sheet:
    turns, timers = ctx.rulings.halted_turns, (target.homebrew or NO_HOMEBREW).timers
    ctx.note(say("psionics.halted", n=turns), label=target.name)
    timer = Timer(unit=Unit.TURN, left=turns)
    return target.gaining(Condition.HESITATING).with_homebrew(timers=timers.put(Condition.HESITATING, timer))


def close_fight(ctx: Context, world: World) -> World:
    """A suggestion to halt does not wait for the next fight."""
    halted = [each for each in world.cast if each.has(Condition.HESITATING)]
    timers = ((each, (each.homebrew or NO_HOMEBREW).timers.without(Condition.HESITATING)) for each in halted)
    return world.put(*[each.losing(Condition.HESITATING).with_homebrew(timers=left) for each, left in timers])


def _relay(ctx: Context, actor: Sheet, effect: Effect) -> Gear:
    gear: list[Gear] = [entry.value for entry in carried(ctx.catalogue, actor, "gear")]
    if relay := next((each for each in gear if each.relay is effect), None):
        return relay
    raise BrosokError(say("psionics.no_relay", name=actor.name, effect=effect))


def obstacle(actor: Sheet, target: Sheet, stated: float | None, reach: int) -> Message | None:
    distance = actor.distance_to(target) if stated is None else stated
    if target.name == actor.name:
        return say("question.oneself", name=actor.name)
    if target.is_object:
        return say("sheet.is_an_object", name=target.name)
    if target.has(Condition.DEAD):
        return say("wounds.is_dead", name=target.name)
    if distance is None:
        return say("psionics.how_far", name=target.name)
    if distance > reach:
        return say("psionics.out_of_range", name=target.name, distance=distance, reach=reach)
    return say("psionics.shielded", name=target.name) if target.has(Condition.SHIELDED) else None


def _resisted(ctx: Book, effort: Contest, target: Sheet) -> Contest:
    will = ctx.catalogue.title(Skill.STRONG_WILL, "skills")
    effort = effort.with_penalty(will, when=target.knows(Skill.STRONG_WILL))
    return effort.with_penalty(say.of(Condition.SEDATED), SEDATION, when=target.has(Condition.SEDATED))


def _reaches(ctx: Context, effort: Contest, target: Sheet) -> bool:
    return passes(
        ctx, say("psionics.label", name=target.name), _resisted(ctx, effort, target), against=target
    )


def _tired(ctx: Context, sheet: Sheet) -> Sheet:
    tired = sheet.strained(sheet.strain + 1)
    ailments = [say.of(each) for each in (*ONSET, Condition.DISTRACTED) if tired.has(each)]
    ctx.note(
        say("sheet.line", text=(say("psionics.strain", strain=tired.strain), *ailments)), label=sheet.name
    )
    return tired


def _outcomes(targets: Sequence[Sheet], reached: Sequence[str]) -> Joined:
    return Joined(tuple(Joined((each.name, verdict(each.name in reached)), ": ") for each in targets), "; ")


def after_the_other_task(ctx: Context, world: World, order: Order) -> World:
    """A distracted psionic's next deed that calls for a check is the task that they were busy with."""
    if order.actor is None or not world[order.actor].has(Condition.DISTRACTED) or order.verb == psi.id:
        return world
    rolls = any(parameter.name == "penalty" for parameter in actions_of(world)[order.verb].parameters)
    return world.put(world[order.actor].losing(Condition.DISTRACTED)) if rolls else world


@action("psionics")
def population(ctx: Context, world: World, target: Sheet | None = None) -> World:
    """Whether a random person is a psionic. The answer goes on the sheet of one who is named."""
    if target and target.psi:
        raise BrosokError(say("psionics.already_known", name=target.name))
    with ctx.in_secret():
        gift = None
        if _is_among(ctx, "psionics.gift_label", PSIONICS_IN_A_HUNDRED):
            gift = Psi.BETA if _is_among(ctx, "psionics.beta_label", BETAS_IN_A_HUNDRED) else Psi.ALPHA
        ctx.result(psi=gift, psionic=gift is not None)
        who = target.name if target else say("psionics.passer_by")
        ctx.headline(say("psionics.found", who=who, psi=gift or say("psionics.ungifted")))
    return world.put(target.but(psi=gift)) if target else world


def _is_among(ctx: Context, label: str, share: int) -> bool:
    return comes_in(ctx, Throw(say(label), D100, against=say("check.chance", chance=share)), share)
