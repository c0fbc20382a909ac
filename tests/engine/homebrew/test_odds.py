"""Homebrew's exact odds are those of its play, and forecasts remember no more than they may."""

import json
from collections import Counter
from fractions import Fraction
from math import inf, sqrt
from pathlib import Path
from random import Random

import pytest

from brosok import load_scenes
from brosok.analysis import action_odds, forecast
from brosok.analysis.sampling import Sampling
from brosok.analysis.simulator import Simulator
from brosok.dice import SeededSource
from brosok.engine import Order, Play, perform
from brosok.engine.homebrew.tactics import round_horizon, tactic
from brosok.files.scenes import read_scenes
from brosok.language import parse

PLAYS = 200


def world_of(text):
    return read_scenes(text)[0].world


@pytest.mark.parametrize("path", ["Alpha.hp", "result.total", "result.damage"])
def test_the_attack_of_steel_ruins_as_a_pack_has_the_odds_of_the_python_rule(path):
    book = world_of("""
        system: ruins
        cast:
          Drifter: {strength: 15, weapon: {damage: 2d6, attribute: strength, bonus: 1}}
          Alpha: {side: foes, hp: 20, base_defence: 14, resistance: 5}
    """)
    pack = load_scenes(Path(__file__).with_name("ruins_as_own.yaml"))[0].world
    theirs, ours = (action_odds(world, "Drifter: attack Alpha", path) for world in (book, pack))
    assert ours.method == theirs.method == "exact"
    assert len(ours.value) > 10
    assert dict(ours.value) == dict(theirs.value)


def test_rolls_that_nothing_reads_any_more_do_not_multiply_the_work():
    world = world_of("""
        system: own
        catalogue:
          abilities:
            flurry:
              everyone: true
              target: foe
              steps:
                - repeat: 8
                  steps:
                    - {roll: d20, as: a}
                    - {roll: d6, as: b}
                    - {if: a > 10, then: [{damage: b}]}
        cast: {Ann: {}, Orc: {side: foes, hp: 48}}
    """)
    odds = action_odds(world, "Ann: flurry Orc", "Orc.hp")
    assert odds.method == "exact"
    assert (odds.value[48], odds.value[0]) == (Fraction(1, 2**8), Fraction(1, 12**8))


