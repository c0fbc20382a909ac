"""Seeded fights of thousands of actions: by the tactics, and by orders picked at random."""

import random
from collections import Counter

import pytest

from brosok import BrosokError
from brosok.dice import SeededSource
from brosok.engine import Distances, FrozenMap, Order, Play, Question, is_decided, perform
from brosok.engine.actions import Lookup
from brosok.engine.parameters import Kind
from brosok.files import empty_world
from brosok.files.worlds import read_character
from brosok.records.plain import dump, load
from brosok.systems.silence import SILENCE
from brosok.systems.silence.equipment import ITEM_SHELVES
from brosok.systems.silence.rulings import Rulings

EMPTY = empty_world(SILENCE)
CREATURES, WEAPONS = (list(EMPTY.catalogue.shelf(name)) for name in ("creatures", "weapons"))
ITEMS = [item for shelf in ITEM_SHELVES for item in EMPTY.catalogue.shelf(shelf)]


def random_world(rng):
    world = EMPTY.but(
        rulings=load(
            Rulings,
            {
                "volley_armour": rng.choice(["each", "sum"]),
                "melee_vital": rng.choice(["double", "kill", "knockout"]),
                "small_blades": rng.choice(["blow", "stopped"]),
            },
        )
    )
    placed = rng.random() < 0.5
    for index in range(5):
        figures = {
            "base": rng.choice(CREATURES),
            "side": ["party", "foes"][index % 2],
            "hp": rng.choice([60, 400]),
        }
        figures |= {"weapon": rng.choice(WEAPONS), "inventory": rng.sample(ITEMS, 5)}
        if placed:
            figures["at"] = [rng.randint(0, 15), rng.randint(0, 15)]
        world = world.but(cast=(*world.cast, read_character(world, f"N{index}", figures)))
    return world


def random_order(rng, world):
    verb = rng.choice([each for each in SILENCE.own_actions if not isinstance(each, Lookup)])
    names = [each.name for each in world.cast]
    actor = world[world.fight.turn]
    arguments = {}
    for each in verb.parameters:
        if each.required or rng.random() < (0.8 if each.name == "distance" else 0.15):
            choices = {
                Kind.CHARACTER: [(name,) for name in names] if each.many else names,
                Kind.FLAG: [True],
                Kind.NUMBER: [n for n in (-3, 1, 2, 3, 5) if each.range.low <= n],
                Kind.METRES: [0, 0.5, 2, 5, 9, 30],
                Kind.CHOICE: each.members,
                Kind.DISTANCES: [Distances({name: 3}) for name in names],
                Kind.TEXT: ["armoury"] if each.name == "table" else [*actor.inventory, "grenade"],
            }
            arguments[each.name] = rng.choice(choices[each.kind])
    return Order(verb=verb.id, actor=actor.name if verb.has_actor else None, arguments=FrozenMap(arguments))


def numbers(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list) and key != "at":
            yield from numbers(value)
        elif isinstance(value, int):
            yield value


def play(world, order, source):
    ctx = Play(world.rulings, world.catalogue, source)
    try:
        after = perform(ctx, world, order)
    except Question:
        return world
    except BrosokError:
        assert not ctx.dice, f"{order} was refused after a roll"
        raise
    for before, sheet in zip(world.cast, after.cast, strict=True):
        if sheet is not before:
            assert min(numbers(dump(sheet))) >= 0, order
            assert sheet.hp <= sheet.max_hp
            assert sheet.hp or sheet.is_out
    return after


@pytest.mark.parametrize("by_tactics", [True, False])
def test_fights_never_crash_or_go_below_zero_and_tactics_are_never_refused(by_tactics):
    rng, source, done = random.Random(7), SeededSource(7), Counter()
    while done.total() < 3000:
        world = play(random_world(rng), Order(verb="fight"), source)
        while not is_decided(world) and world.fight.round < 12:
            actor = world[world.fight.turn]
            if actor.is_out or world.fight.actions_of(actor.name) <= 0:
                order = None
            else:
                order = SILENCE.tactic(world, actor) if by_tactics else random_order(rng, world)
            try:
                world = play(world, order or Order(verb="next"), source)
            except BrosokError:
                assert not by_tactics, order
                continue
            if order:
                done[order.verb] += 1
    fighting = {
        "shoot",
        "burst",
        "strike",
        "grenade",
        "detonate",
        "reload",
        "aim",
        "move",
        "cover",
        "lie",
        "swap",
    }
    assert fighting | {"windup"} <= done.keys()
