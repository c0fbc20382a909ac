"""For every action of every installed game, exact odds agree with play."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest

from brosok import Language, load_scenes
from brosok.analysis import action_odds, read_plans
from brosok.analysis.ends import EVENTS, HURTS_FRIEND, HURTS_SELF
from brosok.campaign.views.chances import action_notes
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.dice import SeededSource
from brosok.engine import Enumeration, Play, perform
from brosok.engine.actions import Lookup
from brosok.files import demo_scene
from brosok.language import parse
from brosok.render import plain_text
from brosok.systems import load_system, system_ids

PLAYS = 400


def questions():
    """Those of actions.yaml and, for an action that is not there, its own example in the game's demo."""
    asked = set()
    for scene in load_scenes(Path(__file__).with_name("actions.yaml")):
        world = scene.world
        for step in scene.steps:
            order = parse(step.do, world).order
            asked.add((world.system.id, order.verb))
            yield pytest.param(world, step.do, id=f"{world.system.id}: {step.do}")
            if order.verb == "fight":
                world = perform(Unattended(world, SeededSource(1)), world, order)
    for system in map(load_system, system_ids()):
        for verb, action in system.actions.items():
            if (system.id, verb) not in asked and not isinstance(action, Lookup):
                world, example = demo_scene(system, Language.EN).world, system.say(f"example.{verb}")
                yield pytest.param(world, example.say(Language.EN), id=f"{system.id}: {verb}")


class Unattended(Play):
    def __init__(self, world, source):
        super().__init__(world.rulings, world.catalogue, source)
        self.answer = world.system.answering(world)

    def choose(self, who, question, options):
        return self.answer(who, options)


def features(world, events):
    """Everything that is compared: each event, and each value of each field of the sheets, scene and fight."""
    records = {each.name: each for each in world.cast} | {"scene": world.scene, "fight": world.fight}
    fields = [(name, *field) for name, each in records.items() if each for field in vars(each).items()]
    return [*events, *fields]


def risks(before, after, actor):
    friends = [each for each in before.cast if actor and each.side == before[actor].side]
    return {HURTS_SELF if x.name == actor else HURTS_FRIEND for x in friends if after[x.name].hp < x.hp}


@pytest.fixture
def covered(monkeypatch):
    """For each rule and sub-rule, the chances of its replays added up, before merging scales them to 1."""
    sums, replays = set(), Enumeration._replays

    def counted(self, rule):
        ends = list(replays(self, rule))
        sums.add(sum(Fraction(weight, total) for *_, weight, total in ends))
        return ends

    monkeypatch.setattr(Enumeration, "_replays", counted)
    return sums


@pytest.mark.parametrize(("world", "line"), list(questions()))
def test_chances_add_up_to_one_and_play_agrees_with_them(world, line, covered):
    (plan,) = read_plans(line, world, world.cast[0].name)
    odds = action_odds(world, plan)
    assert odds.method == "exact"
    assert covered == {1}
    expected, possible = Counter(), set()
    for end, _, chance in odds.ends.chances():
        expected.update(dict.fromkeys(features(*end), float(chance)))
        possible.add(end.world)

    seen, source = Counter(), SeededSource(7)
    plays = PLAYS if len(odds.ends.branches) > 1 else 5
    for _ in range(plays):
        ctx = Unattended(odds.world, source)
        after = perform(ctx, odds.world, odds.plan.orders[0])
        assert after in possible
        facts = MASTER_VIEW.facts(ctx.facts)
        events = {event for event, names in EVENTS.items() if any(map(facts.get, names))}
        seen.update(features(after, events | risks(odds.world, after, plan.orders[0].actor)))
    for feature in expected | seen:
        p = min(expected[feature], 1)
        assert abs(seen[feature] - plays * p) <= 4.5 * sqrt(plays * p * (1 - p)) + 3 * (0 < p < 0.05) + 1e-6

    for language in Language:
        assert plain_text(action_notes([odds]), language)
