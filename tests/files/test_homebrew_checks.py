"""Homebrew that could never run is refused as it loads, with its place. One that runs away changes nothing."""

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.files import empty_world, find_system
from brosok.files.packs import with_pack
from brosok.files.scenes import read_scenes


def fault_in(game, pack):
    with pytest.raises(BrosokError) as refusal:
        with_pack(empty_world(find_system(game)), pack, "pack.yaml")
    assert refusal.value.say(Language.RU) != str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize(
    ("game", "step", "told"),
    [
        ("ruins", "{damage: d6 + strenght}", "no name “strenght”. Did you mean “strength”?"),
        ("ruins", "{damage: target.wepon.damage}", "Did you mean “weapon”?"),
        ("ruins", "{damage: weapon.damag}", "Did you mean “damage”?"),
        ("ruins", "{damage: hp.most}", "just a number"),
        ("ruins", "{damage: blow}", "no name “blow”"),
        ("ruins", "{damage: 1-6}", "1-6"),
        ("ruins", "{damage: 1, heal: 2}", "heal"),
        ("ruins", "{then: []}", "One of these keys"),
        ("ruins", "{condition: +stuned}", "Did you mean “stunned”?"),
        ("ruins", "{condition: +stunned, for: ages}", "not a duration"),
        ("ruins", "{check: consitution}", "Did you mean “constitution”?"),
        ("ruins", "{do: atack}", "Did you mean “attack”?"),
        ("ruins", "{table: mutaton}", "Did you mean “mutation”?"),
        ("ruins", "{change: {defence: 1}}", "No step can change"),
        ("ruins", "{change: {mnaa: 1}}", "Did you mean “mana”?"),
        ("ruins", "{by: d6, bands: {1-3: [], 3+: []}}", "overlap"),
        ("ruins", "{roll: d6, as: 2d6}", "will not do"),
        ("ruins", '{say: "{manna}"}', "Did you mean “mana”?"),
        ("ruins", "{ask: Well, options: {yes: []}}", "two options"),
        ("silence", "{roll: firearm}", "Did you mean “firearms”?"),
        ("hammer", "{check: vigilence}", "Did you mean “vigilance”?"),
        ("own", "{roll: d6 + mana, roller: target}", "Write `target.mana`"),
        ("own", "{roll: mana! + 1}", "write `d(mana)!`"),
        ("own", "{roll: d6, who: target}", "roll, as, roller"),
        ("own", "{damage: 1, from: [mnaa]}", "Did you mean “mana”?"),
        ("own", "{check: mana}", "no checks of its own"),
        ("own", "{damage: armour.soak}", "no name “armour.soak”"),
    ],
)
def test_a_fault_in_a_step_names_its_line_and_the_mend(game, step, told):
    pack = "values: {mana: 3}\nabilities:\n  zap:\n    target: foe\n    steps:\n      - heal: 1\n      - "
    fault = fault_in(game, pack + step)
    assert fault.startswith("pack.yaml, line 7: zap")
    assert told in fault


