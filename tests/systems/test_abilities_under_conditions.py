"""A game's rule that looks at the action just done meets homebrew abilities too."""

from brosok import Campaign
from brosok.files import read_scenes


def conditions_after_an_ability(game, sheet):
    world = read_scenes(f"system: {game}\ncast:\n  Vera: {sheet}\n  Boss: {{}}")[0].world
    with Campaign.in_memory(world) as campaign:
        campaign.do("pack abilities: {shout: {steps: [{say: Hey}]}}")
        campaign.do("set Vera.abilities=shout")
        return campaign.do("Vera: shout").cast["Vera"]["conditions"]


def test_an_ability_is_the_one_action_of_a_controlled_character():
    assert conditions_after_an_ability("ruins", "{conditions: [controlled], controller: Boss}") == []


def test_an_ability_is_not_the_task_that_distracts_a_psionic():
    assert conditions_after_an_ability("hammer", "{conditions: [distracted]}") == ["distracted"]
