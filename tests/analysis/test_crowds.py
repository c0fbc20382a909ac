"""Odds that add the outcomes of several victims, against the same rules with every outcome multiplied out."""

import gc
import json
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from brosok.analysis import ActionOdds, action_odds, read_plans
from brosok.analysis.ends import ends_of
from brosok.analysis.marginals import left_open
from brosok.campaign.verbs.harm import damage
from brosok.campaign.words import say
from brosok.engine import Fight
from brosok.engine.homebrew.sources import sources
from brosok.engine.open_sheets import SheetIsRead, one_of, possible, varies
from brosok.errors import BrosokError
from brosok.files import read_scenes
from brosok.language.scope import verbs_of
from brosok.systems.silence.terms import Condition

SMALL = {"kind": "grenade", "radius": 6, "blast": "3+d2", "fragments": "d2", "fragment": "8"}
BOOKLESS = {"fragment_zones": False}


def world_of(system, cast, **rest):
    return read_scenes(json.dumps({"system": system, "cast": cast, **rest}))[0].world


def silence(grenade=None, thrower=None, foe=None, rulings=BOOKLESS, **rest):
    cast = {
        "G": {"weapon": SMALL | (grenade or {}), "at": [0, -7], "hp": 12, "aim": 10, **(thrower or {})},
        "A": {"side": "foes", "at": [0, 0], "hp": 20},
        "B": {"side": "foes", "at": [1, 1], "hp": 12, **(foe or {})},
        "C": {"at": [0, -5], "hp": 12},
    }
    return world_of("silence", cast, rulings=rulings, **rest)


def homebrew(steps, foes=3, actor=None, foe=None, ability=None, **shelves):
    cast = {"G": {"hp": 3, "max_hp": 6, **(actor or {})}, "C": {"hp": 3}}
    cast |= {name: {"side": "foes", "hp": 3, **(foe or {})} for name in "ABDEFHIJKLMN"[:foes]}
    blast = {"everyone": True, "steps": steps, **(ability or {})}
    return world_of("ruins", cast, catalogue={"abilities": {"boom": blast}, **shelves})


def hammer(foes=2):
    cast = {"G": {"weapon": "rgd5"}, "C": {}} | {name: {"side": "foes"} for name in "ABDEFHIJKLMN"[:foes]}
    return world_of("hammer", cast, rulings={"streak_limit": 4})


def each(*steps, of="foes"):
    return {"each": of, "steps": list(steps)}


