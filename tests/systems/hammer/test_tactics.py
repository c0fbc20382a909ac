from random import Random

import pytest

from brosok.dice import SeededSource
from brosok.engine import Fight, FrozenMap, Order, Play, is_decided, perform
from brosok.files import empty_world
from brosok.systems.hammer import HAMMER


@pytest.mark.parametrize(
    ("kim", "others", "verb", "arguments"),
    [
        ("{}", "", "attack", {"target": "Бандит", "others": ()}),
        ("{weapon: pkm}", "", "attack", {"target": "Бандит", "others": ("Главарь", "Бандит")}),
        ("{weapon: ak74, at: [5, 0]}", "", "attack", {"target": "Бандит", "others": ("Бандит",)}),
        ("{weapon: rgd5}", "Лев: {at: [1, 0]}", "attack", {"target": "Бандит", "others": ("Лев",)}),
        (
            "{weapon: rgd5, at: [0, 1]}",
            "Лев: {at: [1, 1]}",
            "attack",
            {"target": "Бандит", "others": ("Лев",)},
        ),
        ("{weapon: {ammo: 0}, gear: [патроны]}", "", "reload", {}),
        ("{weapon: {loaded: 0}}", "", "reload", {}),
        ("{weapon: {base: rpg7, ammo: 0}, gear: [rpg_round]}", "", "reload", {}),
        ("{weapon: {ammo: 0}, spare: [knife], gear: [ПМ]}", "", "equip", {"item": "pm"}),
        ("{weapon: {ammo: 0}}", "", "cover", {}),
        ("{weapon: {ammo: 0}, conditions: [cover]}", "", None, None),
        ("{hp: 2, max_hp: 4}", "", "cover", {}),
        ("{hp: 2, max_hp: 4}", "Лев: {}", "attack", {"target": "Бандит", "others": ()}),
        ("{skills: [first_aid]}", "Лев: {hp: 0}", "aid", {"target": "Лев"}),
        ("{skills: [first_aid]}", "Лев: {hp: -1}", "attack", {"target": "Бандит", "others": ()}),
    ],
)
def test_what_is_done_first(world_of, kim, others, verb, arguments):
    world = world_of(f"""
cast:
  Ким: {kim}
  Главарь: {{side: foes, at: [10, 0]}}
  Бандит: {{side: foes, rank: extra, at: [0, 0]}}
  {others}
""").but(fight=Fight(round=1, turn="Ким", actions=FrozenMap({"Ким": 1})))
    order = HAMMER.tactic(world, world["Ким"])
    assert order == (verb and Order(verb=verb, actor="Ким", arguments=FrozenMap(arguments)))


def random_fight(random):
    world = empty_world(HAMMER)
    creatures, weapons = (
        [entry.value for entry in world.catalogue.shelf(shelf).values()] for shelf in ("creatures", "weapons")
    )
    cast = tuple(
        random.choice(creatures).but(
            name=f"N{number}",
            side=("party", "foes")[number % 2],
            weapon=random.choice(weapons),
            at=random.choice([None, (random.randint(-5, 5), random.randint(-5, 5))]),
        )
        for number in range(random.randint(2, 6))
    )
    return world.but(cast=cast)


def test_no_order_is_refused_and_every_fight_ends():
    random, verbs = Random(1), set()
    for seed in range(120):
        world = random_fight(random)
        ctx = Play(world.rulings, world.catalogue, SeededSource(seed))
        world = perform(ctx, world, Order(verb="fight"))
        for _ in range(3000):
            order = HAMMER.tactic(world, world[world.fight.turn]) or Order(verb="next")
            verbs.add(order.verb)
            world = perform(ctx, world, order)
            if is_decided(world):
                break
        assert is_decided(world)
    assert verbs == {"attack", "reload", "cover", "equip", "aid", "psi", "next"}
