"""What the action form opens on, and what it lets go of."""

import pytest
from playwright.sync_api import expect

from brosok.campaign import GAME_MASTER, Campaign, Viewer
from brosok.files import demo_scene, find_system
from brosok.web.forms import action_form
from brosok.web.posted import Fields
from brosok.wording import Language

LAPTOP = {"width": 1280, "height": 800}


@pytest.fixture
def hammer():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        yield campaign


def form_of(campaign, viewer=GAME_MASTER, /, **given):
    state, verbs, world = campaign.state(viewer), campaign.verbs(viewer), campaign.known_world(viewer)
    return action_form(state, verbs, world, Fields(tuple(given.items())), Language.EN)


def untouched(form):
    """What a browser sends as it asks for the form again."""
    return {**form.premises, "actor": form.actor or "", "verb": form.key}


def test_the_attack_keeps_its_button_after_a_thrown_grenade_and_names_another_weapon(hammer):
    for line in ("add bandit", "set Bandit.hp=99 max_hp=99", "fight"):
        hammer.do(line)
    asked = {"actor": "Gromov", "turn": hammer.world.fight.turn, "verb": "attack", "begun": "1"}
    gun = hammer.world["Gromov"].weapon.name

    def offered():
        form = form_of(hammer, **asked)
        weapon = next(each for each in form.fields if each.parameter.name == "weapon")
        return form.menu.at_hand[0].id, weapon.in_view, weapon.values

    assert offered() == ("attack", True, [])
    hammer.do("Gromov: attack Bandit weapon=rgd5 force")
    assert offered() == ("attack", True, [gun])


def test_first_aid_opens_on_the_most_hurt_friend_whom_it_can_help(hammer):
    def patient(**given):
        return form_of(hammer, actor="Kim", verb="aid", begun="1", **given).premises["shown_at"]

    for line in ("add investigator name=Orlov", "add bandit", "set Bandit.hp=1"):
        hammer.do(line)
    assert patient() == ""
    for name in ("Kim", "Gromov"):
        hammer.do(f"set {name}.max_hp=10 hp=9")
    hammer.do("set Orlov.max_hp=10 hp=2")
    assert (patient(), patient(shown="aid")) == ("Orlov", "")
    hammer.do("set Gromov.hp=5")
    hammer.do("set Orlov.treated=yes")
    assert patient() == "Gromov"


def test_the_form_leaves_the_attack_with_the_last_foe_and_starts_afresh_after_the_fight(hammer):
    hammer.do("add bandit")
    hammer.do("fight")
    form = form_of(hammer, actor="Gromov", turn=hammer.world.fight.turn, verb="attack", begun="1")
    assert form_of(hammer, **untouched(form)).key == "attack"
    hammer.do("damage Bandit 9")
    assert form_of(hammer, **untouched(form)).key != "attack"
    hammer.do("undo")
    hammer.do("end")
    after = form_of(hammer, **untouched(form))
    assert (after.actor, after.key) == ("Gromov", "check")


def test_a_roll_that_stood_in_for_want_of_a_character_gives_way_out_of_turn():
    ann = Viewer.player("Ann")
    with Campaign.in_memory(demo_scene(find_system("silence"), Language.EN).world) as campaign:
        form = form_of(campaign, ann)
        assert form.key == "roll"
        campaign.do("fight")
        campaign.do(f"assign {'Lev' if campaign.world.fight.turn == 'Vera' else 'Vera'} Ann")
        assert form_of(campaign, ann, **untouched(form)).verb.has_actor
        assert form_of(campaign, ann, **untouched(form), begun="1").key == "roll"


def act(page, table):
    before = table.campaign.revision
    page.click("#commit")
    expect(page.locator(f'.entry[data-number="{before + 1}"]')).to_be_attached()


def test_a_clue_leaves_nothing_behind_in_either_form(new_table, seated):
    table = new_table("hammer", Language.RU)
    page = seated(table, viewport=LAPTOP)
    text, witness, misleading = (page.locator(f'[name="arg.{x}"]') for x in ("text", "witness", "misleading"))

    def fill_in(words):
        for each in (text, witness):
            expect(each).to_have_value("")
        expect(misleading).not_to_be_checked()
        page.locator("#circumstances").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        text.fill(words)
        witness.fill("Почтальон")
        misleading.check()

    page.select_option("#verb", "clue")
    for words in ("окурок", "перчатка"):
        page.fill('[name="arg.source"]', "Гараж")
        fill_in(words)
        act(page, table)
    page.reload()
    page.select_option("#verb", "clue")
    fill_in("")

    page.goto(f"{page.url}/outline?item=lead:гараж")
    for words in ("пуговица", "ключ"):
        page.locator("#opened").get_by_role("button", name="Улика").first.click()
        fill_in(words)
        page.click(".slot button.primary")
        expect(page.locator(".part", has_text=words)).to_be_visible()
    made = table.campaign.world.scene.leads["Гараж"].clues[-4:]
    assert [(x.text, x.misleading) for x in made] == [
        (x, True) for x in ("окурок", "перчатка", "пуговица", "ключ")
    ]


def test_a_distance_goes_with_its_shot(new_table, seated):
    table = new_table("silence")
    table.do("end", "set Vera.at=none", "set Bandit.max_hp=500 hp=500 reaction=none")
    page = seated(table, viewport=LAPTOP)
    page.select_option("#actor", "Vera")
    page.click("#verb-shoot")
    expect(page.locator("#verb-shoot")).to_have_attribute("aria-pressed", "true")
    page.select_option("#arg-target", "Bandit")
    expect(page.locator("[name=shown_at]")).to_have_value("Bandit")
    distance = page.locator("#arg-distance")
    for leave in (lambda: act(page, table), lambda: page.select_option("#arg-target", "Marauder")):
        page.locator("#circumstances").evaluate("fold => fold.open = true")
        distance.fill("30")
        leave()
        expect(distance).to_have_value("")


@pytest.mark.parametrize("is_begun", [False, True], ids=["untouched", "begun"])
def test_the_actor_follows_anothers_next_an_undo_and_a_removal(new_table, seated, is_begun):
    table = new_table("silence")
    page = seated(table, viewport=LAPTOP)
    expect(page.locator("#actor")).to_have_value(table.campaign.world.fight.turn)
    for line in ("next", "undo", "next", "remove {}", "next"):
        actor = page.input_value("#actor")
        if is_begun:
            page.click("#verb-strike")
            expect(page.locator("[name=shown]")).to_have_value("strike")
            page.focus("#arg-target")
        table.do(line.format(actor))
        if turn := table.campaign.world.fight.turn:
            expect(page.locator("[name=shown_for]")).to_have_value(turn)
            expect(page.locator("#actor")).to_have_value(turn)
        else:
            expect(page.locator("[name=shown_for]")).not_to_have_value(actor)
        assert page.input_value("[name=shown_at]") != page.input_value("#actor")
