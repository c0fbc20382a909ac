"""A suggestion to halt, and when the tactics make one."""

import pytest

from brosok import BrosokError, Campaign
from brosok.engine import Fight, FrozenMap
from brosok.systems.hammer import HAMMER

PAIR = "cast: {Kim: {psi: alpha}, Ferret: {side: foes}}"


def test_whoever_is_halted_loses_two_turns_and_no_more(world_of):
    with Campaign.in_memory(world_of(PAIR)) as campaign:
        campaign.do("fight", [1])
        campaign.do("psi Ferret suggest halt 10m", [66])
        turns = [campaign.do("next", dice).fight["turn"] for dice in ([1], [1], [])]
        assert turns == ["Kim", "Kim", "Ferret"]


@pytest.mark.parametrize(("line", "face"), [("suggest halt", 67), ("suggest", 1)])
def test_a_failure_or_a_plain_suggestion_costs_no_turn(world_of, line, face):
    with Campaign.in_memory(world_of(PAIR)) as campaign:
        campaign.do("fight", [1])
        campaign.do(f"psi Ferret {line} 10m", [face])
        assert campaign.do("next").fight["turn"] == "Ferret"


def test_it_ends_with_the_fight_and_needs_one(world_of):
    with Campaign.in_memory(world := world_of(PAIR)) as campaign:
        for line, dice in (("fight", [1]), ("psi Ferret suggest halt 10m", [1]), ("end", [])):
            campaign.do(line, dice)
        assert campaign.world["Ferret"] == world["Ferret"]
        with pytest.raises(BrosokError, match="only in a fight"):
            campaign.do("Kim: psi Ferret suggest halt 10m")


@pytest.mark.parametrize(
    ("kim", "second", "turns", "done"),
    [
        ("psi: alpha", "", 2, ("psi", "First")),
        ("psi: alpha", "weapon: ak74", 2, ("psi", "Second")),
        ("psi: alpha", "weapon: ak74, conditions: [sedated]", 2, ("psi", "First")),
        ("psi: alpha, at: [0, 0]", "weapon: ak74, at: [0, 101]", 2, ("psi", "First")),
        ("psi: alpha, strain: 2", "", 2, ("attack", "First")),
        ("psi: alpha", "weapon: ak74", 0, ("attack", "First")),
        ("psi: beta", "", 2, ("attack", "First")),
        ("psi: beta", "weapon: ak74", 2, ("psi", "Second")),
    ],
)
def test_the_tactics_halt_whoever_is_worth_it(world_of, kim, second, turns, done):
    world = world_of(f"cast: {{Kim: {{{kim}}}, First: {{side: foes}}, Second: {{side: foes, {second}}}}}")
    fight = Fight(round=1, turn="Kim", actions=FrozenMap({"Kim": 1}))
    world = world.but(fight=fight, rulings=world.rulings.but(halted_turns=turns))
    order = HAMMER.tactic(world, world["Kim"])
    assert (order.verb, order.arguments["target"]) == done
