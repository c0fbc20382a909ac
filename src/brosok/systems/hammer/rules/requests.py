"""Requests to the authorities, which fall due on the game clock."""

from contextlib import nullcontext
from typing import Annotated, Unpack

from brosok.engine import D6, DAY, HOUR, Among, Entry, Noted, Side, Throw, action, lookup
from brosok.engine.clock import time_in_words
from brosok.engine.spans import span_in_words
from brosok.engine.world import LARGEST_CAST
from brosok.errors import BrosokError
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rules import gear
from brosok.systems.hammer.rules.arrivals import arrived
from brosok.systems.hammer.rules.buttons import for_the_requests
from brosok.systems.hammer.rules.checks import decides
from brosok.systems.hammer.rules.loads import check_loads
from brosok.systems.hammer.rules.modifiers import Slot, Terms, contest_of, modified
from brosok.systems.hammer.rules.wishes import RequestKind, Wish, who_comes, wish_in
from brosok.systems.hammer.sheet import Condition, Sheet, Skill
from brosok.systems.hammer.state import Context, Headcount, Request, World
from brosok.systems.hammer.words import news, say

DIFFICULTY = {RequestKind.ORDINARY: 10, RequestKind.PEOPLE: 20, RequestKind.EXOTIC: 40}
DELAY = {
    # What a d6 counts until arrival, after a success and after a failure. None: nothing comes.
    RequestKind.ORDINARY: (HOUR, DAY),
    RequestKind.EXOTIC: (DAY, None),
    RequestKind.PEOPLE: (HOUR, None),
}
USUAL_AUTHORITY = "kgb"
LARGE = (3, 10)
"""A request takes one penalty for each of these that its count is over."""


def _on_offer(world: World) -> dict[str, tuple[str, ...]]:
    """The catalogue's things and our own people, and those of its wishes that may come true."""

    def is_offered(entry: Entry | None) -> bool:
        value = entry and entry.value
        is_ours = isinstance(value, Sheet) and value.side == Side.PARTY
        return is_ours or (isinstance(value, Wish) and value.kind is not RequestKind.IMPOSSIBLE)

    offers = {
        name: spellings
        for shelf in ("wishes", "creatures")
        for name, spellings in gear.names_on(world.catalogue, shelf).items()
        if is_offered(gear.entry_of(world.catalogue, name, shelf))
    }
    return offers | gear.names_on(world.catalogue, *gear.SHELVES)


def _is_understood(world: World, what: str) -> bool:
    return wish_in(world.catalogue, what) is not None


@action("request")
def request(
    ctx: Context,
    world: World,
    actor: Sheet,
    what: Annotated[str, Among(_on_offer, or_any_text=True, understands=_is_understood)],
    *,
    count: Headcount = 1,
    kind: Noted[RequestKind | None] = None,
    to: Annotated[str, Among(lambda world: world.catalogue.spellings("authorities"))] = USUAL_AUTHORITY,
    justified: Noted[bool] = False,
    no_office: bool = False,
    **terms: Unpack[Terms],
) -> World:
    what = check_name(what)
    if what.isdigit():
        raise BrosokError(say("request.only_a_number", n=what))
    check_loads(ctx.catalogue, what, count)
    wish = wish_in(ctx.catalogue, what)
    kind = kind or _kind_of(ctx, actor, wish)
    count = max(count, wish.fewest) if wish else count
    people = RequestKind.PEOPLE in (kind, wish and wish.kind)
    made = Request(what=what, who=actor.name, side=actor.side, due=world.clock, count=count, people=people)
    asked = {"name": actor.name, "what": _in_words(ctx, made)}
    if kind is RequestKind.IMPOSSIBLE:
        ctx.result(chance=0, success=False, hours=None)
        ctx.headline(say("request.impossible", **asked), about=actor)
        return world

    odds = contest_of(ctx, actor, Skill.BUREAUCRACY, terms, difficulty=DIFFICULTY[kind])
    odds = odds.with_bonus(say("request.report"), when=justified)
    odds = odds.with_doublings([(-sum(count > most for most in LARGE), say("option.count"))])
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
    key = "request.granted" if success else "request.delayed"
    ctx.headline(say(key, **asked, span=span_in_words(delay)), about=actor)
    pending = sorted((*world.scene.requests, made.but(due=world.clock + delay)), key=lambda each: each.due)
    return world.with_scene(requests=tuple(pending))


def _kind_of(ctx: Context, actor: Sheet, wish: Wish | None) -> RequestKind:
    """The report says what a request was taken for, so that a wrong guess can be put right."""
    taken = say("request.taken_for", kind=wish.kind) if wish else say("request.taken_as_ordinary")
    ctx.note(taken, label=say("option.kind"), about=actor)
    return wish.kind if wish else RequestKind.ORDINARY


def _in_words(ctx: Context, asked: Request) -> object:
    """People are counted by the head, or a squad of three would read as three squads."""
    if asked.people and asked.count > 1:
        return say("request.heads", what=gear.item_name(ctx.catalogue, asked.what), n=asked.count)
    return gear.items_in_words(ctx.catalogue, asked.what, asked.count)


def deliver(ctx: Context, world: World) -> World:
    """Gear goes to whoever asked or, if they are gone, to a comrade.

    With nobody to take it, or no room in the scene for so many people, a request waits.
    """
    pending = []
    for each in world.scene.requests:
        takers = [sheet for sheet in world.cast if sheet.side == each.side and not sheet.has(Condition.DEAD)]
        taker = min(takers, key=lambda sheet: sheet.name != each.who, default=None)
        is_crowded = each.people and len(world.cast) + each.count > LARGEST_CAST
        if each.due > world.clock or taker is None or is_crowded:
            pending.append(each)
        elif each.people:
            world = _reinforced(ctx, world, each)
        else:
            ctx.note(news(say("request.delivered", what=_in_words(ctx, each))), label=taker.name, about=taker)
            taker = gear.receiving(ctx, taker, each.what, each.count)
            gear.warn_of_the_load(ctx, world, taker)
            world = world.put(taker)
    return world.with_scene(requests=tuple(pending))


def _reinforced(ctx: Context, world: World, due: Request) -> World:
    person = who_comes(ctx.catalogue, due.what, due.side)
    for _ in range(due.count):
        world = arrived(ctx, world, person, numbered=due.count > 1)
    names = tuple(sheet.name for sheet in world.cast[-due.count :])
    ctx.note(news(say("request.arrived", what=due.what, names=names)), label=say("request.reinforcements"))
    return world


def awaited_by_the_party(world: World) -> list[Request]:
    return [each for each in world.scene.requests if each.side == Side.PARTY]


@lookup("request", buttons=for_the_requests)
def requests(ctx: Context, world: World) -> None:
    awaited = awaited_by_the_party(world)
    for each in world.scene.requests:
        what = _in_words(ctx, each)
        span = span_in_words(max(each.due - world.clock, 1))
        line = say("request.awaited", what=what, span=span, time=time_in_words(each.due))
        with nullcontext() if each in awaited else ctx.in_secret():
            ctx.note(line, label=each.who)
    ctx.result(requests=tuple(awaited))
    ctx.headline(say("request.list" if awaited else "request.none"))
