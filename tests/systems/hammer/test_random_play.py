"""Thousands of random orders: each is done or cleanly refused, and the world stays sound."""

from collections import Counter
from random import Random

from brosok import BrosokError, Language
from brosok.campaign.model.encoding import state_of, world_of
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.dice import SeededSource
from brosok.engine import FrozenMap, Order, Play, perform
from brosok.engine.actions import Lookup
from brosok.engine.parameters import Kind
from brosok.files import demo_scene
from brosok.files.worlds import read_character, reader_for
from brosok.records.plain import dump
from brosok.render import plain_text
from brosok.systems.hammer import HAMMER

GAMES, ORDERS = 30, 200
TEXTS = ("Гараж", "Склад", "Ким", "пятак", "{0}", "…", "граната", "ретранслятор", "бронежилет", "спецназ")


def argument(random, world, parameter):
    match parameter.kind:
        case Kind.CHARACTER:
            names = [random.choice(world.cast).name for _ in range(random.choice((0, 0, 1, 2)))]
            return tuple(names) if parameter.many else random.choice(world.cast).name
        case Kind.FLAG:
            return True
        case Kind.NUMBER | Kind.METRES:
            return min(random.choice((1, 2, 10, 60)), parameter.range.high)
        case Kind.CHOICE:
            return random.choice(parameter.members)
        case Kind.SPAN:
            return random.choice(("1m", "5h", "3d"))
    known = list(parameter.among.choices(world)) if parameter.among else []
    is_closed = parameter.among and not parameter.among.or_any_text
    return random.choice(known if known and (is_closed or random.random() < 0.5) else TEXTS)


def random_order(random, world):
    verb = random.choice(list(HAMMER.actions.values()))
    chosen = (each for each in verb.parameters if each.required or random.random() < 0.3)
    return verb, Order(
        verb=verb.id,
        actor=random.choice(world.cast).name if verb.has_actor else None,
        arguments=FrozenMap((each.name, argument(random, world, each)) for each in chosen),
        force=random.random() < 0.8,
    )


def check_soundness(world):
    assert len({sheet.name.casefold() for sheet in world.cast}) == len(world.cast)
    for sheet in world.cast:
        assert sheet.hp <= sheet.max_hp
        assert (sheet.hp <= 0) == (sheet.has("dying") or sheet.has("dead"))
        assert all(0 <= each.loaded <= each.full for each in (sheet.weapon, *sheet.spare))


def test_random_play():
    random, done = Random(4), Counter()
    start = demo_scene(HAMMER, Language.RU).world
    for creature in ("ringleader", "militant", "mesmerist"):
        start = start.but(cast=(*start.cast, read_character(start, creature, {"base": creature})))
    for seed in range(GAMES):
        world, source = start, SeededSource(seed)
        for _ in range(ORDERS):
            ctx = Play(world.rulings, world.catalogue, source)
            verb, order = random_order(random, world)
            try:
                after = perform(ctx, world, order)
            except BrosokError as refusal:
                assert not ctx.dice, order
                refusal.say(random.choice(list(Language)))
                continue
            done[verb.id] += 1
            assert plain_text(MASTER_VIEW.notes(ctx.notes), random.choice(list(Language))), order
            world = world if isinstance(verb, Lookup) else after
            check_soundness(world)
        assert world_of(state_of(world)) == world
        # What play makes, `set` must be able to read back unchanged.
        for record in (world.scene, *world.cast):
            assert reader_for(world).read(type(record), dump(record)) == record
    assert done.keys() == HAMMER.actions.keys()
    assert done.total() > 3000
