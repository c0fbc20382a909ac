"""Whatever a form offers, in any game and either language, reaches the rule as it was chosen, and the line in the
log is read back as the same command."""

import re

import pytest

from brosok.campaign import GAME_MASTER, Campaign
from brosok.engine.parameters import Kind
from brosok.files import demo_scene, find_system, read_scenes
from brosok.language import Scope, parse, verbs_of, written
from brosok.records.plain import dump
from brosok.systems import system_ids
from brosok.web.filling import filled_in
from brosok.web.forms import action_form
from brosok.web.posted import Fields
from brosok.wording import Language

AWKWARD_NAMES = ["Лев", "Льва", "тайно", "Голова", "a: b # c", "Дядя «Ваня»", "x=1", "7"]


def samples(field):
    """Pairs of what a browser sends and what the rule should get."""
    parameter = field.parameter
    if parameter.kind is Kind.FLAG:
        return [({field.name: "on"}, True)]
    if parameter.kind is Kind.DISTANCES:
        return [({f"{field.name}.{name}": "2,5"}, {name: 2.5}) for name in list(field.choices)[:1]]
    if parameter.kind in (Kind.NUMBER, Kind.METRES):
        number = max(parameter.range.low, -3)
        return [({field.name: str(number)}, number)]
    if field.widget in ("choice", "several"):
        return [({field.name: key}, [key] if parameter.many else key) for key in field.choices]
    return [({field.name: "qq # zz: ww"}, "qq # zz: ww")]


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("game", system_ids())
def test_every_field_of_every_action_round_trips(game, language):
    with Campaign.in_memory(demo_scene(find_system(game), language).world) as campaign:
        world, state, verbs = campaign.world, campaign.state(GAME_MASTER), campaign.verbs(GAME_MASTER)
    actor = world.cast[0].name
    for verb in world.system.actions.values():
        form = action_form(state, verbs, world, Fields((("verb", verb.id),)), language)
        fields = [each for each in form.fields if each.parameter.kind not in (Kind.LINE, Kind.SPAN)]
        needed = {
            key: text
            for each in fields
            if each.parameter.required
            for key, text in samples(each)[0][0].items()
        }
        for field in fields:
            for sent, expected in samples(field)[-3:]:
                pairs = {"verb": verb.id, "actor": actor, **needed, **sent}
                command = filled_in(Fields(tuple(pairs.items())), Scope(world, verbs))
                line = written(command, Scope(world, verbs), language)
                assert dump(command.order.arguments[field.parameter.name]) == expected, line
                assert parse(line, world, verbs) == command, line


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_that_looks_like_something_else_is_still_a_name(name, language):
    world = demo_scene(find_system("silence"), Language.EN).world
    world = world.but(cast=tuple(world.cast[0].but(name=each) for each in AWKWARD_NAMES))
    pairs = (("verb", "shoot"), ("actor", name), ("arg.target", name), ("comment", "тайно"))
    scope = Scope(world, verbs_of(world))
    command = parse(written(filled_in(Fields(pairs), scope), scope, language), world)
    assert (command.order.actor, dict(command.order.arguments), command.secret) == (
        name,
        {"target": name},
        False,
    )


@pytest.mark.parametrize("three", [{"arg.count": 3}, {"arg.who": "x3"}])
def test_the_catalogue_adds_as_many_as_were_chosen(table, three):
    chosen = {"verb": "add", "word": "Bandit", "edit.side": "party", **three}
    table.master().post(f"{table.url}/do", data=chosen).raise_for_status()
    added = [(each.name, each.side) for each in table.campaign.world.cast[3:]]
    assert added == [(f"Bandit {n}", "party") for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("pairs", "line"),
    [
        ({"verb": "forecast", "arg.foe": "bandit", "arg.chance": "70"}, "forecast bandit 70%"),
        ({"verb": "add", "arg.who": "bandit secret", "arg.count": "2"}, "secret add bandit x2"),
        ({"verb": "save", "arg.name": "axe", "arg.expression": "d8 # sharp"}, "save axe d8 # sharp"),
        ({"verb": "remove", "arg.target": "Alpha", "word": "Drifter"}, "remove Alpha"),
        ({"verb": "whisper", "arg.listener": "gm", "arg.text": "secret: #5"}, "whisper gm secret: #5"),
        ({"verb": "enrol", "arg.form": "waive=hp\nname: Mole"}, "enrol waive=hp\nname: Mole"),
    ],
)
def test_a_form_means_the_same_as_its_line(table, pairs, line):
    campaign = table.campaign
    assert filled_in(Fields(tuple(pairs.items())), campaign.scope(GAME_MASTER)) == campaign.read(line)


