"""The movement actions that see to the body: moving, stances, cover and putting out flames."""

from dataclasses import replace
from enum import StrEnum
from inspect import signature
from typing import Any, cast

from brosok.engine import Action, Metres, Mod, Positive, action, ending_of, parameters_of
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import FlimsyCover
from brosok.systems.silence.rules.charges import after_a_move
from brosok.systems.silence.rules.distances import between, towards
from brosok.systems.silence.rules.inventory import Thing
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Fire, Point, World
from brosok.systems.silence.terms import SHELTERS, Attribute, Condition, half
from brosok.systems.silence.words import say

LEAST_SLOWING = 1
STOPS_SHORT = 1
"""How far from another character a move towards them ends, in metres."""


class Errand(StrEnum):
    """What can be done on the move. Each is the id of its own action."""

    AIM = "aim"
    RELOAD = "reload"
    SWAP = "swap"
    READY = "ready"
    WINDUP = "windup"
    USE = "use"
    STAND = "stand"
    CROUCH = "crouch"
    LIE = "lie"
    EXTINGUISH = "extinguish"


class Shelter(StrEnum):
    SOLID = "solid"
    TRENCH = "trench"
    FLIMSY = "flimsy"


def speed(sheet: Sheet) -> int:
    """Metres in one action: agility, halved by a crippled leg."""
    agility = sheet.score(Attribute.AGILITY)
    return half(agility) if sheet.has(Condition.CRIPPLED_LEG) else agility


def fire_at(world: World, at: Point | None) -> Fire | None:
    return next((fire for fire in world.scene.fires if at and between(at, fire.at) <= fire.radius), None)


@action("turn", moves=("x", "y"))
def move(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet | None = None,
    *,
    distance: Metres | None = None,
    away: bool = False,
    x: float | None = None,
    y: float | None = None,
    doing: Errand | None = None,
    item: Thing | None = None,
    slowed: Positive = LEAST_SLOWING,
    mod: Mod = 0,
) -> World:
    """Towards a target, `away` from one, or towards `x`, `y`. What is done on the way costs `slowed` metres."""
    most = _longest_move(actor, slowed if doing else 0)
    if distance is not None and distance > most:
        raise BrosokError(say("turn.too_far", name=actor.name))
    metres, at = _path(actor, target, (x, y), most if distance is None else distance, away)
    if not metres and not doing:
        raise BrosokError(say("turn.there_already", name=actor.name))

    world = _moved(ctx, world, actor, metres, at)
    if doing:
        how = {"item": item, "mod": mod - ctx.rulings.moving_penalty}
        world = world.system.actions[doing].call(world, how, ctx, world, world[actor.name])
    return world


def on_the_move(errand: Action) -> Action:
    """The errand with one more flag, so that «целюсь на ходу» is «иду целясь»."""

    def run(
        ctx: Context, world: World, actor: Sheet, *args: Any, moving: bool = False, **options: Any
    ) -> World:
        if moving:
            world = _moved(ctx, world, actor, _longest_move(actor, LEAST_SLOWING), actor.at)
            if "mod" in options:
                options["mod"] -= ctx.rulings.moving_penalty
        return cast(World, errand.run(ctx, world, world[actor.name], *args, **options))

    declared = signature(errand.run)
    run.__signature__ = declared.replace(  # type: ignore[attr-defined]
        parameters=[*declared.parameters.values(), signature(run).parameters["moving"]]
    )
    return replace(errand, run=run, parameters=parameters_of(run, skip=3))


def is_grappled(actor: Sheet) -> bool:
    return actor.has(Condition.GRAPPLED)


def can_move(actor: Sheet, slowed: int = 0) -> bool:
    return not is_grappled(actor) and speed(actor) > slowed


def _longest_move(actor: Sheet, slowed: int) -> int:
    if not can_move(actor, slowed):
        raise BrosokError(say("turn.held" if is_grappled(actor) else "turn.too_far", name=actor.name))
    return speed(actor) - slowed


