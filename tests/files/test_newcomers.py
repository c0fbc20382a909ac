"""What a catalogue asks of a new character, and what is not theirs to write."""

import pytest

from brosok import BrosokError, Campaign, Language, Pack
from brosok.campaign import Viewer
from brosok.dice import SeededSource
from brosok.files import empty_world, find_system
from brosok.files.applications import read_applications, review
from brosok.files.forms import blank_application, random_application
from brosok.render import plain_text

ANN = Viewer.player("Ann")
PACK = """
values:
  grit: {default: 1, least: 0, most: 6, random: d6}
  charm: {default: 1, random: d6}
  edge: {dice: d4, random: 2*d3 + 2}
  mana: {pool: 3}
  guard: {is: 7 + grit}
  doom: {secret: yes, random: d6}
budgets:
  points: {spent: grit + charm, limit: 5}
  spells: {spent: abilities + abilities.storm, limit: 2}
abilities: {zap: {open: yes}, heal up: {open: yes}, storm: {open: yes}, curse: {}}
conditions: {blessed: {open: yes}}
"""
THINGS = """
weapons: {sword: {open: yes, damage: d8}, doomblade: {damage: d20}}
creatures:
  Troll: {side: party, open: yes, hp: 30, on_turn_start: [{heal: 1}]}
  Lich: {open: yes, hp: 90, on_turn_start: [{heal: 9}]}
"""


def world_of(game):
    return Pack((PACK + THINGS * (game == "own")).encode()).over(empty_world(find_system(game)))


def reviewed(game, figures):
    world = world_of(game)
    return review(world, read_applications(world, f"{{name: Ash, {figures}}}"))[0]


def rules_broken(game, figures):
    return [each.rule for each in reviewed(game, figures).errors]


@pytest.mark.parametrize("game", ["own", "ruins", "hammer", "silence"])
def test_budgets_are_totalled_beside_the_games_own(game):
    found = reviewed(game, "grit: 3, charm: 3, abilities: [zap]")
    assert [(x.rule, x.used, x.most) for x in found.budgets][-2:] == [("points", 6, 5), ("spells", 1, 2)]
    assert found.errors[-1].text.say(Language.EN) == "The budget “points” is overspent: 6 of 5."


def test_a_budget_may_weigh_an_ability():
    assert rules_broken("own", "abilities: [zap, heal up]") == []
    assert rules_broken("own", "abilities: [zap, storm]") == ["spells"]


def test_what_a_thing_adds_to_a_value_costs_no_points():
    world = Pack(b"gear: {ring: {modifiers: [{slot: grit, value: 3}]}}").over(world_of("own"))
    assert review(world, read_applications(world, "{name: Ash, grit: 4, gear: ring}"))[0].errors == ()


def test_an_overspent_budget_bars_the_way_until_it_is_waived():
    with Campaign.in_memory(world_of("own")) as campaign:
        assert campaign.do("submit {name: Ash, grit: 6}", by=ANN).result["ok"] is False
        with pytest.raises(BrosokError, match="waive=points"):
            campaign.do("approve Ann")
        campaign.do("approve Ann waive=points")
        assert "Ash" in campaign.world


@pytest.mark.parametrize("game", ["own", "ruins", "hammer", "silence"])
@pytest.mark.parametrize(
    "figures",
    [
        "on_turn_start: [{heal: 9}]",
        "every: {1h: [{heal: 9}]}",
        "modifiers: [{slot: grit, value: 1}]",
        "doom: 0",
        "conditions: [blessed]",
        "weapon: {on_hit: [{damage: 9}], name: pin}",
        "homebrew: {effects: {on_hurt: [{heal: 9}]}}",
    ],
)
def test_what_only_the_game_master_grants_is_a_fault_in_every_game(game, figures):
    base = {"own": "sword", "ruins": "pipe", "hammer": "ak74", "silence": "glock"}[game]
    assert "granted" in rules_broken(game, figures.replace("name: pin", f"base: {base}"))
    assert "granted" not in rules_broken(game, "text: A wanderer")


@pytest.mark.parametrize(
    "figures", ["hp: 99", "max_hp: 99", "weapon: {base: sword, damage: d100}", "base: Lich, side: party"]
)
def test_in_a_game_of_ones_own_so_are_hp_and_made_up_figures(figures):
    assert rules_broken("own", figures) == ["granted"]


def test_a_ready_made_hero_keeps_what_the_pack_gave_them_and_no_more():
    assert rules_broken("own", "base: Troll, weapon: sword") == []
    assert rules_broken("own", "base: Troll, hp: 31") == ["granted"]


@pytest.mark.parametrize("game", ["ruins", "hammer"])
def test_where_the_game_master_judges_a_sheet_stated_hp_are_pointed_out(game):
    found = reviewed(game, "hp: 999")
    assert found.errors == ()
    assert "999" in found.warnings[0].text.say(Language.EN)


@pytest.mark.parametrize("verb", ["submit", "application"])
def test_a_player_cannot_tell_a_secret_value_from_none_at_all(verb):
    with Campaign.in_memory(world_of("own")) as campaign:
        refusals = []
        for key in ("doom", "xxxx"):
            with pytest.raises(BrosokError) as refused:
                campaign.do(f"{verb} {{name: Ash, {key}: 1}}", by=ANN)
            refusals.append(refused.value.say(Language.EN).replace(key, "?"))
        assert refusals[0] == refusals[1]
        assert "doom" not in plain_text(campaign.do("application", by=ANN).notes, Language.EN)


def test_the_blank_form_asks_for_what_a_player_chooses_and_reads_as_it_is():
    world = world_of("own")
    form = blank_application(world, Language.EN)
    assert form == "name:\ngrit: 1\ncharm: 1\nedge: d4\nweapon:\narmour:\ngear:\nabilities:"
    assert review(world, read_applications(world, form.replace("name:", "name: Ash")))[0].errors == ()


@pytest.mark.parametrize("game", ["own", "ruins"])
def test_random_characters_differ_keep_within_budgets_and_take_nothing_hidden(game):
    world = world_of(game)
    texts = {random_application(world, SeededSource(seed), Language.EN) for seed in range(8)}
    assert len(texts) > 4
    for text in texts:
        (made,) = review(world, read_applications(world, text))
        assert made.errors == ()
        assert made.sheet.homebrew.values["edge"] in ("d4", "d6", "d8")
        assert "doom" not in text
        assert "curse" not in text


def test_random_values_that_can_never_fit_are_refused():
    world = Pack(b"values: {grit: {random: d6 + 5}}").over(world_of("own"))
    with pytest.raises(BrosokError, match="never kept within the budgets"):
        random_application(world, SeededSource(1), Language.EN)