@pytest.mark.parametrize(
    ("game", "pack", "told"),
    [
        ("own", "values: {a: {is: b + 1}, b: {is: target.a}}", "circle: a → b → a"),
        ("own", "values: {a: {pool: a}}", "circle: a → a"),
        ("own", "values: {a: 1}\nhouse_rules: {x: {slot: a, value: a}}", "circle: a → a"),
        ("own", "weapons: {axe: {damage: weapon.damage}}", "circle"),
        ("own", "values: {a: {is: 1, pool: 2}}", "do not go together"),
        ("own", "values: {a: {pool: d6}}", "has dice"),
        ("own", "values: {armour: 1}", "is taken"),
        ("ruins", "values: {сила: 1}", "is taken"),
        ("own", "rulings: {hp: 10 + bodi}\nvalues: {body: 1}", "Did you mean “body”?"),
        ("own", "rulings: {hp: 3d6}", "has dice"),
        ("own", "values: {die: {dice: d6}}\nabilities: {a: {needs: die > 3}}", "has dice"),
        ("own", "abilities: {a: {steps: [{damage: target.hp}]}}", "there is none here"),
        ("own", "conditions: {a: {on_turn_end: [{damage: amount}]}}", "no name “amount”"),
        ("own", "abilities: {a: {on_hit: [{damage: 1}]}}", "No character bears"),
        ("own", "abilities: {a: {options: {secret: 1}}}", "is taken"),
        ("own", "gear: {wand: {abilities: [zpa]}}\nabilities: {zap: {}}", "Did you mean “zap”?"),
        ("own", "gear: {a: {modifiers: {slot: blw, value: 1}, on_use: {roll: 1, as: blow}}}", "“blow”?"),
        ("own", "weapons: {a: {damage: a lot!}}\nabilities: {b: {steps: [{heal: weapon.damage}]}}", "“a lot!”"),
        ("ruins", "house_rules: {a: {slot: defence, value: d4}}", "has dice"),
        ("ruins", "house_rules: {a: {slot: attack, value: 1, if: target.covr}}", "Did you mean “cover”?"),
        ("hammer", "house_rules: {a: {slot: check, value: d4}}", "has dice"),
        ("own", "creatures: {orc: {on_fall: [{heal: lvl}]}}", "no name “lvl”"),
        ("own", "abilities: {a: {steps: [{roll: \"__import__('os')\"}]}}", "no function"),
    ],
)  # fmt: skip
def test_what_could_never_run_is_refused(game, pack, told):
    assert told in fault_in(game, pack)


def test_values_that_double_at_every_step_are_refused_before_they_are_worked_out():
    chain = ", ".join(f"v{n}: {{is: {'+'.join([f'v{n + 1}'] * 9)}}}" for n in range(8))
    assert "too long" in fault_in("own", f"values: {{{chain}, v8: 1}}")


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        ("body: 4", "runs from 0 to 3, and 4 is stated"),
        ("mana: 9", "runs from 0 to 2"),
        ("guard: 1", "cannot be stated"),
        ("body: d6", "whole number"),
        ("bdy: 1", "Did you mean “body”?"),
        ("abilities: [fly]", "has no “fly”"),
        ("conditions: [sleepy]", "sleepy"),
        ("weapon: {on_hit: [{damage: nerve}]}", "no name “nerve”"),
    ],
)
def test_a_sheet_is_held_to_the_packs_values(sheet, told):
    values = "{body: {least: 0, most: 3}, mana: {pool: 2}, guard: {is: body}}"
    with pytest.raises(BrosokError) as refusal:
        read_scenes(f"system: own\ncatalogue: {{values: {values}}}\ncast:\n  Ann: {{{sheet}}}")
    assert "line 4" in str(refusal.value)
    assert told in str(refusal.value)


@pytest.mark.parametrize(
    ("steps", "told"),
    [
        (
            "[{repeat: 100, steps: [{repeat: 100, steps: [{repeat: 100, steps: [{heal: 1}]}]}]}]",
            "10000 steps",
        ),
        ("[{do: spin}]", "more than 30 deep"),
        ("[{condition: +echo}, {condition: -echo}]", "more than 30 deep"),
        ("[{repeat: 100, steps: [{roll: 9000d6}]}]", "10000 dice"),
        ("[{roll: 1 / (hp - hp)}]", "division by zero"),
        ("[{roll: 2, as: n}, {repeat: 100, steps: [{roll: n * n, as: n}]}]", "100 digits"),
    ],
)
def test_a_runaway_is_refused_and_changes_nothing(steps, told):
    world = read_scenes(f"""
        system: own
        catalogue:
          values: {{gold: 5}}
          conditions: {{echo: {{on_end: [{{condition: +echo}}, {{condition: -echo}}]}}}}
          abilities: {{spin: {{everyone: true, cost: {{gold: 1}}, steps: {steps}}}}}
        cast: {{Ann: {{}}}}
    """)[0].world
    with Campaign.in_memory(world) as campaign:
        with pytest.raises(BrosokError) as refusal:
            campaign.do("Ann: spin")
        assert told in str(refusal.value)
        assert campaign.world == world