WOUND = {"damage": "d4"}
AIMED = {"target": "foe", "main": True}
STING = {"on_hit": [{"damage": 1}]}
EXPOSED = {"modifiers": [{"slot": "defence", "value": "0 - hp"}]}
SAVE = {"check": "strength", "failure": [{"damage": 2}]}
ASKED = {"ask": "Well?", "options": {"yes": [{"if": "target.hp = 1", "then": [SAVE]}], "no": [WOUND]}}
ADDED = {
    "a throw that may miss": (silence(), "G: grenade A"),
    "zones": (silence({"fragments": "1"}, rulings={}).without("C"), "G: detonate A distance=3"),
    "gas": (silence({"effect": "gas"}), "G: grenade A"),
    "fire": (silence({"effect": "incendiary"}).without("C"), "G: detonate A distance=1"),
    "before another command": (silence(thrower={"at": [0, -20]}), "G: detonate A distance=1; G: lie"),
    "before a check with a modifier": (
        silence(thrower={"at": [0, -20], "conditions": ["ague"]}, rulings={}).without("C"),
        "G: detonate A distance=1; G: check mind",
    ),
    "a reaction": (silence(), "G: grenade A react=cover"),
    "after another command": (silence(), "B: lie; G: grenade A"),
    "a victim who stings": (silence(foe=STING), "G: grenade A"),
    "a modifier": (silence(foe={"modifiers": [{"slot": "roll", "value": "hp"}]}), "G: grenade A"),
    "a mass attack": (hammer(), "G: attack A B C G"),
    "each": (homebrew([each(WOUND, of="everyone")]), "G: boom"),
    "one roll and a check each": (
        homebrew([{"roll": "d3", "as": "r"}, each({"check": "strength", "failure": [{"damage": "r"}]})]),
        "G: boom",
    ),
    "an aimed area": (homebrew([each(WOUND)], ability=AIMED), "G: boom A"),
    "two steps for several targets": (
        homebrew([WOUND, {"if": "d2 = 1", "then": [{"heal": "d2"}]}], ability={"target": "foes"}),
        "G: boom A B D",
    ),
    "a timed condition": (homebrew([each(WOUND, {"condition": "+prone", "for": "d2 rounds"})]), "G: boom"),
    "timers before another command": (
        homebrew([each({"condition": "+prone", "for": "d2 rounds"})]),
        "G: boom; G: check strength",
    ),
    "a drain that the victims share": (homebrew([each(WOUND, {"heal": "d2", "who": "self"})]), "G: boom"),
    "an actor who is read afterwards": (homebrew([each(WOUND, of="allies"), {"heal": "hp"}]), "G: boom"),
    "triggers that nobody bears": (
        homebrew([each(WOUND)], conditions={"x": {"on_fall": [WOUND]}}),
        "G: boom",
    ),
    "a group's damage": (homebrew([WOUND]), "damage A, B, D d4 each"),
}
MULTIPLIED = {
    "a thrower who stings": (silence(thrower=STING).without("C"), "G: grenade A"),
    "a victim who bursts": (silence(foe={"on_fall": [each(WOUND)]}).without("A"), "G: grenade B"),
    "a command that reads the victims": (silence(), "G: detonate A distance=5; A: lie; B: lie"),
    "a check that depends on an earlier one": (
        homebrew([SAVE, ASKED], ability={"target": "foes"}),
        "G: boom A B",
    ),
    "a modifier that the victims may gain": (
        homebrew([each({"if": "d2 = 1", "then": [{"condition": "+x"}]})], conditions={"x": EXPOSED}),
        "G: boom; G: attack B",
    ),
    "an actor who stings": (homebrew([each(WOUND)], actor=STING, ability=AIMED), "G: boom A"),
    "victims who strike back": (homebrew([each(WOUND)], foe={"on_hurt": [{"damage": 1}]}), "G: boom"),
    "victims who burst": (homebrew([each(WOUND)], foe={"on_fall": [{"damage": 1}]}), "G: boom"),
    "a trigger gained on the way": (
        homebrew([each(WOUND, {"condition": "+x"})], conditions={"x": {"on_hurt": [{"damage": "amount"}]}}),
        "G: boom",
    ),
}


@pytest.mark.parametrize("case", [*ADDED, *MULTIPLIED])
def test_every_figure_is_that_of_the_outcomes_multiplied_out(case):
    world, line = (ADDED | MULTIPLIED)[case]
    (plan,) = read_plans(line, world, verbs={**verbs_of(world), damage: say})
    whole = ActionOdds(world, plan, "B.hp", *ends_of(world, plan, None, 10, open_sheets=False))
    odds = action_odds(world, plan, "B.hp")
    assert whole.method == "exact"
    assert odds.to_json() == whole.to_json()
    assert case in MULTIPLIED or left_open(ends_of(world, plan, None, 1)[1])

    def pair(after):
        return hash((*vars(after["G"]).values(), *vars(after["B"]).values()))

    pairs = Counter()
    for end, _, chance in whole.ends.chances():
        pairs[pair(end.world)] += chance
    assert odds.chances_of(pair) == pairs


@pytest.mark.parametrize("path", ["result.hits", "result.damage", "result.hit", "result.scatter"])
def test_the_result_of_a_grenade_is_that_of_the_outcomes_multiplied_out(path):
    world = silence()
    (plan,) = read_plans("G: grenade A", world)
    whole = ends_of(world, plan, path.partition(".")[2], 10, open_sheets=False)
    assert action_odds(world, plan, path).value == ActionOdds(world, plan, path, *whole).value


def toughness(*when, value=30, unless=()):
    return {"modifiers": [{"slot": "roll", "value": value, "when": when, "unless": unless}]}


def house_rule(*when, unless=()):
    return {"house_rules": {"tough": toughness(*when, unless=unless)}}


