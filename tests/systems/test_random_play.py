"""Random orders in every installed game: each is done or cleanly refused, and every action succeeds.

Nothing here knows a game. Casts come from its demo and catalogue, edits from the fields of its sheet, and
orders from the signatures of its actions, so a new action is reached as soon as it is declared.
"""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from brosok import BrosokError, Language
from brosok.campaign.model.encoding import state_of, world_of
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.dice import Dice, SeededSource
from brosok.engine import FrozenMap, Order, Play, perform
from brosok.engine.actions import Lookup
from brosok.engine.parameters import Distances, Kind
from brosok.files import demo_scene
from brosok.files.worlds import read_character, reader_for
from brosok.records.descriptions import ValueKind, describe
from brosok.records.plain import dump
from brosok.render import plain_text
from brosok.systems import load_system, system_ids

FEWEST_GAMES, MOST_GAMES = 10, 200
"""Play goes on past the first figure only while some action has yet to succeed."""
ORDERS = 150
NUMBERS = (1, 1, 2, 3, 10, 60)
TEXTS = ("пятак", "{0}", "…")


def entries(world, *shelves):
    return [key for shelf in shelves for key in world.catalogue.shelf(shelf)]


def opening(random, system):
    """The demo, with a few of the catalogue's creatures."""
    world = demo(system)
    creatures = entries(world, "creatures")
    for number in range(3 if creatures else 0):
        creature = random.choice(creatures)
        newcomer = read_character(world, f"Гость {number}", {"base": creature})
        world = world.but(cast=(*world.cast, newcomer))
    return world


@cache
def demo(system):
    return demo_scene(system, Language.RU).world


def field_value(random, world, wanted):
    """What a game master might write in a field: catalogue entries, choices or a flag. Else None."""
    if wanted.shelves:
        return random.choice(entries(world, *wanted.shelves) or [None])
    match wanted.kind:
        case ValueKind.CHOICE:
            return random.choice(wanted.choices).value
        case ValueKind.FLAG:
            return random.random() < 0.5
        case ValueKind.LIST | ValueKind.CONDITIONS:
            values = [field_value(random, world, wanted.parts[0]) for _ in range(2)]
            return None if None in values else values
    return None


def edited(random, world):
    """Someone's sheet with other conditions and one more field changed, as `set` would change it."""
    before, fields = random.choice(world.cast), describe(world.system.sheet).fields
    values = {name: field_value(random, world, wanted) for name, wanted in fields.items()}
    changed = ("conditions", random.choice([name for name, value in values.items() if value is not None]))
    figures = dump(before) | {name: values[name] for name in changed}
    with suppress(BrosokError):
        return world.put(reader_for(world).read(world.system.sheet, figures).edited(before))
    return world


def argument(random, world, parameter):
    names = [each.name for each in world.cast]
    match parameter.kind:
        case Kind.CHARACTER if parameter.many:
            return tuple(random.choices(names, k=random.choice((0, 0, 1, 2))))
        case Kind.CHARACTER:
            return random.choice(names)
        case Kind.FLAG:
            return True
        case Kind.NUMBER | Kind.METRES:
            return max(parameter.range.low, min(random.choice(NUMBERS), parameter.range.high))
        case Kind.CHOICE:
            return random.choice(parameter.members)
        case Kind.DICE:
            return Dice.parse("2d6")
        case Kind.DISTANCES:
            return Distances({random.choice(names): random.choice(NUMBERS)})
        case Kind.SPAN:
            return random.choice(("1m", "5h", "3d"))
    known = list(parameter.among.choices(world)) if parameter.among else []
    if known and (not parameter.among.or_any_text or random.random() < 0.7):
        return random.choice(known)
    return random.choice((*TEXTS, *names))


def random_order(random, world, wanted):
    """Half of all orders go to the actions that are still wanted."""
    verbs = wanted if wanted and random.random() < 0.5 else list(world.system.actions)
    verb = world.system.actions[random.choice(verbs)]
    stated = (each for each in verb.parameters if each.required or random.random() < 0.25)
    return Order(
        verb=verb.id,
        actor=random.choice(world.cast).name if verb.has_actor else None,
        arguments=FrozenMap((each.name, argument(random, world, each)) for each in stated),
        force=random.random() < 0.8,
    )


class Answering(Play):
    def __init__(self, world, source, random):
        super().__init__(world.rulings, world.catalogue, source)
        self.random = random

    def choose(self, who, question, options):
        return self.random.choice(options)


def check_soundness(before, after, order):
    """What play makes, `set` must read back unchanged. The reader holds each game's own invariants."""
    assert len({sheet.name.casefold() for sheet in after.cast}) == len(after.cast), order
    for record in {after.scene, *after.cast} - {before.scene, *before.cast}:
        assert reader_for(after).read(type(record), dump(record)) == record, order


def play(random, world, source, succeeded):
    """One game. An action has succeeded if it was not refused, and its result does not say that it failed."""
    actions = world.system.actions
    for _ in range(ORDERS):
        if random.random() < 0.15:
            world = edited(random, world)
        order = random_order(random, world, [verb for verb in actions if not succeeded[verb]])
        ctx, language = Answering(world, source, random), random.choice(list(Language))
        try:
            after = perform(ctx, world, order)
        except BrosokError as refusal:
            assert not ctx.dice, order
            refusal.say(language)
            continue
        assert plain_text(MASTER_VIEW.notes(ctx.notes), language), order
        succeeded[order.verb] += MASTER_VIEW.facts(ctx.facts).get("success") is not False
        if not isinstance(actions[order.verb], Lookup):
            check_soundness(world, after, order)
            world = after
    return world


@pytest.mark.parametrize("game", system_ids())
def test_every_action_succeeds_in_random_play(game):
    system, random, succeeded = load_system(game), Random(4), Counter()
    for seed in range(MOST_GAMES):
        world = play(random, opening(random, system), SeededSource(seed), succeeded)
        assert world_of(state_of(world)) == world
        missed = [verb for verb in system.actions if not succeeded[verb]]
        if seed + 1 >= FEWEST_GAMES and not missed:
            break
    assert missed == []
