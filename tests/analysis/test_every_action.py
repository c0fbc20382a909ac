"""For every action of every installed game, exact odds agree with play."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import sqrt
from pathlib import Path

import pytest

from brosok import BrosokError, Language, load_scenes, play_scene
from brosok.analysis import Plan, action_odds
from brosok.analysis.actions import EVENTS
from brosok.campaign.chances import action_notes
from brosok.campaign.sight import MASTER_SIGHT
from brosok.dice import SeededSource
from brosok.engine import Play, perform
from brosok.engine.actions import Lookup
from brosok.files import Step, demo_scene
from brosok.language import parse, with_actor
from brosok.render import plain_text
from brosok.systems import load_system, system_ids

PLAYS = 400
ACTIONS = [
    (system, name)
    for system in system_ids()
    for name, action in load_system(system).actions.items()
    if not isinstance(action, Lookup)
]


@cache
def steps_of(system):
    """By verb, the scenes cut short at a step with that verb. Those that draw most dice come first."""
    files = sorted((Path(__file__).parents[1] / "systems" / system / "scenes").glob("*.yaml"))
    demo, game = demo_scene(load_system(system), Language.EN), load_system(system)
    examples = [Step(game.say(f"example.{verb}").say(Language.EN), None, {}, 0) for verb in game.actions]
    scenes = [scene for file in files for scene in load_scenes(file)]
    scenes += [replace(demo, steps=(*demo.steps[:count], step)) for step in examples for count in (0, 9)]
    found = {}
    for scene in scenes:
        for place, step in enumerate(scene.steps):
            with suppress(BrosokError):
                verb = parse(step.do, scene.world).verb.id
                found.setdefault(verb, []).append((replace(scene, steps=scene.steps[:place]), step))
    return {verb: sorted(cases, key=lambda case: -len(case[1].dice or ())) for verb, cases in found.items()}


def exact_odds_of(system, verb):
    for scene, step in steps_of(system).get(verb, ()):
        world = play_scene(scene, SeededSource(1)).world
        with suppress(BrosokError):
            odds = action_odds(world, Plan(step.do, (with_actor(parse(step.do, world), world),)), share=0.1)
            if odds.method == "exact":
                return odds
    pytest.fail(f"no scene has a `{verb}` whose odds are exact")


class Unattended(Play):
    def __init__(self, world, source):
        super().__init__(world.rulings, world.catalogue, source)
        self.answer = world.system.answer

    def choose(self, who, question, options):
        return self.answer(who, options)


def features(world, events):
    """Everything that is compared: each event, and each value of each field of the sheets, scene and fight."""
    records = {each.name: each for each in world.cast} | {"scene": world.scene, "fight": world.fight}
    fields = [(name, *field) for name, each in records.items() if each for field in vars(each).items()]
    return [*events, *fields]


@pytest.mark.parametrize(("system", "verb"), ACTIONS)
def test_chances_add_up_to_one_and_play_agrees_with_them(system, verb):
    odds = exact_odds_of(system, verb)
    assert sum(chance for *_, chance in odds.ends.chances()) == 1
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
        facts = MASTER_SIGHT.facts(ctx.facts)
        seen.update(features(after, [event for event, names in EVENTS.items() if any(map(facts.get, names))]))
    for feature in expected | seen:
        p = min(expected[feature], 1)
        assert abs(seen[feature] - plays * p) <= 4.5 * sqrt(plays * p * (1 - p)) + 3 * (0 < p < 0.05) + 1e-6

    for language in Language:
        assert plain_text(action_notes([odds]), language)