class RandomPack:
    """A scene with a random ability, weapon and condition. `depth` keeps its exact odds small."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.game = self.random.choice(["own", "own", "ruins", "silence", "hammer"])

    def formula(self, *known):
        one = self.random.choice
        name = one(["grit", "luck2", "hp % 3", "dazed", *known])
        dice = one(["d2", "d3", "2d2kh1", "(grit)d2", "d(grit + 1)", "die", "2d3cs>=2"])
        return one(
            [dice, f"{dice} + {name}", f"max({dice}, {name})", f"if(d2 = 1, {dice}, {name})", f"{dice} - 1"]
        )

    def steps(self, depth, *known):
        return [self.step(depth, known) for _ in range(self.random.randint(1, 2))]

    def step(self, depth, known):
        formula, who = self.formula(*known), {"who": "self"} if self.random.random() < 0.3 else {}
        plain = [
            {"damage": formula, **who},
            {"damage": formula, "armour": True},
            {"heal": formula, **who},
            {"change": {"grit": f"1 - ({formula})"}, **who},
            {"condition": self.random.choice(["+dazed", "-dazed"]), **who},
        ]
        if not depth or self.random.random() < 0.3:
            return self.random.choice(plain)

        def inner(*more):
            return self.steps(depth - 1, *known, *more)

        return self.random.choice([
            lambda: {"if": f"{formula} > 1 and not d3 = 1", "then": inner(), "else": inner()},
            lambda: {"by": formula, "as": "r", "bands": {"1-": inner("r"), "3+": inner("r", "r.natural")}},
            lambda: {"repeat": "d2", "until": "d2 = 1", "steps": inner()},
            lambda: {"each": "foes", "steps": self.steps(0, *known)},
            lambda: {"table": "t"},
        ])()  # fmt: skip

    def scene(self):
        catalogue = {
            "values": {"grit": {"pool": 2}, "luck2": {"is": "grit + 1"}, "die": {"dice": "d2"}},
            "conditions": {"dazed": {"modifiers": [{"slot": "r", "value": "-d2"}], "on_end": self.steps(0)}},
            "tables": {"t": [{"result": "a", "steps": [{"damage": "d2"}]}, {"result": "b"}]},
            "abilities": {
                "trick": {"everyone": True, "main": True, "target": "foe", "steps": self.steps(2)},
                "other": {"steps": [{"roll": "d2", "as": "r"}]},
            },
        }
        cast = {
            "Ann": {"hp": 4, "max_hp": 6, "on_hit": self.steps(0, "amount"), "conditions": ["dazed"]},
            "Orc": {"side": "foes", "hp": 4, "on_hurt": self.steps(0, "amount"), "on_fall": self.steps(0)},
            "Imp": {"side": "foes", "hp": 2, "conditions": ["dazed"]},
        }
        return json.dumps({"system": self.game, "catalogue": catalogue, "cast": cast})


@pytest.mark.parametrize("seed", range(16))
def test_the_odds_of_a_random_pack_agree_with_its_play_and_its_forecasts(seed):
    world = world_of(RandomPack(seed).scene())
    odds = action_odds(world, "Ann: trick Orc")
    assert odds.method == "exact"
    chances = Counter()
    for end, _, chance in odds.ends.chances():
        chances[end.world] += chance

    order, source = parse("Ann: trick Orc", world).order, SeededSource(seed)
    forecasting = Sampling(world, Random(seed).random)
    for context in (lambda: Play(world.rulings, world.catalogue, source), lambda: forecasting):
        played = Counter(perform(context(), world, order) for _ in range(PLAYS))
        assert played.keys() <= chances.keys()
        for end, chance in chances.items():
            assert abs(played[end] - PLAYS * chance) <= 2 + 4.5 * sqrt(PLAYS * chance * (1 - chance))


def duel(needs, more=""):
    return world_of(f"""
        system: own
        catalogue:
          abilities:
            poke: {{everyone: true, target: foe, steps: [{{damage: d2 - 1}}]}}
            doom: {{target: foe, worth: 2, needs: {needs}, steps: [{{damage: 99}}]}}
            {more}
        cast: {{Ann: {{abilities: [doom]}}, Orc: {{side: foes}}}}
    """)


@pytest.mark.parametrize(
    ("needs", "horizon", "rounds"), [("round > 3", 4, 4), ("3 = round", 4, 3), ("round % 5 = 0", inf, 5)]
)
def test_a_forecast_keeps_the_round_as_far_as_a_formula_reads_it(needs, horizon, rounds):
    world = duel(needs)
    assert round_horizon(world) == horizon
    remembering = Simulator(world).run("seed", 60)
    assert remembering.rounds == {rounds: 60}
    assert remembering == Simulator(world, most_positions=0).run("seed", 60)


def test_tactics_take_the_legal_ability_of_the_greatest_worth():
    world = world_of("""
        system: own
        catalogue:
          values: {mana: {pool: 1}}
          abilities:
            poke: {everyone: true, target: foe, steps: [{damage: 1}]}
            storm: {target: foes, cost: {mana: 1}, worth: 3, steps: [{damage: 1}]}
            mend: {target: ally, worth: 2 * (target.hp < target.max_hp), steps: [{heal: 9}]}
            sing: {everyone: true, steps: [{say: la}]}
        cast:
          Ann: {abilities: [storm, mend]}
          Bob: {hp: 3, max_hp: 9}
          Orc: {side: foes, hp: 9}
          Imp: {side: foes, hp: 5}
    """)
    chosen = []
    for _ in range(3):
        chosen.append(tactic(world, world["Ann"]))
        world = perform(Play(world.rulings, world.catalogue, SeededSource(1)), world, chosen[-1])
    assert chosen == [
        Order.of("ability:storm", "Ann", target="Imp", others=("Orc",)),
        Order.of("ability:mend", "Ann", target="Bob"),
        Order.of("ability:poke", "Ann", target="Imp"),
    ]


def test_a_books_forecast_uses_abilities_and_triggers():
    plain = "system: ruins\ncast: {Ann: {}, Rat: {side: foes, %s}}\ncatalogue: {abilities: {doom: %s}}"
    doom = "{target: foe, steps: [{damage: 99}]}"
    for gift, low, high in (
        ("", 0.3, 0.7),
        ("abilities: [doom]", 0.95, 1),
        ("on_turn_start: [{heal: 9}]", 0.95, 1),
    ):
        wins = forecast(world_of(plain % (gift, doom)), fights=80, seed=1).to_json()["wins"]
        assert low <= wins["foes"]["p"] <= high, gift
