"""Abilities, values and conditions at the web table."""

import html
import re

import pytest

from brosok.campaign import GAME_MASTER, Campaign
from brosok.files import read_scenes
from brosok.web.forms import action_form
from brosok.web.posted import Fields
from brosok.wording import Language

from ..homebrew_games import EMBERS, ODD

FIREBALL = "ability:огненный шар"


@pytest.fixture
def embers(new_table):
    return new_table(scene=read_scenes(EMBERS)[0])


def form_of(table, **given):
    with Campaign.open(table.name) as campaign:
        state, verbs = campaign.state(GAME_MASTER), campaign.verbs(GAME_MASTER)
        return action_form(state, verbs, campaign.world, Fields(tuple(given.items())), Language.RU)


def text_of(response):
    assert response.status_code == 200, response.text
    return html.unescape(response.text)


def test_a_form_offers_the_actors_own_abilities_with_the_usable_ones_first(embers):
    embers.do("бой")
    form = form_of(embers)
    names = [verb.id.removeprefix("ability:") for verb in form.menu.at_hand]
    assert names == ["удар", "огненный шар", ODD, "привал", "use", "hand", "drop"]
    assert [form.menu.fits(verb) for verb in form.menu.at_hand] == [True, True, True, False, True, True, True]
    assert list(form_of(embers, verb="use", turn="Маг").fields[0].choices) == ["зелье"]
    assert form_of(embers, actor="Рыцарь", turn="Маг", verb=FIREBALL).key == "ability:удар"


def test_several_targets_are_one_list_of_those_it_suits(embers):
    targets, heat, *_ = form_of(embers, verb=FIREBALL).fields
    assert (targets.widget, list(targets.choices), targets.values) == ("several", ["Огр", "Бес"], ["Огр"])
    sent = {"verb": FIREBALL, "actor": "Маг", targets.name: ["Огр", "Бес"], heat.name: "2", "dice": "1, 4"}
    text_of(embers.master().post(f"{embers.url}/do", data=sent))
    assert [embers.campaign.world[name].hp for name in ("Огр", "Бес")] == [98, 92]


def test_the_preview_has_the_odds_or_says_what_is_in_the_way(embers):
    player = embers.player(plays="Маг")

    def preview(verb, **more):
        asked = {"verb": verb, "actor": "Маг", "arg.target": "Огр", "lang": "ru"} | more
        return text_of(player.get(f"{embers.url}/preview", params=asked))

    assert re.search(r"<strong>50[^<]*</strong>попадание", preview("ability:удар"))
    assert re.search(r"<strong>100[^<]*</strong>урон", preview(FIREBALL))
    assert "20" in re.search(r'obstacle">(.*)', preview(FIREBALL, **{"arg.distance": "30"}))[1]
    embers.do("Маг: огненный шар Бес")
    assert "нужно 3, а есть 2" in preview(FIREBALL)


def test_only_the_game_master_springs_a_trap_and_it_is_nobodys_doing(embers):
    embers.do("бой")
    sent = {"verb": f"trap:{FIREBALL}", "actor": "Маг", "arg.others": "Рыцарь"}
    player, master = embers.player(plays="Маг"), embers.master()
    assert "trap:" not in text_of(player.get(f"{embers.url}/form"))
    assert player.post(f"{embers.url}/do", data=sent).status_code == 422
    assert "obstacle" not in text_of(master.get(f"{embers.url}/preview", params=sent))
    text_of(master.post(f"{embers.url}/do", data=sent | {"dice": "4"}))
    world = embers.campaign.world
    assert (world["Рыцарь"].hp, world.fight.actions_of("Маг")) == (96, 1)


def test_a_card_changes_a_value_and_applies_the_catalogues_conditions(embers):
    master = embers.master()
    text_of(
        master.post(
            f"{embers.url}/do", data={"verb": "set", "word": "Маг", "path": "запас сил", "edit.": "-2"}
        )
    )
    text_of(master.post(f"{embers.url}/do", data={"verb": "condition", "word": "Маг", "condition": "+горит"}))
    page = text_of(master.get(embers.url, params={"lang": "ru"}))
    assert "<b>3/5</b>" in page
    assert re.search(r'class="tag">горит[^<]*2 хода', page)
    assert 'value="−горит"' in page
    assert 'value="защита"' not in page


def test_a_player_is_shown_no_hidden_homebrew(embers):
    embers.do("разрешить set", "состояние Маг +проклят")
    player = embers.player(plays="Маг")
    pages = (embers.url, f"{embers.url}/form?verb=ability:ужас", f"{embers.api}/verbs", embers.api)
    shown = "".join(text_of(player.get(url)) for url in pages)
    assert "огненный шар" in shown
    assert "ужас" not in shown
    assert "проклят" not in shown


def test_an_abilitys_name_stays_text_and_its_example_can_be_sent(embers):
    master = embers.master()
    for url in (f"{embers.url}/form", f"{embers.url}/catalogue"):
        page = master.get(url).text
        assert ODD in html.unescape(page)
        assert '<b>"x' not in page
        assert all(re.fullmatch(r"[\w-]+", each) for each in re.findall(r' id="([^"]*)"', page))
    verbs = {each["id"]: each for each in master.get(f"{embers.api}/verbs").json()}
    assert [each["name"] for each in verbs[FIREBALL]["parameters"]] == ["target", "others", "жар", "distance"]
    embers.do("set Маг.hp=50")
    text_of(master.post(f"{embers.url}/do", data={"verb": f"ability:{ODD}", "actor": "Маг"}))
    reply = master.post(f"{embers.api}/commands", json={"line": verbs[f"ability:{ODD}"]["example"]})
    assert embers.campaign.world["Маг"].hp >= 51, reply.text


def test_a_forecast_of_ones_own_game_comes_from_the_worker(embers):
    embers.do("set Огр.hp=1", "set Бес.hp=1")
    assert "100" in text_of(embers.master().get(f"{embers.url}/forecast/result"))


def test_a_targets_check_is_not_shown_as_the_actors_success(new_table):
    scene = """
    system: silence
    catalogue: {abilities: {shriek: {target: foe, steps: [{check: mind, difficulty: 50}]}}}
    cast: {Lev: {}, Thing: {side: foes, abilities: [shriek]}}
    """
    table = new_table(scene=read_scenes(scene)[0])
    asked = {"verb": "ability:shriek", "actor": "Thing", "arg.target": "Lev", "lang": "ru"}
    assert "цель пройдёт проверку" in text_of(table.master().get(f"{table.url}/preview", params=asked))


@pytest.mark.parametrize(
    ("game", "place"), [("ruins", "gear"), ("silence", "inventory"), ("hammer", "gear"), ("own", "gear")]
)
def test_a_carried_thing_with_a_use_has_a_button_that_works(new_table, game, place):
    scene = f"""
    system: {game}
    catalogue: {{gear: {{tonic: {{name: {{ru: настой, en: tonic}}, on_use: [{{heal: 1}}]}}}}}}
    cast: {{Lev: {{hp: 1, max_hp: 3, {place}: [tonic]}}}}
    """
    table = new_table(scene=read_scenes(scene)[0])
    assert "use" in [verb.id for verb in form_of(table).menu.at_hand]
    item = next(each for each in form_of(table, verb="use").fields if each.parameter.among)
    sent = {"verb": "use", "actor": "Lev", item.name: item.values or list(item.choices)}
    text_of(table.master().post(f"{table.url}/do", data=sent))
    assert table.campaign.world["Lev"].hp == 2