def test_the_form_opens_on_what_the_character_can_do_and_follows_the_turn(new_table):
    table = new_table("silence")
    master = table.master()
    assert table.campaign.world.fight.turn == "Dog"
    assert 'value="shoot" selected' not in master.get(f"{table.url}/form").text
    chosen = {"turn": "Dog", "actor": "Lev", "verb": "reload"}
    assert 'selected value="Lev"' in master.get(f"{table.url}/form", params=chosen).text
    table.do("next")
    assert 'selected value="Vera"' in master.get(f"{table.url}/form", params=chosen).text


def test_a_player_is_not_offered_what_is_the_masters_to_choose(table):
    asked = {"verb": "attack", "turn": table.campaign.world.fight.turn}
    his, hers = (
        each.get(f"{table.url}/form", params=asked).text
        for each in (table.master(), table.player(plays="Drifter"))
    )
    for name in ("arg.mod", "arg.react", "force", "dice"):
        assert f'name="{name}"' in his
        assert f'name="{name}"' not in hers


def test_a_preview_gives_the_odds_and_a_grenades_rings_and_changes_nothing(new_table):
    table = new_table("silence")
    table.do("end", "Vera: swap assault_grenade", "set Dog.at=[0,9]")
    player, revision = table.player(plays="Vera"), table.campaign.revision
    text = player.get(
        f"{table.url}/area", params=(asked := {"verb": "grenade", "actor": "Vera", "arg.target": "Dog"})
    ).text
    assert text.count('class="ring"') == len(table.do("danger Dog Vera").result["rings"]) > 2
    assert "%" in player.get(f"{table.url}/preview", params=asked).text
    assert table.campaign.revision == revision


def test_only_a_form_that_can_throw_asks_for_rings(new_table):
    table = new_table("silence")
    table.do("end", "Vera: swap assault_grenade")
    master, asked = table.master(), {"verb": "grenade", "begun": "1"}
    assert "/area" in master.get(f"{table.url}/form", params={**asked, "actor": "Vera"}).text
    assert "/area" not in master.get(f"{table.url}/form", params={**asked, "actor": "Lev"}).text


def test_the_master_sees_the_rings_of_the_grenade_that_a_foe_holds(new_table):
    table = new_table("silence")
    table.do("end", "set Bandit.weapon=assault_grenade")
    asked = {"verb": "grenade", "actor": "Bandit", "arg.target": "Vera"}
    text = table.master().get(f"{table.url}/area", params=asked).text
    assert "Within 10 m" in text
    assert text.count('class="ring"') == 4


def test_the_master_places_tokens_anywhere_and_a_player_walks_by_the_rules(new_table):
    table = new_table("silence")
    table.do("end")
    master, player = table.master(), table.player(plays="Vera")
    master.post(f"{table.url}/move", data={"who": "Dog", "x": -40, "y": 7})
    player.post(f"{table.url}/move", data={"who": "Vera", "x": 500, "y": 0})
    assert player.post(f"{table.url}/move", data={"who": "Dog", "x": 0, "y": 0}).status_code == 422
    assert table.campaign.world["Dog"].at == (-40, 7)
    assert 0 < table.campaign.world["Vera"].at[0] < 50


def test_a_charge_shows_on_the_map_until_it_goes_off(new_table):
    table = new_table("silence")
    table.do("end", "set Bandit.weapon=timed_charge", "Bandit: plant")
    master, player = table.master(), table.player(plays="Vera")

    def markers(client):
        return re.findall(r'class="marker".*?<text[^>]*>(.*?)<', client.get(table.url).text)

    assert (markers(master), markers(player)) == (["timed charge"], ["a charge"])
    table.do("wait 1min")
    assert markers(master) == []


def test_the_map_can_be_set_up_and_put_away(table):
    master = table.master()
    table.do('add bandit name="Old Tom"')
    assert master.post(f"{table.url}/place").status_code == 200
    assert len({each.at for each in table.campaign.world.cast} - {None}) == 4
    assert master.post(f"{table.url}/place", data={"clear": 1}).status_code == 200
    assert {each.at for each in table.campaign.world.cast} == {None}


