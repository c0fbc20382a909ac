from fractions import Fraction

import pytest

from brosok import BrosokError, odds
from brosok.analysis import action_odds, read_plans
from brosok.files import read_scenes


def world_of(text):
    return read_scenes(text)[0].world


def test_an_attack_has_the_chances_that_its_figures_give(duel):
    found = action_odds(duel, "A: attack B")
    assert found.method == "exact"
    assert found.events == {"hit": Fraction(9, 20), "critical": Fraction(1, 20), "fumble": Fraction(1, 20)}
    assert list(found.effects) == ["B"]
    assert found.effects["B"].damage.mean == Fraction(8 + 2, 20) * 9
    assert found.effects["B"].falls == found.hurts_self == found.hurts_friend == 0


def test_the_chance_to_drop_counts_hits_and_criticals(duel):
    damage = odds("2d10+6")
    expected = Fraction(9, 20) * damage.at_least(20) + Fraction(1, 20) * damage.at_least(10)
    assert action_odds(duel.put(duel["A"].but(hp=20)), "B: attack A").effects["A"].falls == expected


def test_each_command_of_a_plan_is_judged_by_its_own_actor(duel):
    exchange = action_odds(duel, "A: attack B; B: attack A")
    assert exchange.effects["A"].hurt > 0
    assert exchange.hurts_self == exchange.hurts_friend == 0

    friends = world_of("{system: ruins, cast: {A: {}, B: {}}}")
    second = action_odds(friends, "A: check strength; B: attack A")
    assert (second.hurts_self, second.hurts_friend) == (
        Fraction(1, 20),
        Fraction(11, 20),
    )  # B's fumble, B's hit


def test_harm_to_oneself_and_to_a_friend_are_told_apart():
    found = action_odds(world_of("{system: ruins, cast: {A: {}, B: {}}}"), "A: attack B")
    assert (found.hurts_self, found.hurts_friend) == (Fraction(1, 20), Fraction(11, 20))


@pytest.mark.parametrize(
    ("path", "distribution"),
    [
        ("result.hit", {"0": "11/20", "1": "9/20"}),
        ("result.total", dict.fromkeys(map(str, range(3, 23)), "1/20")),
        ("B.conditions.down", {"0": "1"}),
        ("b.хп", None),
        ("B.kind", {"human": "1"}),
        ("B.crystal", {"null": "1"}),
        ("B.conditions", {"[]": "1"}),
    ],
)
def test_any_value_has_a_distribution(duel, path, distribution):
    found = action_odds(duel, "A: attack B", path).to_json()
    assert found["distribution"] == (
        distribution or action_odds(duel, "A: attack B", "B.hp").to_json()["distribution"]
    )


def test_a_value_that_may_be_nothing_has_no_mean():
    world = world_of("{system: hammer, cast: {A: {}}}")
    found = action_odds(world, "A: request rope kind=exotic", "result.hours").to_json()
    assert found["distribution"] == {str(24 * days): "1/30" for days in range(1, 7)} | {"null": "4/5"}
    assert found["mean"] is None


@pytest.mark.parametrize("path", ["result.hti", "result", "B.hpp", "C.hp", "", "B.hp.more"])
def test_an_unknown_path_is_refused(duel, path):
    with pytest.raises(BrosokError):
        action_odds(duel, "A: attack B", path)


def test_a_second_attack_is_left_undone_if_the_first_one_kills(duel):
    found = action_odds(duel.put(duel["B"].but(hp=1)), "A: attack B then attack B")
    assert found.effects["B"].falls == found.events["hit"] == 1 - Fraction(11, 20) ** 2


def test_a_command_that_is_never_possible_is_refused(duel):
    with pytest.raises(BrosokError, match="A"):
        action_odds(duel, "A: attack B; stand")


def test_too_much_work_is_sampled_the_same_way_every_time(duel, monkeypatch):
    monkeypatch.setattr("brosok.analysis.ends.MOST_RUNS", 1)
    first, again = (action_odds(duel, "A: attack B", "result.hit", share=0.002) for _ in range(2))
    assert first.to_json() == again.to_json()
    assert first.to_json()["method"] == "estimated"


def test_samples_agree_with_exact_odds(duel, monkeypatch):
    exact = action_odds(duel, "A: attack B; attack B", "result.total")
    monkeypatch.setattr("brosok.analysis.ends.MOST_RUNS", 1)
    monkeypatch.setattr("brosok.analysis.ends.SAMPLES", 2000)
    sampled = action_odds(duel, "A: attack B; attack B", "result.total")
    assert sampled.samples == 2000
    assert sampled.events["hit"] == pytest.approx(exact.events["hit"], abs=0.035)
    assert sampled.value.mean == pytest.approx(exact.value.mean, abs=0.5)
    assert sampled.effects["B"].damage.mean == pytest.approx(exact.effects["B"].damage.mean, abs=0.6)


def test_a_grenade_among_many_is_estimated_and_endangers_friends():
    cast = "A: {weapon: {kind: grenade}, at: [0, 0]}, B: {at: [0, 3]}, C: {side: foes, at: [0, 10]}"
    found = action_odds(world_of(f"{{system: silence, cast: {{{cast}}}}}"), "A: grenade C", share=0.02)
    assert found.method == "estimated"
    assert min(found.hurts_self, found.hurts_friend) > 0.9


def test_days_of_radiation_do_not_hang():
    world = world_of("{system: ruins, cast: {A: {conditions: [irradiated]}}}")
    found = action_odds(world, "wait 1d", "A.strength", share=0.02)
    assert found.method == "estimated"
    assert found.value.mean == pytest.approx(10 - 24 / 6, abs=0.6)
    with pytest.raises(BrosokError, match="too many rolls"):
        action_odds(world, "wait 366d", share=0.02)


@pytest.mark.parametrize(
    "line",
    [
        "A: attack B; attack B | attack B mod=2",
        "A: attack B and then attack B, or attack B mod=2",
        "A: атакую B и атакую B или атакую B мод=2",
    ],
)
def test_options_and_sequences_read_naturally_and_share_their_actor(duel, line):
    plans = read_plans(line, duel)
    assert [[order.actor for order in plan.orders] for plan in plans] == [["A", "A"], ["A"]]


def test_a_word_joins_commands_only_before_a_verb():
    world = world_of("{system: hammer, cast: {A: {}}}")
    (plan,) = read_plans("A: request bread and salt or pepper", world)
    assert len(plan.orders) == 1
