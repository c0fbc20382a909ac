"""Requests to the authorities, which fall due on the game clock."""

from contextlib import nullcontext
from enum import StrEnum
from typing import Annotated, Unpack

from brosok.engine import D6, DAY, HOUR, Among, Catalogue, Noted, Side, Throw, action, lookup, verdict
from brosok.engine.clock import time_in_words
from brosok.engine.spans import span_in_words
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rules import gear
from brosok.systems.hammer.rules.arrivals import arrived, extra
from brosok.systems.hammer.rules.checks import decides
from brosok.systems.hammer.rules.modifiers import Slot, Terms, contest_of, modified
from brosok.systems.hammer.sheet import Condition, Sheet, Skill
from brosok.systems.hammer.state import Context, Headcount, Request, World
from brosok.systems.hammer.words import say


class RequestKind(StrEnum):
    ORDINARY = "ordinary"
    EXOTIC = "exotic"
    PEOPLE = "people"
    IMPOSSIBLE = "impossible"


DIFFICULTY = {RequestKind.ORDINARY: 10, RequestKind.PEOPLE: 20, RequestKind.EXOTIC: 40}
DELAY = {
    # What a d6 counts until arrival, after a success and after a failure. None: nothing comes.
    RequestKind.ORDINARY: (HOUR, DAY),
    RequestKind.EXOTIC: (DAY, None),
    RequestKind.PEOPLE: (HOUR, None),
}
USUAL_AUTHORITY = "kgb"


def _on_offer(world: World) -> dict[str, tuple[str, ...]]:
    people = gear.names_on(world.catalogue, "creatures")
    ours = {name: spellings for name, spellings in people.items() if _our_people(world.catalogue, name)}
    return ours | gear.names_on(world.catalogue, *gear.SHELVES)


@action("request")
def request(
    ctx: Context,
    world: World,
    actor: Sheet,
    what: Annotated[str, Among(_on_offer, or_any_text=True)],
    *,
    count: Headcount = 1,
    kind: Noted[RequestKind | None] = None,
    to: Annotated[str, Among(lambda world: world.catalogue.spellings("authorities"))] = USUAL_AUTHORITY,
    justified: Noted[bool] = False,
    no_office: bool = False,
    **terms: Unpack[Terms],
) -> World:
    what = check_name(what)
    kind = kind or _usual_kind(ctx.catalogue, what)
    asked = {"name": actor.name, "what": gear.items_in_words(ctx.catalogue, what, count)}
    if kind is RequestKind.IMPOSSIBLE:
        ctx.result(chance=0, success=False, hours=None)
        ctx.headline(say("request.impossible", **asked), about=actor)
        return world

    odds = contest_of(ctx, actor, Skill.BUREAUCRACY, terms, difficulty=DIFFICULTY[kind])
    odds = odds.with_bonus(say("request.report"), when=justified)
    odds = modified(ctx, actor, Slot.REQUEST, odds, to, kind)
    success = decides(ctx, say("request.label"), odds, actor)
    if_granted, if_not = DELAY[RequestKind.EXOTIC if no_office and kind is RequestKind.ORDINARY else kind]
    unit = if_granted if success else if_not
    if unit is None:
        ctx.result(hours=None)
        key = "request.turned_down" if kind is RequestKind.PEOPLE else "request.unavailable"
        ctx.headline(say(key, **asked), about=actor)
        return world

    delay = unit * ctx.roll(Throw(say("request.hours" if unit == HOUR else "request.days"), D6, by=actor))
    ctx.result(hours=actor.private(delay // HOUR))
    ctx.headline(
        say("request.coming", **asked, verdict=verdict(success), span=span_in_words(delay)), about=actor
    )
    people = kind is RequestKind.PEOPLE or _our_people(ctx.catalogue, what) is not None
    made = Request(
        what=what, who=actor.name, side=actor.side, due=world.clock + delay, count=count, people=people
    )
    pending = sorted((*world.scene.requests, made), key=lambda each: each.due)
    return world.with_scene(requests=tuple(pending))


def _usual_kind(catalogue: Catalogue, what: str) -> RequestKind:
    if item := gear.entry_of(catalogue, what):
        return RequestKind.EXOTIC if item.value.rare else RequestKind.ORDINARY
    return RequestKind.PEOPLE if _our_people(catalogue, what) else RequestKind.ORDINARY


def _our_people(catalogue: Catalogue, what: str) -> Sheet | None:
    entry = gear.entry_of(catalogue, what, "creatures")
    return entry.value if entry and entry.value.side == Side.PARTY else None


def deliver(ctx: Context, world: World) -> World:
    """Gear goes to whoever asked or, if they are gone, to a comrade. With nobody to take it, it waits."""
    pending = []
    for each in world.scene.requests:
        takers = [sheet for sheet in world.cast if sheet.side == each.side and not sheet.has(Condition.DEAD)]
        taker = min(takers, key=lambda sheet: sheet.name != each.who, default=None)
        if each.due > world.clock or taker is None:
            pending.append(each)
        elif each.people:
            world = _reinforced(ctx, world, each)
        else:
            taker = gear.carrying(taker, each.what, each.count)
            what = gear.items_in_words(ctx.catalogue, each.what, each.count)
            ctx.note(say("request.delivered", what=what), label=taker.name, about=taker)
            gear.warn_of_the_load(ctx, world, taker)
            world = world.put(taker)
    return world.with_scene(requests=tuple(pending))


def _reinforced(ctx: Context, world: World, due: Request) -> World:
    name = due.what[:1].upper() + due.what[1:]
    person = (_our_people(ctx.catalogue, due.what) or extra(name, due.side)).but(name=name, side=due.side)
    for _ in range(due.count):
        world = arrived(ctx, world, person, numbered=due.count > 1)
    names = tuple(sheet.name for sheet in world.cast[-due.count :])
    ctx.note(say("request.arrived", what=due.what, names=names), label=say("request.reinforcements"))
    return world


def awaited_by_the_party(world: World) -> list[Request]:
    return [each for each in world.scene.requests if each.side == Side.PARTY]


@lookup("request")
def requests(ctx: Context, world: World) -> None:
    awaited = awaited_by_the_party(world)
    for each in world.scene.requests:
        what = gear.items_in_words(ctx.catalogue, each.what, each.count)
        span = span_in_words(max(each.due - world.clock, 1))
        line = say("request.awaited", what=what, span=span, time=time_in_words(each.due))
        with nullcontext() if each in awaited else ctx.in_secret():
            ctx.note(line, label=each.who)
    ctx.result(requests=tuple(awaited))
    ctx.headline(say("request.list" if awaited else "request.none"))