BODIES = {
    "two hands": ({"weapon": "akmn", "skills": {"firearms": 9}}, {}),
    "armour": ({"vest": "assault_armour", "helmet": "hard_hat", "flimsy_cover": 3, "endurance": 8}, {}),
    "old wounds": ({"limb_damage": {"leg": 5}, "out_of_reach": ["head"], "wound_up": True}, {}),
    "luck": ({"luck": 6}, {}),
    "an object": ({"side": "objects"}, {}),
    "a quirk": ({"flaws": [{"name": "frail", **toughness(value=-30)}]}, {}),
    "gear": ({"inventory": ["charm"]}, {"gear": {"charm": toughness()}}),
    "a house rule for a race": ({"race": "mutant"}, house_rule("mutant")),
    "a house rule for a weapon in hand": ({"weapon": "akmn"}, house_rule("akmn")),
    "a house rule for bare hands": ({"weapon": "akmn"}, house_rule("fists")),
    "a house rule for the disarmed": ({}, house_rule("disarmed")),
    "a house rule for the prone": ({}, house_rule("prone")),
    "a house rule for all but the crouching": (
        {"conditions": ["crouching"]},
        house_rule(unless=["crouching"]),
    ),
    "gear for the prone": ({"inventory": ["charm"]}, {"gear": {"charm": toughness("prone")}}),
    "an own modifier for the prone": (toughness("prone"), {}),
    "crouching": ({"conditions": ["crouching"]}, {}),
    "already prone and disarmed": ({"conditions": ["prone", "disarmed"], "weapon": "akmn"}, {}),
    "checks that never fail": ({"endurance": 10}, {}),
    "checks that never pass": ({"endurance": 0}, {"house_rules": {"frail": toughness(value=-9)}}),
    "a formula for a trade": ({"profession": "technician", **toughness("technician", value="mind + d2")}, {}),
}


@pytest.mark.parametrize("case", BODIES)
def test_a_body_fares_as_the_whole_sheet_does(case, monkeypatch):
    foe, catalogue = BODIES[case]
    world = silence({"fragments": "2"}, foe=foe, rulings={}, catalogue=catalogue).without("A").without("C")
    line = f"G: detonate B distance=1 luck={'yes' if case == 'luck' else 'no'}"
    of_the_body = action_odds(world, line).chances_of(lambda after: after["B"])
    monkeypatch.setattr("brosok.systems.silence.rules.explosions.set_aside", lambda *_: {})
    assert of_the_body.method == "exact"
    assert of_the_body == multiplied_out(world, line, "B")


def multiplied_out(world, line, name):
    method, ends, _ = ends_of(world, read_plans(line, world)[0], None, 10, open_sheets=False)
    assert method == "exact"
    sheets = Counter()
    for end, _, chance in ends.chances():
        sheets[end.world[name]] += chance
    return sheets


@pytest.mark.parametrize("seed", range(12))
def test_any_victim_in_a_fight_fares_as_with_every_check_branched_on(seed):
    pick = Random(seed).choice
    foe = {
        "hp": pick([9, 20, 40]),
        "endurance": pick([2, 5, 9]),
        "weapon": pick(["akmn", "glock", "crowbar"]),
        "helmet": pick([None, "hard_hat"]),
        "conditions": pick([[], ["crouching"], ["choking"], ["concussed"]]),
        "limb_damage": pick([{}, {"arm": 3}]),
        "wound_up": pick([True, False]),
    }
    rulings = {"volley_armour": pick(["each", "sum"])}
    world = (
        silence({"fragments": "3", "fragment": "6+d2"}, foe=foe, rulings=rulings).without("A").without("C")
    )
    world = world.but(fight=Fight(turn="G"))
    line = f"G: detonate B distance={pick([0, 1, 3])}"
    assert action_odds(world, line).chances_of(lambda after: after["B"]) == multiplied_out(world, line, "B")


def test_each_of_twelve_has_the_odds_that_the_dice_give():
    odds = action_odds(
        homebrew([each(WOUND, {"check": "strength"}, of="everyone")], foes=12), "G: boom", share=0.05
    )
    assert odds.method == "exact"
    assert {effect.falls for effect in odds.effects.values()} == {Fraction(1, 2)}
    assert len(odds.effects) == 14
    assert odds.chance(lambda after: after["A"].is_out and after["N"].is_out) == Fraction(1, 4)


def test_a_question_about_a_whole_crowd_says_that_it_is_an_estimate(monkeypatch):
    monkeypatch.setattr("brosok.analysis.ends.MOST_RUNS", 300)
    monkeypatch.setattr("brosok.analysis.ends.SAMPLES", 100)
    monkeypatch.setattr("brosok.analysis.marginals.MOST_WORLDS", 100)
    odds = action_odds(homebrew([each(WOUND)], foes=12), "G: boom")
    fallen = odds.chances_of(lambda after: sum(each.is_out for each in after.cast))
    assert (odds.method, odds.method_of_ends, fallen.method) == ("exact", "estimated", "estimated")
    assert fallen.mean == pytest.approx(6, abs=0.7)