def _moved(ctx: Context, world: World, actor: Sheet, metres: float, at: Point | None) -> World:
    moved = actor.but(at=at, flimsy_cover=None).losing(*SHELTERS, Condition.IN_FIRE)
    if fire_at(world, at):
        ctx.note(say("turn.gained", condition=Condition.IN_FIRE), label=actor.name)
        moved = moved.gaining(Condition.IN_FIRE).gaining(Condition.BURNING)
    if at != actor.at and at:
        ctx.note(say("turn.position", x=at[0], y=at[1]), label=say("field.at"), about=actor)
    elif at and metres:
        ctx.note(say("turn.no_direction"), label=say("field.at"), about=actor)
    ctx.result(distance=actor.private(metres))
    how_far = actor.private(say("turn.how_far", metres=round(metres, 1)), instead="")
    ctx.headline(say("turn.moves", name=actor.name, how_far=how_far))
    world = world.put(moved)
    if world.scene.charges and metres:
        world = world.with_scene(
            charges=tuple(after_a_move(each, moved, metres) for each in world.scene.charges)
        )
    return world


def _path(
    actor: Sheet, target: Sheet | None, point: tuple[float | None, float | None], metres: float, away: bool
) -> tuple[float, Point | None]:
    """How far the character goes, and where they end up. With no goal or no positions, only the first."""
    x, y = point
    goal, short = (target.at, STOPS_SHORT) if target else (None, 0)
    if x is not None or y is not None:
        if actor.at is None:
            raise BrosokError(say("turn.no_position", name=actor.name))
        goal, short = (actor.at[0] if x is None else x, actor.at[1] if y is None else y), 0
    if actor.at is None or goal is None:
        return metres, actor.at
    if not away:
        metres = min(metres, max(0, between(actor.at, goal) - short))
    end = towards(actor.at, goal, -metres if away else metres)
    return metres, (round(end[0], 2), round(end[1], 2))


@action("turn")
def stand(ctx: Context, world: World, actor: Sheet) -> World:
    if not (actor.has(Condition.PRONE) or actor.has(Condition.CROUCHING)):
        raise BrosokError(say("turn.already_standing", name=actor.name))
    ctx.headline(say("turn.stands", name=actor.name))
    return world.put(actor.losing(Condition.PRONE, Condition.CROUCHING))


@action("turn")
def crouch(ctx: Context, world: World, actor: Sheet) -> World:
    if actor.has(Condition.CROUCHING):
        raise BrosokError(say("turn.already_crouching", name=actor.name))
    ctx.headline(say("turn.crouches", name=actor.name))
    return world.put(actor.losing(Condition.PRONE).gaining(Condition.CROUCHING))


@action("turn")
def lie(ctx: Context, world: World, actor: Sheet) -> World:
    if actor.has(Condition.PRONE):
        raise BrosokError(say("turn.already_prone", name=actor.name))
    ctx.headline(say("turn.lies", name=actor.name))
    return world.put(actor.gaining(Condition.PRONE))


@action("explosion")
def cover(ctx: Context, world: World, actor: Sheet, shelter: Shelter = Shelter.SOLID) -> World:
    """Whether there is any to take is for the game master to say. Moving leaves it."""
    if is_grappled(actor):
        raise BrosokError(say("turn.held", name=actor.name))
    exposed = actor.but(flimsy_cover=None).losing(*SHELTERS)
    if shelter is Shelter.FLIMSY:
        sheltered = exposed.but(flimsy_cover=FlimsyCover())
    else:
        sheltered = exposed.gaining(Condition.TRENCH if shelter is Shelter.TRENCH else Condition.COVER)
    if sheltered == actor:
        raise BrosokError(say("explosion.already_in_cover", name=actor.name))
    ctx.headline(say(f"explosion.hides_{shelter}", name=actor.name))
    return world.put(sheltered)


@action("explosion")
def extinguish(ctx: Context, world: World, actor: Sheet, target: Sheet | None = None) -> World:
    victim = target or actor
    if not victim.has(Condition.BURNING):
        raise BrosokError(say("explosion.not_burning", name=victim.name))
    if victim.has(Condition.IN_FIRE):
        raise BrosokError(say("explosion.still_in_fire", name=victim.name))
    ctx.note(ending_of(say, Condition.BURNING), label=victim.name)
    ctx.headline(say("explosion.extinguishes", name=actor.name))
    return world.put(victim.losing(Condition.BURNING))