@pytest.mark.parametrize(
    ("typed", "hp"), [("+5", 25), ("-5", 15), ("−5", 15), ("– 5", 15), ("5", 5), ("=7", 7), ("0", 0)]
)
def test_a_signed_number_in_a_cards_box_is_a_change(table, typed, hp):
    table.do("set Drifter.hp=20")
    table.master().post(f"{table.url}/do", data={"verb": "set", "word": "Drifter", "edit.hp": typed})
    assert table.campaign.world["Drifter"].hp == hp


@pytest.mark.parametrize("game", system_ids())
def test_every_condition_on_a_card_is_the_one_that_was_chosen(new_table, game):
    table = new_table(game)
    world, scope = table.campaign.world, table.campaign.scope(GAME_MASTER)
    for each in world.system.condition:
        for sign in "+−":
            pairs = (("verb", "condition"), ("word", world.cast[0].name), ("condition", sign + each.value))
            assert filled_in(Fields(pairs), scope).order.arguments["change"].gained == {
                each.value: sign == "+"
            }


def test_a_form_leaves_out_what_only_buttons_give(table):
    form = table.master().get(f"{table.url}/form", params={"verb": "decline", "begun": "1"}).text
    assert ('name="arg.reason"' in form, 'name="arg.version"' in form) == (True, False)


PREPARED = {
    "turn": "Dog", "actor": "Vera", "shown_for": "Vera", "verb": "shoot", "shown": "shoot", "begun": "1",
    "secret": "on", "arg.target": "Bandit", "arg.mod": "7",
}  # fmt: skip


@pytest.mark.parametrize(
    ("changes", "actor", "verb", "kept"),
    [
        ({}, "Vera", "shoot", {"arg.target", "arg.mod"}),
        ({"verb": "burst"}, "Vera", "burst", {"arg.target"}),
        ({"actor": "Lev"}, "Vera", None, set()),
        ({"actor": "Lev", "verb": "reload"}, "Vera", "reload", set()),
        ({"actor": "Lev", "verb": "say", "shown": "say"}, "Lev", "say", {"arg.target", "arg.mod"}),
        ({"actor": "Gone", "turn": "Vera"}, "Vera", None, set()),
        ({"actor": "Bandit", "turn": "Vera"}, "Bandit", "shoot", set()),
        ({"begun": ""}, "Vera", None, set()),
    ],
)
def test_a_redrawn_form_keeps_its_secrecy_and_nothing_meant_for_another(changes, actor, verb, kept):
    scene = demo_scene(find_system("silence"), Language.EN)
    with Campaign.in_memory(scene.world) as campaign:
        campaign.do("fight")
        while campaign.world.fight.turn != "Vera":
            campaign.do("next")
        world, state, verbs = campaign.world, campaign.state(GAME_MASTER), campaign.verbs(GAME_MASTER)
    form = action_form(state, verbs, world, Fields(tuple((PREPARED | changes).items())), Language.EN)
    suggested = world.system.tactic(world, world["Vera"])
    assert (form.actor, form.verb.id, form.given.one("secret")) == (actor, verb or suggested.verb, "on")
    assert {x for x in ("arg.target", "arg.mod") if verb and form.given.one(x)} == kept
    assert bool(form.given.one("arg.mod")) == ("arg.mod" in kept)


def test_a_full_cast_fits_on_the_map(table):
    table.do("add bandit x90")
    assert table.master().post(f"{table.url}/place").status_code == 200
    assert all(each.at for each in table.campaign.world.cast)


@pytest.mark.parametrize("game", system_ids())
def test_an_ability_is_at_hand_and_has_odds_in_every_game(new_table, game):
    scene = f"""
    system: {game}
    catalogue:
      abilities: {{hex: {{target: foes, worth: 0, steps: [{{if: d4 = 1, then: [{{damage: 1}}]}}]}}}}
    cast: {{Lev: {{abilities: [hex]}}, Shade: {{side: foes}}}}
    """
    table = new_table(scene=read_scenes(scene)[0])
    player, sent = table.player(plays="Lev"), {"verb": "ability:hex", "actor": "Lev", "arg.others": "Shade"}
    assert 'data-verb="ability:hex"' in player.get(f"{table.url}/form").text
    assert "25%</strong>damage" in player.get(f"{table.url}/preview", params=sent | {"lang": "en"}).text
    assert player.post(f"{table.url}/do", data=sent).status_code == 200