def test_a_mass_attack_on_twelve_gives_each_the_odds_of_one():
    world = hammer(12)
    crowd = action_odds(world, f"G: attack {' '.join('ABDEFHIJKLMN')}", share=0.05)
    alone = action_odds(world, "G: attack A").effects["A"]
    assert crowd.method == "exact"
    assert [(x.damage, x.falls) for x in crowd.effects.values()] == [(alone.damage, alone.falls)] * 12


def test_an_open_sheet_answers_only_what_is_the_same_in_every_outcome():
    sheet = homebrew([WOUND])["A"]
    wounded = one_of([(sheet, 4), (sheet.but(hp=1), 2)])
    assert (wounded.name, wounded.is_out, wounded.gaining("prone").has("prone")) == ("A", False, True)
    assert [(x.hp, x.side, weight) for x, weight in possible(wounded.but(side="x"))] == [
        (3, "x", 2),
        (1, "x", 1),
    ]
    for read in (
        lambda: wounded.hp,
        lambda: vars(wounded),
        lambda: sheet == wounded,
        lambda: wounded.but(hp=2),
    ):
        with pytest.raises(SheetIsRead):
            read()


def test_a_swing_that_a_dropped_weapon_may_spoil_is_open_too():
    world = silence(foe={"wound_up": True, "hp": 90}, rulings={}).without("C")
    end = ends_of(world, read_plans("G: detonate A distance=3", world)[0], None, 1)[1].branches[0].value
    assert varies(end.world["B"], "wound_up")


def test_an_open_sheet_has_the_effects_that_all_its_outcomes_have():
    world = homebrew([WOUND], conditions={"x": {"on_hurt": [WOUND]}})
    sheet, cursed = world["A"], world["A"].gaining("x")
    (curse,) = sources(world, cursed, "on_hurt")
    assert sources(world, one_of([(cursed, 1), (cursed.gaining("prone"), 1)]), "on_hurt") == [curse]
    assert sources(world, one_of([(sheet, 1), (sheet.gaining("prone"), 1)]), "on_hurt") == []
    with pytest.raises(SheetIsRead):
        sources(world, one_of([(sheet, 1), (cursed, 1)]), "on_hurt")


def test_open_sheets_of_two_games_keep_their_own_conditions():
    for sheet, prone in (homebrew([WOUND])["A"], "prone"), (silence()["A"], Condition.PRONE):
        tripped = one_of([(sheet, 1), (sheet.gaining(prone), 1)])
        for only in None, ["conditions"]:
            assert [type(x) for each, _ in possible(tripped, only) for x in each.conditions] == [type(prone)]


def test_each_different_body_brings_more_work_up_to_a_limit(monkeypatch):
    def method(*hp):
        cast = {
            f"F{n}": {"hp": each, "at": [n / 10, 0], "mind": n, "weapon": {"base": "akmn", "ammo": n}}
            for n, each in enumerate(hp)
        }
        world = world_of("silence", {"G": {"weapon": SMALL | {"fragments": "3"}}, **cast})
        return action_odds(world, "G: detonate F0 distance=3").method

    for name, value in {"MOST_RUNS": 250, "ALLOWANCES": 3, "SAMPLES": 30}.items():
        monkeypatch.setattr(f"brosok.analysis.ends.{name}", value)
    monkeypatch.setattr("brosok.engine.enumeration._MANY_OUTCOMES", 10)
    assert method(*[50, 51, 52] * 4) == "exact"
    assert method(50, 51, 52, 53) == "estimated"
    monkeypatch.setattr("brosok.analysis.ends.ALLOWANCES", 0)
    assert method(50, 51, 52) == "estimated"


@pytest.mark.parametrize("was_on", [True, False])
def test_odds_leave_the_garbage_collector_as_they_found_it_even_when_refused(was_on):
    (gc.enable if was_on else gc.disable)()
    try:
        action_odds(silence(), "G: check mind")
        with pytest.raises(BrosokError):
            action_odds(silence(), "C: grenade A")
        assert gc.isenabled() == was_on
    finally:
        gc.enable()
