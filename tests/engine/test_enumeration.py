"""The odds context against brute force over real play, on the shapes of rule that strain it most."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction

import pytest

from brosok.dice import Dice
from brosok.engine import (
    Catalogue,
    Character,
    Enumeration,
    Play,
    Question,
    Throw,
    at_least,
    perform,
    shared_wording,
)
from brosok.engine.enumeration import TooManyBranches
from brosok.engine.open_sheets import possible
from brosok.files import read_scenes
from brosok.language import parse

LABEL = shared_wording("dice.success")
D4, D100 = Throw(LABEL, Dice.parse("d4")), Throw(LABEL, Dice.parse("d100"))


class OutOfFaces(Exception):
    pass


class Prefix:
    def __init__(self, faces):
        self.faces = iter(faces)

    def face(self, sides):
        if (face := next(self.faces, None)) is None:
            raise OutOfFaces(sides)
        return face


def brute_force(run, faces=(), chance=Fraction(1)):
    """Play every sequence of faces for real."""
    try:
        return Counter({run(Prefix(faces)): chance})
    except OutOfFaces as more:
        (sides,), total = more.args, Counter()
    for face in range(1, sides + 1):
        total.update(brute_force(run, (*faces, face), chance / sides))
    return total


def exact(rule, *args, **options):
    outcomes = Enumeration(None, Catalogue(), **options).outcomes(rule, *args)
    return {value: chance for value, _, chance in outcomes.chances()}


@pytest.mark.parametrize(
    "command", ["attack Б", "attack Б crystal dark", "attack Б react=dodge", "attack Б react=block crystal"]
)
def test_the_steel_ruins_attack_has_the_odds_of_real_play(command):
    world = read_scenes("""
        system: ruins
        cast:
          А: {hp: 4, strength: 14, crystal: groshi, weapon: {damage: d4, attribute: strength}}
          Б: {side: foes, hp: 9, resistance: 1, gear: [shield]}
    """)[0].world
    order = parse(f"А: {command}", world).order

    def played(source):
        ctx = Play(world.rulings, world.catalogue, source)
        return perform(ctx, world, order), ctx.facts["total"], ctx.facts["hit"]

    outcomes = Enumeration(world.rulings, world.catalogue, watch=("total", "hit")).outcomes(
        perform, world, order
    )
    chances = {(after, facts["total"], facts["hit"]): chance for after, facts, chance in outcomes.chances()}
    assert chances == brute_force(played)
    assert sum(chances.values()) == 1


def one_more_try(ctx, streak, chance):
    successes, _ = streak
    success = ctx.test(D100, lambda face: face <= chance)
    return successes + success, not success


def test_a_streak_of_twenty_d100_stays_within_a_small_budget():
    def streak(ctx):
        return ctx.repeat(one_more_try, (0, False), 20, 66, until=lambda state: state[1])[0]

    p = Fraction(66, 100)
    assert exact(streak, most_runs=1000) == {n: p**n * (1 - p) for n in range(20)} | {20: p**20}


def test_bullets_that_wear_a_plate_merge_between_steps():
    def bullet(ctx, state, damage):
        hp, plate = state
        dealt = damage + ctx.roll(D4)
        return max(0, hp - max(0, dealt - min(4, plate))), max(0, plate - dealt)

    def burst(ctx):
        hits = ctx.test(D4, lambda face: face + 1)
        return ctx.each(bullet, (9, 8), range(hits), until=lambda state: state[0] == 0)

    assert exact(burst, most_runs=400) == brute_force(lambda source: burst(Play(None, Catalogue(), source)))


def test_loops_that_begin_alike_and_go_on_differently_keep_their_own_ends():
    def step(ctx, so_far, factor):
        return so_far * factor + ctx.test(D4, lambda face: face // 4)

    def rule(ctx):
        factors = [(), (2,), (2, 3), (2, 5)][ctx.roll(D4) - 1]
        return ctx.each(step, 1, factors)

    assert exact(rule) == brute_force(lambda source: rule(Play(None, Catalogue(), source)))


def shaken(ctx, sheet):
    """Three tests against two conditions and one against none, with a wound between them."""
    for condition, needed in ("dazed", 2), ("blind", 4), (None, 3), ("dazed", 3):
        sheet = ctx.resist(D4, at_least(needed), sheet, condition)
        if condition == "blind":
            sheet = sheet.but(hp=ctx.test(D4, lambda face: face // 4))
    return sheet, None


@pytest.mark.parametrize(("unread", "runs"), [((), 16), (("dazed",), 4), (("dazed", "blind"), 2)])
def test_an_unread_condition_has_the_odds_of_real_play_and_costs_no_branch(unread, runs):
    def rule(ctx):
        return ctx.apart(shaken, Character(name="Б"), unread=unread)[0]

    (sheet,) = exact(rule, leaves_open=lambda name: True, most_runs=runs + 1)
    weights = Counter()
    for each, weight in possible(sheet):
        weights[each] += weight
    chances = {each: Fraction(weight, weights.total()) for each, weight in weights.items()}
    assert chances == brute_force(lambda source: rule(Play(None, Catalogue(), source))) == exact(rule)
    with pytest.raises(TooManyBranches):
        exact(rule, leaves_open=lambda name: True, most_runs=runs)


class Guard(StrEnum):
    NONE = "none"
    PARRY = "parry"


def blow(ctx):
    damage = ctx.roll(D4)
    guard = ctx.choose(Character(name="Б"), LABEL, list(Guard))
    return 0 if guard is Guard.PARRY and ctx.roll(D4) >= damage else damage


def test_a_choice_follows_the_tactic_in_odds():
    assert exact(blow) == dict.fromkeys(range(1, 5), Fraction(1, 4))
    assert exact(blow, tactic=lambda who, options: Guard.PARRY)[0] == Fraction(10, 16)


def test_a_choice_pauses_play_which_resumes_by_running_again():
    with pytest.raises(Question) as asked:
        blow(Play(None, Catalogue(), Prefix([3])))
    assert (asked.value.who, asked.value.options) == ("Б", tuple(Guard))
    assert blow(Play(None, Catalogue(), Prefix([3, 4]), answers=["parry"])) == 0


def test_it_gives_up_rather_than_hang():
    with pytest.raises(TooManyBranches):
        exact(lambda ctx: tuple(ctx.roll(D100) for _ in range(5)), most_runs=1000)
